import { batch, computed, signal } from "@preact/signals";
import type { Cell, Heading, OfLevel, Revision } from "../engine/protocol";
import { Query } from "../engine/query";
import { reasonOf, sentence, withoutExtension } from "../words";
import { withEndingOf } from "./line-ends";
import { TaskQueue } from "./task-queue";
import type { Workbench } from "./workbench";

/** Sends strokes to the engine, which returns the file's new text. */
export class Painter {
  readonly palette: Query<"palette">;
  readonly brushName = signal("");
  readonly refusal = signal("");

  readonly #bench: Workbench;
  readonly #tasks = new TaskQueue(
    (error) => (this.refusal.value = sentence(`not done: ${reasonOf(error)}`)),
  );
  readonly #strokes = signal<{ before: string; after: string; drag: number }[]>([]);
  #drags = 0;

  readonly brush = computed(() => {
    const brushes = this.palette.latest.value?.answer?.brushes ?? [];
    return brushes.find(({ name }) => name === this.brushName.value) ?? brushes[0];
  });
  /** False after typing. The editor's own undo then applies, and it covers strokes too. */
  readonly canUndo = computed(
    () => this.#strokes.value.at(-1)?.after === this.#bench.file.text.value,
  );

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.palette = new Query(bench.engine, "palette", () => bench.about({}, "paint"));
    bench.library.openings.subscribe(() => (this.refusal.value = ""));
  }

  /** All the cells of one drag are one stroke to undo. */
  paint(cell: Cell, heading: Heading, continuesDrag = false): void {
    const brush = this.brush.value?.name;
    if (!brush) return;
    if (!continuesDrag) this.#drags++;
    this.#revise((level) => this.#bench.engine.ask("paint", { ...level, ...cell, brush, heading }));
  }

  grow(moreRows: number, moreCols: number): void {
    const { engine } = this.#bench;
    this.#drags++;
    this.#revise(async (level) => {
      const { rows, cols } = await engine.ask("palette", level);
      return engine.ask("resize", { ...level, rows: rows + moreRows, cols: cols + moreCols });
    });
  }

  undo(): void {
    this.#tasks.add(() => {
      const stroke = this.#strokes.value.at(-1);
      if (!stroke || !this.canUndo.value) return;
      this.#strokes.value = this.#strokes.value.slice(0, -1);
      this.#bench.file.edit(stroke.before);
    });
  }

  #revise(ask: (level: OfLevel) => Promise<Revision>): void {
    const { library, file } = this.#bench;
    const [level, drag] = [this.#bench.level.value, this.#drags];
    this.#tasks.add(async () => {
      const [{ name, kind }, text] = [file.work.value, file.text.value];
      const { text: revised, in_place, unpainted } = await ask({ file: text, kind, level });
      // A copy starts as the unpainted levels, so that its first stroke can be undone too.
      const before = in_place ? text : unpainted;
      const after = withEndingOf(before, revised);
      if (file.text.value !== text) return;
      batch(() => {
        this.refusal.value = "";
        if (after === before) return;
        if (!in_place) {
          library.open(`${withoutExtension(name)}-painted.toml`, before);
          library.notice.value = `You are painting on a copy, as a level file. ${name} is unchanged.`;
        }
        const strokes = this.#strokes.value;
        const last = strokes.at(-1);
        this.#strokes.value =
          last?.drag === drag && last.after === before
            ? [...strokes.slice(0, -1), { ...last, after }]
            : [...strokes, { before, after, drag }];
        file.adjust({ level });
        file.edit(after);
      });
    });
  }
}
