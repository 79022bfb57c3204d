import { computed, effect, signal } from "@preact/signals";
import type { Brush, Cell, Heading } from "../engine/protocol";
import { Query } from "../engine/query";
import type { Reviser } from "./reviser";
import type { Workbench } from "./workbench";

interface Stroke {
  cell: Cell;
  brush: Brush;
}

/** Sends strokes to the engine, which returns the file's new text. */
export class Painter {
  readonly palette: Query<"palette">;
  readonly brushName = signal("");
  readonly showsExtraBrushes = signal(false);
  readonly isDragging = signal(false);
  /** The strokes that the board does not show yet. A large game takes a while to read again. */
  readonly pending = signal<Stroke[]>([]);

  readonly #bench: Workbench;
  readonly #reviser: Reviser;
  readonly #unanswered = signal(0);
  #drag = {};

  readonly #allBrushes = computed(() => this.palette.latest.value?.answer?.brushes ?? []);
  readonly hasExtraBrushes = computed(() => this.#allBrushes.value.some((each) => each.is_extra));
  readonly brushes = computed(() =>
    this.#allBrushes.value.filter(({ is_extra }) => this.showsExtraBrushes.value || !is_extra),
  );
  readonly brush = computed(() => {
    const brushes = this.brushes.value;
    return brushes.find(({ name }) => name === this.brushName.value) ?? brushes[0];
  });

  constructor(bench: Workbench, reviser: Reviser) {
    this.#bench = bench;
    this.#reviser = reviser;
    this.palette = new Query(bench.engine, "palette", () => bench.about({}, "paint"));
    effect(() => {
      const isWaiting = [bench.reading, this.palette].some((query) => query.isWaiting.value);
      if (this.#unanswered.value === 0 && !isWaiting) this.pending.value = [];
    });
  }

  /** All the cells of one drag are one stroke to undo. */
  paint(cell: Cell, heading: Heading, continuesDrag = false): void {
    const brush = this.brush.value;
    if (!brush) return;
    if (!continuesDrag) this.#drag = {};
    this.#unanswered.value++;
    if (this.#bench.isScripted.value) this.pending.value = [...this.pending.value, { cell, brush }];
    void this.#reviser
      .revise(
        (level) =>
          this.#bench.engine.ask("paint", { ...level, ...cell, brush: brush.name, heading }),
        { group: this.#drag },
      )
      .then(() => this.#unanswered.value--);
  }

  grow(moreRows: number, moreCols: number): void {
    const { engine } = this.#bench;
    void this.#reviser.revise(async (level) => {
      const { rows, cols } = await engine.ask("palette", level);
      return engine.ask("resize", { ...level, rows: rows + moreRows, cols: cols + moreCols });
    });
  }
}
