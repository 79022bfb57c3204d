import type { OfLevels, Subject } from "./files";
import type { Scene } from "./pictures";
import type { Limit, Limits, Outcome } from "./searches";

// docs/audits.md defines the measures and the findings.

export interface AnalysisOptions {
  /** Also solve the level without each of its elements. */
  needs?: boolean;
  /** List up to this many solutions that differ. */
  solutions?: number;
}

/** Each is null if it is unknown. */
export interface Measures {
  /** A decimal number, which may be too large for JavaScript's. */
  optimal_solutions: string | null;
  states: number | null;
  dead_states: number | null;
  earliest_fatal: string[] | null;
  decisions: number | null;
  forced_moves: number | null;
  traps: number | null;
  solutions?: string[][];
}

export interface Analysis extends Outcome, Measures {
  lower_bound: number | null;
  limit?: Limit;
  /** Whether every position was visited. */
  complete: boolean;
  certainty: { [Name in keyof Measures]: "exact" | "at_least" | "at_most" | "unknown" };
  needs?: (Pick<Outcome, "verdict" | "length" | "moves"> & {
    element: string;
    effect: "none" | "shorter" | "longer" | "unsolvable" | "solvable" | "unknown";
  })[];
  /** Why the measures say less than they might. Empty if there is no such reason. */
  reservation: string;
  /** The measures in words, each with the moves that show it. */
  statements: { label: string; text: string; moves: string[] }[];
  /** `needs` in words. */
  elements: { label: string; text: string }[];
  /** The board, with marks where fatal moves are made. Null if it is too large to draw. */
  fatal_map: Scene | null;
  /** The board, with a mark on each element of `needs`. */
  needs_map: Scene | null;
  /** An SVG document: the live and dead positions by depth. */
  chart: string | null;
}

export interface CheckedLevel extends Outcome, Omit<Subject, "level"> {
  /** Null for a level that has been removed. */
  level: number | null;
  /** `level 2 "Spiral"` */
  title: string;
  status: "unchanged" | "changed" | "new" | "removed" | "unconfirmed";
  findings: { type: string; message: string; moves: string[] }[];
}

export interface Check {
  /** Removed levels come last, and only if the request has no `levels`. */
  levels: CheckedLevel[];
  /** The same results as JUnit XML. */
  junit: string;
  /** The text of the baseline, updated with these results. Null if the request was cancelled. */
  baseline: string | null;
}

export type CheckRequest = OfLevels &
  Limits & {
    /** The text of a baseline. Without one, every level is new. */
    baseline?: string;
    /** By level number: moves that a new baseline stores, if they win. */
    kept?: Record<string, string[]>;
  };

/** By level number. Their fields are the engine's own business. */
export type ShardResults = Record<string, object>;
