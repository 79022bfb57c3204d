import type { OfLevel } from "./files";

/** In a request about several levels, these limit each level. */
export interface Limits {
  /** The default is 60, or no limit if `states` is given. */
  seconds?: number;
  megabytes?: number;
  /** Stops a search at the same point on every machine. */
  states?: number;
  /** From 1, the default, to 64. The WebAssembly build has only one. */
  threads?: number;
}

export interface Seeded {
  /** The seed of a game's random numbers. The default is "0". */
  seed?: string;
}

export interface SolveOptions extends Seeded {
  /** Stop at the first solution, even if it is not the shortest. */
  any?: boolean;
  /** Solve from where these moves lead. The answer then has only the moves that are left. */
  after?: string[];
  /** A solution to start from. The answer is never worse. */
  improve?: string[];
  /** The same, but it is passed over if it does not win. The answer has `kept_wins`. */
  kept?: string[];
  /** What the solution has the fewest of. The default is "moves". */
  metric?: Metric;
  /** The lines of the rules that a solution may not fire. */
  avoid_rules?: number[];
  /** All three give the same verdicts and costs. The default is "tuned". */
  solver?: "tuned" | "portable" | "generic";
}

export type Metric = "moves" | "pushes";
export type Verdict = "optimal" | "solved" | "unsolvable" | "unknown";
export type Limit = "time" | "memory" | "states" | "cancelled" | "capacity";

/** Some kinds add figures of their own, such as `swaps` and `cost`. */
export interface Outcome {
  verdict: Verdict;
  /** Null if there is no solution, or the answer is a board. */
  length: number | null;
  moves: string[];
  /** Only for a kind that counts pushes. `lurd` is the moves as one word. */
  pushes?: number | null;
  lurd?: string | null;
  seconds: number;
  /** Why the verdict claims less than it might, or what else a designer should know. */
  caveat?: string;
}

export interface Solution extends Outcome {
  /** What was found, in words, without the verdict or the caveat: "12 moves". */
  detail: string;
  /** The verdict, the detail and the caveat in one line. */
  words: string;
  /** The answer of a construction, by rows. One that is too large to draw is left out. */
  board?: number[][];
  /** What the verdict and the bound refer to, if the kind counts pushes. */
  metric?: Metric;
  /** No solution is shorter. Null if the level is unsolvable. */
  lower_bound: number | null;
  /** The most states that were stored at once. */
  states: number;
  expanded: number;
  /** The one that stopped the search, if any did. */
  limit?: Limit;
  /** These three are there if the file stores a solution: its length, and whether all of them win. */
  stored_par?: number;
  stored_replays?: boolean;
  stored_words?: string;
  kept_wins?: boolean;
}

/** A solution to draw: the moves or the board of an earlier answer. */
export type Shown = OfLevel & Seeded & { moves?: string[]; board?: number[][] };

/** One of `count` equal shares of some work, for front ends whose threads share no memory. */
export interface Shard {
  /** From 1. */
  number: number;
  count: number;
}
