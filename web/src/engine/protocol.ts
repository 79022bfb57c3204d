// The requests that api::Responder takes, and its answers.
//
// A request is a JSON object whose field `ask` is a key of `Exchanges`. The bytes of the file go
// beside it, not in it. If it cannot be answered, the answer is `{"error": "why"}`. Each request
// holds all that is needed to answer it, but a responder caches the last file and the last game, so
// repeating them is cheap. Levels, lines and columns count from 1, and cells from 0.

export type Heading = "north" | "east" | "south" | "west";

export interface Cell {
  row: number;
  col: number;
}

// Pictures

export type Placed = [style: number, row: number, col: number];
/**
 * A sprite with the same id in the next frame is the same thing, and moves there. Ids and styles
 * mean nothing outside their own scene.
 */
export type Sprite = [...Placed, id: string];

export interface Frame {
  sprites: Sprite[];
  /** How many of the scene's traces are visible. */
  traces: number;
  caption: string;
  /** The cell to keep in view, such as the player's. */
  focus: Cell;
  /** Seconds to get here from the frame before. */
  travel: number;
  /** Seconds to stay. */
  pause: number;
  /** The move that it shows, from 1; 0 before the first. */
  step: number;
}

export interface Scene {
  rows: number;
  cols: number;
  /** A good width for a cell on the screen. */
  cell_pixels: number;
  /** SVG elements around a cell's centre. A cell is 100 wide. An invisible style is empty. */
  styles: string[];
  /** What is the same in every frame. */
  backdrop: Placed[];
  /** Marks that stay once they have appeared, such as footprints. */
  traces: Placed[];
  frames: Frame[];
  notes: string[];
  /** The sprites just before the first frame, if that frame shows a move. Only `position` sets it. */
  before: Sprite[] | null;
}

// Files

export interface OfFile {
  file: string | Uint8Array;
  /** If empty, the kind is detected from the text. */
  kind?: string;
  /** A name that iconv knows. If empty, the encoding is detected. */
  encoding?: string;
  /** For messages and reports. The default is "levels". */
  file_name?: string;
}

export type OfLevel = OfFile & { level: number };

export type OfLevels = OfFile & {
  /** A number, a range or a name, as for `--level`. The default is all. The file must be whole. */
  levels?: string;
};

export interface Problem {
  line: number;
  column: number;
  message: string;
  /** Whether reading stopped here. */
  fatal: boolean;
}

export interface KindEntry {
  name: string;
  /** The kind's own options for `generate`, or null if it has no generator. A flag has no `value`. */
  order_options: { name: string; value: string | null; help: string }[] | null;
  /** A whole file with one small level, and the usual extension for it. */
  starter: string;
  extension: string;
}

export interface LevelEntry {
  name: string;
  /** Equal boards have equal digests, whatever their names and places. */
  digest: string;
  /** It changes when an edit to a game's rules may change how this level plays. */
  rules_digest: string;
  line: number | null;
  /** False for a construction, whose answer is a board. */
  has_moves: boolean;
  /** Why it is no valid level, if its pack goes on after it. It can then only be drawn and painted. */
  mistake: string | null;
  /** Whether it can be solved for the metric "pushes". */
  counts_pushes: boolean;
  /** Whether its rules are written in the file. Only then do `seed` and `avoid_rules` apply. */
  is_scripted: boolean;
  /** Whether `convert` can write it. */
  is_writable: boolean;
}

/** Says which level a result is about, as the command's `--json` does. */
interface Subject {
  file: string;
  kind: string;
  level: number;
  name: string;
  warnings: Omit<Problem, "fatal">[];
}

export interface Brush {
  name: string;
  help: string;
  /** SVG elements, like a style of a scene. */
  icon: string;
  /** What a stroke points at. Only an "area" brush can be dragged. */
  aim: "cell" | "area" | "side" | "corner";
  /** It is seldom needed. */
  is_extra: boolean;
}

export interface Revision {
  text: string;
  /** If false, `text` is a new level file with the same levels. */
  in_place: boolean;
  /** That new file as it would be without the change. */
  unpainted: string;
}

export interface Conversion {
  text: string;
  /** Each names something that the format could not keep. */
  notes: string[];
  /** The usual one for a file of this format, with no dot. */
  extension: string;
}

// Searches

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
type Limit = "time" | "memory" | "states" | "cancelled" | "capacity";

/** Some kinds add figures of their own, such as `swaps` and `cost`. */
interface Outcome {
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
type Shown = OfLevel & Seeded & { moves?: string[]; board?: number[][] };

// Play

type OfPosition = OfLevel & Seeded & { moves: string[] };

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
type Status = "playing" | "won" | "lost";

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

// Audits. docs/audits.md defines the measures and the findings.

interface AnalysisOptions {
  /** Also solve the level without each of its elements. */
  needs?: boolean;
  /** List up to this many solutions that differ. */
  solutions?: number;
}

/** Each is null if it is unknown. */
interface Measures {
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

// Generation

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
interface VaryRequest extends Seeded {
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

/** Each request's fields, and then its answer. */
interface Exchanges {
  kinds: [object, { kinds: KindEntry[] }];
  /**
   * `text` ends each line in LF. `exact_text` has the file's own line ends and byte-order mark,
   * unless it `is_unwrapped`: the source that was taken out of an exported game.
   */
  decode: [
    OfFile,
    {
      text: string;
      exact_text: string;
      is_unwrapped: boolean;
      encoding: string;
      warning: string | null;
    },
  ];
  /** The levels up to the first fatal problem, and the lines that hold the rules of a game. */
  read: [
    OfFile,
    { kind: string | null; levels: LevelEntry[]; problems: Problem[]; rule_lines: number[] },
  ];
  /** Writes a level file or, with `contest`, the kind's own format. A pack may need searches. */
  convert: [OfLevels & Limits & { contest?: boolean }, Conversion];

  /** `map` is a game's level as it is written, before any rule has run. */
  palette: [OfLevel, { brushes: Brush[]; rows: number; cols: number; map: Scene | null }];
  /** `heading` names the side or the corner of the cell. */
  paint: [OfLevel & Cell & { brush: string; heading: Heading }, Revision];
  resize: [OfLevel & { rows: number; cols: number }, Revision];
  /** Puts in the level's place one from the file `with`, by default its first. The name stays. */
  substitute: [OfLevel & { with: string; with_level?: number }, Revision];
  /** `order` has the numbers of the levels that the file is to have, and null for a new one. */
  arrange: [OfFile & { order: (number | null)[] }, Revision];
  /** Writes winning moves into a pack, unless it stores a solution as short. Other files stay. */
  keep: [OfPosition, Revision];

  /** The scene has the frames of the last move. A construction has no game. */
  position: [OfPosition, { scene: Scene; game: Game | null }];
  input: [OfLevel & Seeded & Partial<PlayState> & Input, InputResult];
  /** If both `moves` and `refusal` are null, the gesture stands for no move here. */
  gesture: [OfPosition & Gesture, { moves: string[] | null; refusal: string | null }];
  /** Finds a gesture that makes the move. */
  point: [OfPosition & { move: string }, { gesture: Gesture | null }];
  /**
   * The best continuation. `best` is an optimal solution from the start, and `plan` any solution.
   * While the moves follow `plan`, the continuation is no longer than the rest of it.
   */
  advise: [OfPosition & Limits & { best?: string[]; plan?: string[] }, Solution];
  /** With `continue`, a game goes on to its next level after a win. */
  replay: [OfPosition & { continue?: boolean }, Replay];

  solve: [OfLevel & Limits & SolveOptions, Solution];
  /** The scene has the frames of all the moves. */
  film: [Shown, { scene: Scene }];
  /** `words` is the caption. The picture is animated if it has a solution, unless it is `still`. */
  svg: [Shown & { words?: string; still?: boolean }, { svg: string }];

  analyse: [OfLevel & Limits & AnalysisOptions, Analysis];
  /** The page that `analyse --html` writes. */
  report: [OfLevels & Limits & AnalysisOptions, { html: string }];
  /**
   * `baseline` is the text of a baseline. Without one, every level is new, and stores the moves
   * that `kept` has under its number, if they win.
   */
  check: [OfLevels & Limits & { baseline?: string; kept?: Record<string, string[]> }, Check];

  /** The file is a contest's input, and `text` is the right output for it. */
  answer: [OfFile & Limits, { text: string }];
  /** Judges `output` as an output for the file, which is a contest's input. */
  judge: [
    OfFile & Limits & { output: string },
    { ruling: "accepted" | "wrong" | "malformed" | "failed"; reason: string },
  ];

  /** `text` is null if no level was made. `shortfall` says why some are missing, or is empty. */
  generate: [GenerateRequest & Limits, { text: string | null; shortfall: string }];
  /** The cells that no variation changes. */
  frame: [OfLevel & Limits, { cells: Cell[] }];
  vary: [OfLevel & Limits & VaryRequest, Variations];
}

export type Ask = keyof Exchanges;
export type Question<A extends Ask> = Exchanges[A][0];
export type Answer<A extends Ask> = Exchanges[A][1];

// Progress, which a responder's listener gets a few times a second during a long request

export interface SearchProgress {
  lower_bound: number;
  upper_bound: number | null;
  states: number;
  seconds: number;
  /** Only from `solve`, when it has just found a better solution. */
  best?: Solution;
}

export interface GenerateProgress {
  done: number;
  wanted: number;
  /** How many candidate levels have been tried. */
  drafts: number;
  seconds: number;
  /** Only when a level has just been made: a file of all that are done. */
  text?: string;
}

export type Progress<A extends Ask> = A extends "generate"
  ? GenerateProgress
  : A extends "vary"
    ? Variations
    : SearchProgress;
