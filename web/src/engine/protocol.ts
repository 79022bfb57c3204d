// The requests that api::Responder takes, and its answers.
//
// A request is a JSON object whose field `ask` is a key of `Exchanges`. The bytes of the file go
// beside it, not in it. If it cannot be answered, the answer is `{"error": "why"}`. Each request
// holds all that is needed to answer it, but a responder caches the last file and the last game, so
// repeating them is cheap. Levels, lines and columns count from 1, and cells from 0.

import type {
  Analysis,
  AnalysisOptions,
  Check,
  CheckRequest,
  ShardResults,
} from "./protocol/audits";
import type {
  GenerateRequest,
  Generation,
  MadeLevel,
  Variations,
  VaryRequest,
} from "./protocol/design";
import type {
  Brush,
  Conversion,
  KindEntry,
  LevelEntry,
  OfFile,
  OfLevel,
  OfLevels,
  Problem,
  Revision,
} from "./protocol/files";
import type { Cell, Heading, Scene } from "./protocol/pictures";
import type {
  Game,
  Gesture,
  Input,
  InputResult,
  OfPosition,
  PlayState,
  Replay,
} from "./protocol/play";
import type { Limits, Seeded, Shard, Shown, Solution, SolveOptions } from "./protocol/searches";

export type * from "./protocol/audits";
export type * from "./protocol/design";
export type * from "./protocol/files";
export type * from "./protocol/pictures";
export type * from "./protocol/play";
export type * from "./protocol/searches";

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
  /** The levels that have `results` are not solved again. */
  check: [CheckRequest & { results?: ShardResults }, Check];
  check_shard: [CheckRequest & { shard: Shard }, { results: ShardResults }];

  /** The file is a contest's input, and `text` is the right output for it. */
  answer: [OfFile & Limits, { text: string }];
  /** Judges `output` as an output for the file, which is a contest's input. */
  judge: [
    OfFile & Limits & { output: string },
    { ruling: "accepted" | "wrong" | "malformed" | "failed"; reason: string },
  ];

  generate: [GenerateRequest & Limits & { shard?: Shard }, Generation];
  /** Writes one file of the levels that shards have made. It drops and does not count duplicates. */
  gather: [{ make: string; made: MadeLevel[] }, { text: string | null; count: number }];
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
  /** From a shard, the level that has just been made. */
  made?: MadeLevel;
}

export type Progress<A extends Ask> = A extends "generate"
  ? GenerateProgress
  : A extends "vary"
    ? Variations
    : SearchProgress;
