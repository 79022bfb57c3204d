import type { OfLevel, Subject } from "./files";
import type { Cell, Heading } from "./pictures";
import type { Seeded } from "./searches";

export type OfPosition = OfLevel & Seeded & { moves: string[] };

/** A press that may stand for a move. Its cell is the cursor's. */
export interface Gesture extends Cell {
  type: "direction" | "action" | "number";
  heading?: Heading;
  /** From 1 to 9. */
  number?: number;
}

/** A key or a touch. Unlike a gesture, it may also move the cursor, pick something up or undo. */
export type Input =
  | Pick<Gesture, "type" | "heading" | "number">
  | ({ type: "drag"; heading: Heading } & Cell)
  | ({ type: "tap" } & Cell)
  | { type: "undo" | "restart" };

/** A front end keeps this, and sends it with each input. */
export interface PlayState {
  moves: string[];
  /** The games that were given up by a restart, which undo brings back. The latest is last. */
  abandoned: string[][];
  /** Null until the player moves it. It is then on the last frame's focus. */
  cursor: Cell | null;
  /** Whether the next direction pushes what is under the cursor. */
  holding: boolean;
}

export interface InputResult extends PlayState {
  /**
   * Whether the input changed the moves. They may differ from the request's even if it did not,
   * as they are cut off at a win or before an illegal move.
   */
  changed: boolean;
  /** Why the move was illegal, as the rest of a sentence about it: "turns left at (2,3), but ...". */
  refusal: string | null;
}

/** "lost" means that no legal move is left. */
export type Status = "playing" | "won" | "lost";

export interface Game {
  /** The request's moves, cut off at a win or before an illegal one. */
  moves: string[];
  status: Status;
  length: number;
  /** The length and the kind's own figures, in words. */
  score: string;
  /** In words. */
  position: string;
  has_cursor: boolean;
  /** What the keys do. */
  help: string;
  /** The moves that need no place on the board. */
  keys: { move: string; gesture: Gesture }[];
}

/** Some kinds add figures of their own. */
export interface Replay extends Subject {
  status: Status;
  length: number;
  position: string;
  /** The names of the objects in each cell, by rows, if the kind's objects have names. */
  cells?: string[][][];
  illegal?: { number: number; move: string; reason: string };
}
