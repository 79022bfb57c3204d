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
export interface Subject {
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
