import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { reasonOf } from "../words";
import type { Engine } from "./engine";
import type { Answer, Ask, OfFile, Progress, Question } from "./protocol";

const MOMENT_MILLISECONDS = 150;

/** True once `condition` has held for more than a moment, and while it goes on holding. */
export function lasting(condition: () => boolean): ReadonlySignal<boolean> {
  const holds = computed(condition);
  const hasLasted = signal(false);
  effect(() => {
    if (!holds.value) return;
    const timer = setTimeout(() => (hasLasted.value = true), MOMENT_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      hasLasted.value = false;
    };
  });
  return hasLasted;
}

export interface Result<A extends Ask> {
  question: Question<A>;
  answer?: Answer<A>;
  error?: string;
  /** The user stopped it. */
  isStopped?: boolean;
}

/** Asks again whenever its question changes, and cancels what has gone stale. */
export class Query<A extends Ask> {
  /** The last result, which may be for an earlier question. No verdict is to be taken from it. */
  readonly latest = signal<Result<A>>();

  protected readonly question: ReadonlySignal<Question<A> | undefined>;
  readonly #heard = signal<{ question: Question<A>; progress: Progress<A> }>();

  // These are all about the question as it stands.
  readonly current = computed(() => this.ifCurrent(this.latest.value));
  readonly answer = computed(() => this.current.value?.answer);
  readonly progress = computed(() => this.ifCurrent(this.#heard.value)?.progress);
  readonly isWaiting = computed(() => this.question.value !== undefined && !this.current.value);
  readonly isSlow: ReadonlySignal<boolean>;

  /** `pose` reads signals, and gives nothing while there is nothing to ask. */
  constructor(engine: Engine, ask: A, pose: () => Question<A> | undefined) {
    let last: Question<A> | undefined;
    this.question = computed(() => {
      const next = pose();
      if (next && !(last && areSame(next, last))) last = next;
      return next && last;
    });
    this.isSlow = lasting(() => this.isWaiting.value);

    effect(() => {
      const question = this.question.value;
      if (!question || this.current.value) return;
      const controller = new AbortController();
      const settle = (result: Omit<Result<A>, "question">): void => {
        if (!controller.signal.aborted) this.latest.value = { question, ...result };
      };
      engine
        .ask(ask, question, {
          signal: controller.signal,
          onProgress: (progress) => (this.#heard.value = { question, progress }),
        })
        .then(
          (answer) => settle({ answer }),
          (error: unknown) => settle({ error: reasonOf(error) }),
        );
      return () => controller.abort();
    });
  }

  stop(): void {
    const question = this.question.value;
    if (question && !this.current.value) this.latest.value = { question, isStopped: true };
  }

  askAgain(): void {
    batch(() => (this.latest.value = this.#heard.value = undefined));
  }

  protected ifCurrent<T extends { question: Question<A> }>(item: T | undefined): T | undefined {
    return item?.question === this.question.value ? item : undefined;
  }
}

function areSame(a: object, b: object): boolean {
  const [{ file, ...fields }, { file: otherFile, ...otherFields }]: [
    Partial<OfFile>,
    Partial<OfFile>,
  ] = [a, b];
  return file === otherFile && JSON.stringify(fields) === JSON.stringify(otherFields);
}
