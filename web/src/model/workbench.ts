import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { Limits, Metric, OfFile, OfLevel, Seeded } from "../engine/protocol";
import { delayed, Query } from "../engine/query";
import { Search } from "../engine/search";
import { Comparison } from "../engine/shards";
import { megabytes, mode, seconds, type Mode } from "../store/preferences";
import { areEqual } from "../store/work";
import { LevelTracker } from "./level-tracker";
import { Library } from "./library";
import { followLines } from "./line-numbers";
import type { OpenFile } from "./open-file";

const NO_MOVES: string[] = [];

/** The engine's answers about the open file. Each query depends only on those above it. */
export class Workbench {
  readonly engine: Engine;
  readonly library: Library;
  readonly file: OpenFile;
  readonly wantsNeeds = signal(false);

  // The options of a search, as typed. They are not stored, and opening a file clears them.
  readonly takesAny = signal(false);
  readonly wantsFewestPushes = signal(false);
  readonly seed = signal("");
  readonly avoidedLines = signal("");
  readonly neededLines = signal("");

  /** The baseline that the user has picked for this file. It is compared while `isChecking`. */
  readonly baseline = signal<{ name: string; text: string }>();
  readonly isChecking = signal(false);

  #wantedLevel: number | undefined;

  readonly reading: Query<"read">;
  readonly solving: Search<"solve">;
  readonly position: Query<"position">;
  readonly film: Query<"film">;
  readonly analysis: Query<"analyse">;
  readonly comparison: Comparison;

  /** The chosen level. It stays chosen even if a mistake above it stops it from being read. */
  readonly level = computed(() => this.file.work.value.level);

  /** The fields that name that level in a request. Undefined until the level has been read. */
  readonly subject = computed((): (OfLevel & Seeded) | undefined => {
    const level = this.level.value;
    if (level > (this.reading.answer.value?.levels.length ?? 0)) return undefined;
    const seed = (this.isScripted.value && this.seed.value) || undefined;
    return { file: this.file.text.value, kind: this.file.kind.value, level, seed };
  });
  /** The fields that name the whole file in a request for a report. */
  readonly wholeFile = computed((): OfFile => ({
    file: this.file.text.value,
    kind: this.file.kind.value,
    file_name: this.fileName.value,
  }));
  readonly fileName = computed(() => this.file.work.value.name || "untitled.txt");

  readonly #rearrangements = signal(0);
  /** Changes when the user turns to another level or file. */
  readonly visit = computed(() =>
    [this.library.subjects, this.#rearrangements, this.level].map(({ value }) => value).join(),
  );
  /** It comes from the last reading, so that controls do not flicker while the user types. */
  readonly #entry = computed(() => this.reading.latest.value?.answer?.levels[this.level.value - 1]);
  readonly hasMoves = computed(() => this.#entry.value?.has_moves ?? true);
  readonly isScripted = computed(() => this.#entry.value?.is_scripted ?? false);
  /** All of a game's text above its first level. It is empty for the other kinds. */
  readonly gameRules = computed(() => {
    const { question, answer } = this.reading.latest.value ?? {};
    const [first] = answer?.levels ?? [];
    if (!first?.is_scripted || typeof question?.file !== "string") return "";
    return question.file.split("\n", (first.line ?? 1) - 1).join("\n");
  });
  readonly countsPushes = computed(() => this.#entry.value?.counts_pushes ?? false);
  readonly mistake = computed(() => this.#entry.value?.mistake ?? undefined);
  readonly metric = computed((): Metric =>
    this.countsPushes.value && this.wantsFewestPushes.value ? "pushes" : "moves",
  );
  readonly isWritable = computed(() => this.#entry.value?.is_writable ?? false);
  /** Undefined if the user has typed something other than line numbers. */
  readonly avoidedRules = computed(() => {
    const words = this.isScripted.value ? (this.avoidedLines.value.match(/[^\s,]+/g) ?? []) : [];
    return words.every((word) => /^\d{1,9}$/.test(word)) ? words.map(Number) : undefined;
  });
  readonly moves = computed(() => this.file.work.value.moves[this.level.value] ?? NO_MOVES);
  readonly keptSolution = computed(() => this.file.work.value.solutions[this.level.value]);
  readonly limits = computed((): Limits => ({
    seconds: seconds.value,
    megabytes: megabytes.value,
  }));

  /** The last board and film stay in view for a moment, so that quick answers do not flicker. */
  readonly isBoardLate: ReadonlySignal<boolean>;
  readonly isFilmLate: ReadonlySignal<boolean>;
  readonly awaitsFilm = computed(() =>
    [this.reading, this.solving, this.film].some((query) => query.isWaiting.value),
  );

  constructor(engine: Engine) {
    this.engine = engine;
    this.library = new Library(engine);
    this.file = this.library.file;
    this.reading = new Query(engine, "read", () => ({
      file: this.file.text.value,
      kind: this.file.kind.value,
    }));
    this.#trackLevels();
    this.#trackRules();
    this.library.openings.subscribe(() => {
      this.takesAny.value = this.wantsFewestPushes.value = false;
      this.seed.value = this.avoidedLines.value = this.neededLines.value = "";
      this.baseline.value = undefined;
    });
    this.solving = new Search(engine, "solve", () =>
      this.about({
        ...this.limits.value,
        any: this.takesAny.value,
        metric: this.metric.value,
        avoid_rules: this.avoidedRules.value ?? [],
        kept: this.keptSolution.value,
      }),
    );
    this.position = new Query(engine, "position", () =>
      this.about({ moves: mode.value === "play" ? this.moves.value : NO_MOVES }),
    );
    this.film = new Query(engine, "film", () => {
      const { moves = NO_MOVES, board } = this.solving.solution.value ?? {};
      return moves.length > 0 || board ? this.about({ moves, board }, "watch") : undefined;
    });
    this.analysis = new Query(engine, "analyse", () =>
      this.hasMoves.value
        ? this.about({ ...this.limits.value, needs: this.wantsNeeds.value }, "analyse")
        : undefined,
    );
    this.comparison = new Comparison(engine, "check", () => {
      const baseline = this.baseline.value?.text;
      if (baseline === undefined || !this.isChecking.value) return undefined;
      return { ...this.wholeFile.value, ...this.limits.value, baseline };
    });
    this.isBoardLate = delayed(() => this.reading.isWaiting.value || this.position.isWaiting.value);
    this.isFilmLate = delayed(() => this.awaitsFilm.value);
  }

  /** A question about the level. Undefined if there is no level, or the mode is not `onlyIn`. */
  about<Fields>(fields: Fields, onlyIn?: Mode): (OfLevel & Seeded & Fields) | undefined {
    const subject = this.subject.value;
    return subject && (!onlyIn || mode.value === onlyIn) ? { ...subject, ...fields } : undefined;
  }

  setMoves(moves: string[]): void {
    this.file.change({ moves: { ...this.file.work.value.moves, [this.level.value]: moves } });
  }

  /** Chooses a level of the text that has just been changed, once its levels have been read. */
  chooseOnceRead(level: number): void {
    this.#wantedLevel = level;
    this.#rearrangements.value++;
  }

  toggleAvoidedRule(line: number): void {
    const lines = this.avoidedRules.value ?? [];
    const others = lines.filter((each) => each !== line);
    this.avoidedLines.value = (lines.includes(line) ? others : [...others, line]).join(" ");
  }

  #trackRules(): void {
    let before = this.file.text.value;
    this.file.text.subscribe((text) => {
      for (const lines of [this.avoidedLines, this.neededLines])
        lines.value = followLines(lines.value, before, text);
      before = text;
    });
  }

  #trackLevels(): void {
    let [played, kept] = [new LevelTracker(), new LevelTracker()];
    this.library.openings.subscribe(
      () => ([played, kept] = [new LevelTracker(), new LevelTracker()]),
    );
    effect(() => {
      const read = this.reading.answer.value;
      if (!read) return;
      const { level, moves, solutions, levels } = this.file.work.value;
      const isTruncated = read.problems.some(({ fatal }) => fatal);
      const numbering = {
        ...played.follow({ level, moves, levels }, read.levels, isTruncated),
        solutions: kept.follow({ level, moves: solutions, levels }, read.levels, isTruncated).moves,
      };
      numbering.level = this.#wantedLevel ?? numbering.level;
      this.#wantedLevel = undefined;
      if (!areEqual(numbering, { level, moves, levels, solutions })) this.file.adjust(numbering);
    });
  }
}
