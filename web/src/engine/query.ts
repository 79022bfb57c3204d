import { batch, computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { reasonOf } from "../words";
import type { AskOptions, Engine } from "./engine";
import type { Answer, Ask, OfFile, Progress, Question } from "./protocol";

const DELAY_MILLISECONDS = 150;

/** Follows `condition`, but becomes true only once that has held for a short delay. */
export function delayed(condition: () => boolean): ReadonlySignal<boolean> {
  const holds = computed(condition);
  const isDue = signal(false);
  effect(() => {
    if (!holds.value) return;
    const timer = setTimeout(() => (isDue.value = true), DELAY_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      isDue.value = false;
    };
  });
  return isDue;
}

export interface Result<A extends Ask> {
  question: Question<A>;
  answer?: Answer<A>;
  error?: string;
  /** The user stopped it. */
  isStopped?: boolean;
}

/** Asks again whenever its question changes, and cancels what has gone stale. */
export class Query<A extends Ask, Report = Progress<A>> {
  /** The last result. It may answer an earlier question, so never show a verdict from it. */
  readonly latest = signal<Result<A>>();

  readonly question: ReadonlySignal<Question<A> | undefined>;
  readonly #reported = signal<{ question: Question<A>; progress: Report }>();

  // These are all about the current question.
  readonly current = computed(() => this.ifCurrent(this.latest.value));
  readonly answer = computed(() => this.current.value?.answer);
  readonly progress = computed(() => this.ifCurrent(this.#reported.value)?.progress);
  readonly isWaiting = computed(() => this.question.value !== undefined && !this.current.value);
  readonly isSlow: ReadonlySignal<boolean>;

  /**
   * `getQuestion` reads signals, and returns undefined while there is nothing to ask. After a
   * request that was cancelled unanswered, the next one waits for `debounceMilliseconds`.
   */
  constructor(
    engine: Engine,
    ask: A,
    getQuestion: () => Question<A> | undefined,
    debounceMilliseconds = 0,
  ) {
    let last: Question<A> | undefined;
    this.question = computed(() => {
      const next = getQuestion();
      if (next && !(last && areSame(next, last))) last = next;
      return next && last;
    });
    this.isSlow = delayed(() => this.isWaiting.value);

    let wasAnswered = true;
    effect(() => {
      const question = this.question.value;
      if (!question || this.current.value) return;
      const controller = new AbortController();
      const settle = (result: Omit<Result<A>, "question">): void => {
        if (controller.signal.aborted) return;
        wasAnswered = true;
        this.latest.value = { question, ...result };
      };
      const send = (): void => {
        this.send(engine, ask, question, {
          signal: controller.signal,
          onProgress: (progress) => (this.#reported.value = { question, progress }),
        }).then(
          (answer) => settle({ answer }),
          (error: unknown) => settle({ error: reasonOf(error) }),
        );
      };
      let timer: number | undefined;
      if (wasAnswered || debounceMilliseconds === 0) send();
      else timer = window.setTimeout(send, debounceMilliseconds);
      wasAnswered = false;
      return () => {
        clearTimeout(timer);
        controller.abort();
      };
    });
  }

  stop(): void {
    const question = this.question.value;
    if (question && !this.current.value) this.latest.value = { question, isStopped: true };
  }

  askAgain(): void {
    batch(() => (this.latest.value = this.#reported.value = undefined));
  }

  protected send(
    engine: Engine,
    ask: A,
    question: Question<A>,
    options: AskOptions<Report>,
  ): Promise<Answer<A>> {
    return engine.ask(ask, question, options as AskOptions<Progress<A>>);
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
