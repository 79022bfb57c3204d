import { computed, signal } from "@preact/signals";
import { Query } from "../engine/query";
import { Search } from "../engine/search";
import type { Workbench } from "./workbench";

/**
 * Chromium takes two seconds to end a busy worker. If every quick key started a long search, the
 * cancelled ones would pile up and slow the keys down, so the next search waits for a pause.
 */
const DEBOUNCE_MILLISECONDS = 400;

/** A win from the start of the level: `played` moves, and then the continuation found there. */
interface Plan {
  moves: string[];
  played: number;
  isOptimal: boolean;
}

/** Finds out whether the game being played can still be won, and how. */
export class Hints {
  readonly isWanted = signal(false);

  readonly #bench: Workbench;
  readonly #advice: Search<"advise">;
  readonly #withNoOptions: Search<"solve">;
  readonly #pointer: Query<"point">;
  /** The plans that were found during play, for this text, level and seed. */
  readonly #earlierPlans = signal<Plan[]>([]);

  readonly #game = computed(() => this.#bench.position.answer.value?.game);
  readonly #hasOtherAim = computed(
    () => Boolean(this.#bench.avoidedRules.value?.length) || this.#bench.metric.value !== "moves",
  );
  /** A player may use every rule and counts moves, so any other verdict says nothing about play. */
  readonly #fromStart = computed(() =>
    this.#hasOtherAim.value ? this.#withNoOptions : this.#bench.solving,
  );

  /** Whether the level cannot be won even from its start. */
  readonly isUnsolvable = computed(
    () => this.#fromStart.value.answer.value?.verdict === "unsolvable",
  );

  /** The search for the best continuation. */
  readonly search = computed(() =>
    this.#game.value?.moves.length === 0 ? this.#fromStart.value : this.#advice,
  );
  /**
   * The shortest known win that starts with the moves played. Hints never take a longer way, so
   * each comes nearer to the end, even where no solution is proved shortest.
   */
  readonly #plan = computed(() => {
    const played = this.#game.value?.moves;
    if (!played) return undefined;
    const { moves = [], verdict } = this.#fromStart.value.solution.value ?? {};
    return [{ moves, played: 0, isOptimal: verdict === "optimal" }, ...this.#earlierPlans.value]
      .filter((plan) => plan.played <= played.length && played.length < plan.moves.length)
      .filter((plan) => played.every((move, i) => move === plan.moves[i]))
      .sort(
        (a, b) => Number(b.isOptimal) - Number(a.isOptimal) || a.moves.length - b.moves.length,
      )[0];
  });
  /** The moves that win from here. If the search is slow or stopped, a known plan is used. */
  readonly continuation = computed(() => {
    const [search, played] = [this.search.value, this.#game.value?.moves];
    if (!played || (search.isWaiting.value && !search.isSlow.value)) return undefined;
    const found = search.best.value;
    if (found?.verdict === "optimal") return found.moves;
    return [found?.moves ?? [], this.#plan.value?.moves.slice(played.length) ?? []]
      .filter((moves) => moves.length > 0)
      .sort((a, b) => a.length - b.length)[0];
  });
  /** The move to show, once the user has asked for it, and a gesture that makes it. */
  readonly move = computed(() => (this.isWanted.value ? this.continuation.value?.[0] : undefined));
  readonly gesture = computed(() => this.#pointer.answer.value?.gesture ?? undefined);

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#withNoOptions = new Search(bench.engine, "solve", () =>
      this.#hasOtherAim.value
        ? bench.about({ ...bench.limits.value, any: bench.takesAny.value }, "play")
        : undefined,
    );
    this.#advice = new Search(
      bench.engine,
      "advise",
      () => {
        const game = this.#game.value;
        if (game?.status !== "playing" || game.moves.length === 0) return undefined;
        const { moves: plan, isOptimal } = this.#plan.value ?? {};
        const known = isOptimal ? { best: plan } : { plan };
        return bench.about({ ...bench.limits.value, moves: game.moves, ...known }, "play");
      },
      DEBOUNCE_MILLISECONDS,
    );
    this.#pointer = new Query(bench.engine, "point", () => {
      const [move, game] = [this.move.value, this.#game.value];
      return move && game ? bench.about({ moves: game.moves, move }, "play") : undefined;
    });
    bench.subject.subscribe(() => (this.#earlierPlans.value = []));
    bench.visit.subscribe(() => (this.isWanted.value = false));
  }

  /** Call this just before the moves change. It hides the hint, and remembers the continuation. */
  leavePosition(): void {
    this.isWanted.value = false;
    const [played, continuation] = [this.#game.value?.moves, this.continuation.value];
    const plan = this.#plan.value;
    if (!played || !continuation || plan?.isOptimal) return;
    const moves = [...played, ...continuation];
    const isOptimal = this.search.value.answer.value?.verdict === "optimal";
    if (isOptimal || !plan || moves.length < plan.moves.length) {
      const found = { moves, played: played.length, isOptimal };
      this.#earlierPlans.value = [...this.#earlierPlans.value, found];
    }
  }
}
