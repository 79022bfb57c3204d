import { computed, signal } from "@preact/signals";
import type { Question, Solution } from "./protocol";
import { Query } from "./query";

/** A query for a solution. However it ends, it keeps the best one that the engine has reported. */
export class Search<A extends "solve" | "advise"> extends Query<A> {
  readonly #kept = signal<{ question: Question<A>; best: Solution }>();

  /** The best so far, also while the search runs. */
  readonly best = computed((): Solution | undefined => {
    const [answer, kept] = [this.answer.value, this.ifCurrent(this.#kept.value)?.best];
    return kept && (!answer || isBetter(kept, answer)) ? kept : answer;
  });
  /** The best solution, once the search has ended or been stopped. */
  readonly solution = computed(() => this.current.value && this.best.value);

  constructor(...parameters: ConstructorParameters<typeof Query<A>>) {
    super(...parameters);
    this.progress.subscribe((progress) => {
      const [question, best, kept] = [this.question.value, progress?.best, this.best.value];
      if (question && best && (!kept || isBetter(best, kept)))
        this.#kept.value = { question, best };
    });
  }
}

function isBetter(solution: Solution, other: Solution): boolean {
  if (other.verdict === "unknown") return true;
  return other.verdict === "solved" && costOf(solution) < costOf(other);
}

export function costOf({ metric, pushes, length }: Solution): number {
  return (metric === "pushes" ? pushes : length) ?? 0;
}
