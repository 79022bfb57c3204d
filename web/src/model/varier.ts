import { batch, computed, signal } from "@preact/signals";
import type { Cell, Variation, Variations } from "../engine/protocol";
import { Query } from "../engine/query";
import { CORES } from "../engine/worker-pool";
import { reasonOf } from "../words";
import { sameCell } from "./cells";
import type { Reviser } from "./reviser";
import type { Workbench } from "./workbench";

const MOST_SHOWN = 12;
const EACH_WORKER_KEEPS = 6;

/** Searches for variations of the chosen level, with another seed on each core. */
export class Varier {
  readonly frame: Query<"frame">;
  readonly locked = signal<Cell[]>([]);
  readonly length = signal("");
  readonly isUnique = signal(false);
  readonly isTidy = signal(false);

  readonly failure = signal("");
  readonly #search = signal<AbortController>();
  readonly #reports = signal<Variations[]>([]);
  readonly #bench: Workbench;
  readonly #reviser: Reviser;
  #seeds = 0;

  readonly #lastTaken = signal<{ digest: string; text: string }>();

  /** The digest of the variation that was taken, until the text changes again. */
  readonly taken = computed(() => {
    const { digest, text } = this.#lastTaken.value ?? {};
    return text === this.#bench.file.text.value ? digest : undefined;
  });
  readonly isRunning = computed(() => this.#search.value !== undefined);
  readonly hasRun = computed(() => this.#reports.value.length > 0);
  readonly candidates = computed(() =>
    this.#reports.value.reduce((sum, { candidates }) => sum + candidates, 0),
  );
  readonly seconds = computed(() =>
    Math.max(0, ...this.#reports.value.map((each) => each.seconds)),
  );
  /** The longest par first. Two workers may find the same level, or one with the same solution. */
  readonly variations = computed(() => {
    const all = this.#reports.value.flatMap(({ levels }) => levels);
    return [...new Map(all.map((each) => [each.moves.join() || each.digest, each])).values()]
      .sort((a, b) => b.par - a.par || b.actions - a.actions)
      .slice(0, MOST_SHOWN);
  });

  constructor(bench: Workbench, reviser: Reviser) {
    this.#bench = bench;
    this.#reviser = reviser;
    this.frame = new Query(bench.engine, "frame", () => bench.about({}, "vary"));
    bench.visit.subscribe(() => (this.locked.value = []));
    // A par holds only for the rules under which it was proved.
    computed(() => `${bench.visit.value} ${bench.gameRules.value}`).subscribe(() => this.#reset());
  }

  isLocked(cell: Cell): boolean {
    return this.locked.value.some((each) => sameCell(each, cell));
  }

  setLocked(cell: Cell, isLocked: boolean): void {
    const others = this.locked.value.filter((each) => !sameCell(each, cell));
    this.locked.value = isLocked ? [...others, cell] : others;
  }

  start(): void {
    this.#reset();
    const { engine, limits, position, isScripted } = this.#bench;
    const { rows = 0, cols = 0 } = position.latest.value?.answer?.scene ?? {};
    const lines = isScripted.value ? (this.#bench.neededLines.value.match(/[^\s,]+/g) ?? []) : [];
    const question = this.#bench.about({
      seconds: limits.value.seconds,
      megabytes: Math.ceil((limits.value.megabytes ?? 0) / CORES),
      count: EACH_WORKER_KEEPS,
      locked: this.locked.value.filter(({ row, col }) => row < rows && col < cols),
      length: this.length.value.trim(),
      must_use: lines.map(Number),
      unique: this.isUnique.value,
      tidy: this.isTidy.value,
    });
    if (!question) return;
    if (!lines.every((line) => /^\d{1,9}$/.test(line))) {
      this.failure.value = "a rule is named by the number of its line";
      return;
    }
    const search = (this.#search.value = new AbortController());
    const nothing = { levels: [], candidates: 0, seconds: 0 };
    this.#reports.value = Array<Variations>(CORES).fill(nothing);
    const searches = this.#reports.value.map(async (_, worker) => {
      const hear = (report: Variations): void =>
        void (this.#reports.value = this.#reports.value.with(worker, report));
      const seed = String(this.#seeds++);
      hear(
        await engine.ask(
          "vary",
          { ...question, seed },
          { signal: search.signal, onProgress: hear },
        ),
      );
    });
    void Promise.all(searches)
      .catch((error: unknown) => {
        if (!search.signal.aborted) this.failure.value = reasonOf(error);
      })
      .finally(() => search.signal.aborted || this.stop());
  }

  stop(): void {
    this.#search.value?.abort();
    this.#search.value = undefined;
  }

  async take({ text, digest }: Variation): Promise<void> {
    const { engine, file } = this.#bench;
    await this.#reviser.revise((level) => engine.ask("substitute", { ...level, with: text }));
    if (!this.#reviser.refusal.value) this.#lastTaken.value = { digest, text: file.text.value };
  }

  #reset(): void {
    batch(() => {
      this.stop();
      this.#reports.value = [];
      this.failure.value = "";
    });
  }
}
