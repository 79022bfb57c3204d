import type { Reviser } from "./reviser";
import type { Workbench } from "./workbench";

/** Adds, copies, moves and deletes levels. Each action is about the chosen level. */
export class Arranger {
  readonly #bench: Workbench;
  readonly #reviser: Reviser;

  constructor(bench: Workbench, reviser: Reviser) {
    this.#bench = bench;
    this.#reviser = reviser;
  }

  add(): void {
    this.#splice(1, 0, () => [null], 1);
  }

  duplicate(): void {
    this.#splice(1, 0, (level) => [level], 1);
  }

  moveEarlier(): void {
    this.#splice(-1, 2, (level) => [level, level - 1], -1);
  }

  moveLater(): void {
    this.#splice(0, 2, (level) => [level + 1, level], 1);
  }

  remove(): void {
    this.#splice(0, 1, () => [], 0);
  }

  /** `offset` and `shift` count from the chosen level. The one at `shift` is chosen afterwards. */
  #splice(
    offset: number,
    removed: number,
    inserted: (level: number) => (number | null)[],
    shift: number,
  ): void {
    const { engine, reading, level } = this.#bench;
    const read = reading.answer.value;
    if (!read) return;
    const file = this.#bench.file.text.value;
    const order = read.levels
      .map((_, index): number | null => index + 1)
      .toSpliced(level.value - 1 + offset, removed, ...inserted(level.value));
    void this.#reviser.revise(
      async (now) => {
        if (now.file !== file) throw new Error("the last change was still being made");
        return engine.ask("arrange", { ...now, order });
      },
      { thenChoose: Math.min(level.value + shift, order.length) },
    );
  }
}
