import { computed, signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { Limits, OfLevel } from "../engine/protocol";
import { Query } from "../engine/query";
import { megabytes, mode, seconds, type Mode } from "../store/preferences";
import { Library } from "./library";

const NO_MOVES: string[] = [];

/** What the engine has to say about the file in hand. Each query follows from those above it. */
export class Workbench {
  readonly engine: Engine;
  readonly library: Library;
  readonly wantsNeeds = signal(false);

  readonly reading: Query<"read">;
  readonly solving: Query<"solve">;
  readonly position: Query<"position">;
  readonly film: Query<"film">;
  readonly analysis: Query<"analyse">;

  /** The chosen level, or the last if there are fewer. One beyond a mistake stays chosen. */
  readonly level = computed(() => {
    const { level } = this.library.work.value;
    const read = this.reading.answer.value;
    return read && !read.problems.some(({ fatal }) => fatal)
      ? Math.min(level, read.levels.length)
      : level;
  });

  /** That level, while it is known to be whole. */
  readonly subject = computed((): (OfLevel & { file: string }) | undefined => {
    const level = this.level.value;
    if (level > (this.reading.answer.value?.levels.length ?? 0)) return undefined;
    return { file: this.library.text.value, kind: this.library.kind.value, level };
  });

  /** Changes when the user turns to another level or file. */
  readonly visit = computed(() => `${this.library.openings.value} ${this.level.value}`);
  readonly hasMoves = computed(
    () => this.reading.latest.value?.answer?.levels[this.level.value - 1]?.has_moves ?? true,
  );
  readonly moves = computed(() => this.library.work.value.moves[this.level.value] ?? NO_MOVES);
  readonly limits = computed((): Limits => ({
    seconds: seconds.value,
    megabytes: megabytes.value,
  }));

  constructor(engine: Engine) {
    this.engine = engine;
    this.library = new Library(engine);
    this.reading = new Query(engine, "read", () => ({
      file: this.library.text.value,
      kind: this.library.kind.value,
    }));
    // Or the next mistake would bring back a level that has gone.
    this.reading.answer.subscribe(() => {
      const level = this.level.peek();
      if (level > 0 && level !== this.library.work.peek().level) this.library.change({ level });
    });
    this.solving = new Query(engine, "solve", () => this.about(this.limits.value));
    this.position = new Query(engine, "position", () =>
      this.about({ moves: mode.value === "play" ? this.moves.value : NO_MOVES }),
    );
    this.film = new Query(engine, "film", () => {
      const { moves = NO_MOVES, board } = this.solving.answer.value ?? {};
      return moves.length > 0 || board ? this.about({ moves, board }, "watch") : undefined;
    });
    this.analysis = new Query(engine, "analyse", () =>
      this.hasMoves.value
        ? this.about({ ...this.limits.value, needs: this.wantsNeeds.value }, "analyse")
        : undefined,
    );
  }

  /** A question about the level, if there is one and the mode calls for it. */
  about<Fields>(fields: Fields, onlyIn?: Mode): (OfLevel & Fields) | undefined {
    const subject = this.subject.value;
    return subject && (!onlyIn || mode.value === onlyIn) ? { ...subject, ...fields } : undefined;
  }

  setMoves(moves: string[]): void {
    this.library.change({ moves: { ...this.library.work.value.moves, [this.level.value]: moves } });
  }
}
