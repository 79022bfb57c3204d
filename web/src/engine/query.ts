import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { reasonOf } from "../words";
import type { Engine } from "./engine";
import type { Answer, Ask, OfFile, Progress, Question } from "./protocol";

/** Until then the last answer stays in view, so that quick ones do not flicker. */
const SLOW_MILLISECONDS = 150;

export interface Result<A extends Ask> {
  question: Question<A>;
  answer?: Answer<A>;
  error?: string;
  /** The user stopped it. */
  isStopped?: boolean;
}

/** Asks again whenever its question changes, and cancels what has gone stale. */
export class Query<A extends Ask> {
  /** The last result, which may be for an earlier question. */
  readonly latest = signal<Result<A>>();
  readonly progress = signal<Progress<A>>();
  readonly isSlow = signal(false);

  readonly #question: ReadonlySignal<Question<A> | undefined>;

  /** The result for the question as it stands. */
  readonly current = computed(() => {
    const latest = this.latest.value;
    return latest?.question === this.#question.value ? latest : undefined;
  });
  readonly answer = computed(() => this.current.value?.answer);
  /** An answer is on its way, and has not yet been long in coming. */
  readonly isImminent = computed(
    () => this.#question.value !== undefined && !this.current.value && !this.isSlow.value,
  );

  /** `pose` reads signals, and gives nothing while there is nothing to ask. */
  constructor(engine: Engine, ask: A, pose: () => Question<A> | undefined) {
    let last: Question<A> | undefined;
    this.#question = computed(() => {
      const next = pose();
      if (next && !(last && areSame(next, last))) last = next;
      return next && last;
    });

    effect(() => {
      const question = this.#question.value;
      if (!question || this.current.value) return;
      const controller = new AbortController();
      const timer = setTimeout(() => (this.isSlow.value = true), SLOW_MILLISECONDS);
      const settle = (result: Omit<Result<A>, "question">): void => {
        if (!controller.signal.aborted) this.latest.value = { question, ...result };
      };
      this.progress.value = undefined;
      engine
        .ask(ask, question, {
          signal: controller.signal,
          onProgress: (progress) => (this.progress.value = progress),
        })
        .then(
          (answer) => settle({ answer }),
          (error: unknown) => settle({ error: reasonOf(error) }),
        );
      return () => {
        controller.abort();
        clearTimeout(timer);
        this.isSlow.value = false;
      };
    });
  }

  stop(): void {
    const question = this.#question.value;
    if (question && !this.current.value) this.latest.value = { question, isStopped: true };
  }

  askAgain(): void {
    this.latest.value = undefined;
  }
}

function areSame(a: object, b: object): boolean {
  const [{ file, ...fields }, { file: otherFile, ...otherFields }]: [
    Partial<OfFile>,
    Partial<OfFile>,
  ] = [a, b];
  return file === otherFile && JSON.stringify(fields) === JSON.stringify(otherFields);
}
