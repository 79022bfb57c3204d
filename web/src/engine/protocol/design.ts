import type { Cell, Scene } from "./pictures";
import type { Seeded } from "./searches";

/** The fields are the options of the command `generate`. */
export interface GenerateRequest {
  /** The kind. */
  make: string;
  /** "7x7" */
  size?: string;
  /** Par, as a number or a range: "10..20". */
  length?: string;
  /** From 1, the default, to 100. */
  count?: number;
  seed?: string;
  unique?: boolean;
  no_dead_ends?: boolean;
  unsolvable?: boolean;
  /** Use all the time to find the longest par. */
  hardest?: boolean;
  /** Write the kind's own format, and not a level file. */
  contest?: boolean;
  /** The kind's own options, by their names in `order_options`. A flag's value is "true". */
  options?: Record<string, string>;
}

/** The fields are the options of the command `vary`. The limits are for the whole search. */
export interface VaryRequest extends Seeded {
  count?: number;
  length?: string;
  locked?: Cell[];
  only?: string[];
  must_use?: number[];
  /** The text of a file of changes. */
  changes?: string;
  unique?: boolean;
  tidy?: boolean;
  once?: boolean;
}

export interface Variation {
  /** "par 12, 3 actions" */
  name: string;
  /** It tells variations apart. */
  digest: string;
  par: number;
  actions: number;
  moves: string[];
  /** A whole file with just this level. */
  text: string;
  scene: Scene;
}

/** The best so far, with the longest par first. It is also the progress of `vary`. */
export interface Variations {
  levels: Variation[];
  candidates: number;
  seconds: number;
}

/** A level of a shard, for `gather`. Its fields are the engine's own business. */
export type MadeLevel = object;

export interface Generation {
  /** Null if no level was made. */
  text: string | null;
  /** It says why some levels are missing, or is empty. */
  shortfall: string;
  /** Only from a shard. */
  made?: MadeLevel[];
}
