// The requests that api::Responder takes, and its answers. Levels count from 1, cells from 0.

export type Heading = "north" | "east" | "south" | "west";

export interface Cell {
  row: number;
  col: number;
}

export interface Gesture extends Cell {
  type: "direction" | "action" | "number";
  heading?: Heading;
  number?: number;
}

export type Placed = [style: number, row: number, col: number];
/** One with the same id in the next frame is the same thing. */
export type Sprite = [...Placed, id: string];

export interface Frame {
  sprites: Sprite[];
  /** How many of the scene's traces show. */
  traces: number;
  caption: string;
  focus: Cell;
  /** Seconds to get here, and to stay. */
  travel: number;
  pause: number;
  /** The move that it shows, from 1; 0 before the first. */
  step: number;
}

export interface Scene {
  rows: number;
  cols: number;
  cell_pixels: number;
  /** SVG elements around a cell's centre. A cell is 100 wide. */
  styles: string[];
  backdrop: Placed[];
  traces: Placed[];
  frames: Frame[];
  notes: string[];
}

export interface Problem {
  line: number;
  column: number;
  message: string;
  /** Reading stopped here. */
  fatal: boolean;
}

export interface KindEntry {
  name: string;
  /** Null if its levels cannot be made to order. `value` is null for a flag. */
  order_options: { name: string; value: string | null; help: string }[] | null;
}

export interface Brush {
  name: string;
  help: string;
  icon: string;
  aim: "cell" | "area" | "side" | "corner";
}

export interface Revision {
  text: string;
  /** If not, this is a new level file with the same levels. */
  in_place: boolean;
  /** That new file as it would be without the change. */
  unpainted: string;
}

/** The fields of `solve --json`, and the same in words. */
export interface Solution {
  verdict: "optimal" | "solved" | "unsolvable" | "unknown";
  words: string;
  length: number | null;
  moves: string[];
  board?: number[][];
  lower_bound: number | null;
  states: number;
  expanded: number;
  seconds: number;
  limit?: "time" | "memory" | "states" | "cancelled" | "capacity";
  /** Why the verdict claims less than it might. `words` ends with it. */
  caveat?: string;
  stored_words?: string;
}

export interface Game {
  /** Those of the request that are legal, up to the first that is not. */
  moves: string[];
  status: "playing" | "won" | "lost";
  length: number;
  score: string;
  position: string;
  has_cursor: boolean;
  help: string;
  /** The moves that need no place on the board. */
  keys: { move: string; gesture: Gesture }[];
}

/** Also has the fields of `analyse --json`. */
export interface Analysis {
  complete: boolean;
  dead_states: number | null;
  reservation: string;
  statements: { label: string; text: string; moves: string[] }[];
  elements: { label: string; text: string }[];
  fatal_map: Scene | null;
  /** An SVG document. */
  chart: string | null;
}

export interface Limits {
  seconds?: number;
  megabytes?: number;
  /** The same limit on every machine. */
  states?: number;
}

export interface Order {
  make: string;
  size?: string;
  length?: string;
  count?: number;
  seed?: string;
  unique?: boolean;
  no_dead_ends?: boolean;
  unsolvable?: boolean;
  /** The kind's own, as on the command line; a flag is "true". */
  options?: Record<string, string>;
}

export interface OfFile {
  file: string | Uint8Array;
  /** Empty to tell it from the content. */
  kind?: string;
}
export type OfLevel = OfFile & { level: number };
type OfPosition = OfLevel & { moves: string[] };
type Shown = OfLevel & { moves?: string[]; board?: number[][] };

interface Exchanges {
  kinds: [object, { kinds: KindEntry[] }];
  /** `text` ends each line in LF. `exact_text` has the file's own line ends and byte-order mark. */
  decode: [OfFile, { text: string; exact_text: string; encoding: string; warning: string | null }];
  read: [
    OfFile,
    {
      kind: string | null;
      /** Equal levels have equal digests, whatever their names and places. */
      levels: { name: string; digest: string; line: number | null; has_moves: boolean }[];
      problems: Problem[];
    },
  ];
  palette: [OfLevel, { brushes: Brush[]; rows: number; cols: number }];
  paint: [OfLevel & Cell & { brush: string; heading: Heading }, Revision];
  resize: [OfLevel & { rows: number; cols: number }, Revision];
  /** The scene has the frames of the last move. A construction has no game. */
  position: [OfPosition, { scene: Scene; game: Game | null }];
  /** With neither moves nor a refusal, the gesture means nothing here. */
  gesture: [OfPosition & Gesture, { moves: string[] | null; refusal: string | null }];
  /**
   * The best way on. `best` is an optimal solution from the start, and `plan` any solution. While
   * the moves follow `plan`, the advice is no longer than the rest of it.
   */
  advise: [OfPosition & Limits & { best?: string[]; plan?: string[] }, Solution];
  /** A gesture that makes a move. */
  point: [OfPosition & { move: string }, { gesture: Gesture | null }];
  solve: [OfLevel & Limits, Solution];
  film: [Shown, { scene: Scene }];
  svg: [Shown & { words?: string }, { svg: string }];
  analyse: [OfLevel & Limits & { needs?: boolean }, Analysis];
  generate: [Order & Limits, { text: string | null; shortfall: string }];
}

export type Ask = keyof Exchanges;
export type Question<A extends Ask> = Exchanges[A][0];
export type Answer<A extends Ask> = Exchanges[A][1];

export interface SearchProgress {
  lower_bound: number;
  upper_bound: number | null;
  states: number;
  seconds: number;
  /** Only when a better solution has just been found. */
  best?: Solution;
}

export interface OrderProgress {
  done: number;
  wanted: number;
  drafts: number;
  seconds: number;
  /** Only when a level has just been made: a level file of all that are done. */
  text?: string;
}

export type Progress<A extends Ask> = A extends "generate" ? OrderProgress : SearchProgress;
