import { signal } from "@preact/signals";
import { counted, reasonOf, sentence } from "../words";
import type { Player } from "./player";
import type { Reviser } from "./reviser";
import type { Workbench } from "./workbench";

const MOST_SECONDS_TO_SHORTEN = 5;

/** What a designer can do with moves that have won. */
export class OwnSolution {
  /** What the last action came to, or is doing. */
  readonly report = signal("");

  readonly #bench: Workbench;
  readonly #player: Player;
  readonly #reviser: Reviser;
  #controller = new AbortController();

  constructor(bench: Workbench, player: Player, reviser: Reviser) {
    this.#bench = bench;
    this.#player = player;
    this.#reviser = reviser;
    for (const source of [bench.visit, bench.moves]) source.subscribe(() => this.#cancel());
  }

  /** They are stored with the file. A pack that stores solutions gets them in its text too. */
  keep(moves: string[]): void {
    const { engine, file, level } = this.#bench;
    const seed = this.#bench.subject.value?.seed;
    file.change({ solutions: { ...file.work.value.solutions, [level.value]: moves } });
    void this.#reviser
      .revise((now) => engine.ask("keep", { ...now, seed, moves }))
      .then(() => (this.report.value = `Your ${counted(moves.length, "move")} are kept.`));
  }

  /** The shorter moves take the place of those played, and undo brings those back. */
  async shorten(moves: string[]): Promise<void> {
    const { engine, limits } = this.#bench;
    const seconds = Math.min(limits.value.seconds ?? Infinity, MOST_SECONDS_TO_SHORTEN);
    const question = this.#bench.about({ ...limits.value, seconds, improve: moves });
    if (!question) return;
    this.#cancel();
    const { signal: cancellation } = this.#controller;
    this.report.value = "Looking for a shorter way…";
    try {
      const found = await engine.ask("solve", question, { signal: cancellation });
      const isBest = found.verdict === "optimal";
      if (found.moves.length >= moves.length) {
        this.report.value = isBest ? "No solution is shorter." : "No shorter way was found.";
        return;
      }
      const change = `Shortened from ${moves.length} to ${counted(found.moves.length, "move")}`;
      this.#player.startFrom(found.moves, () => {
        this.report.value = `${change}${isBest ? ", which is par" : ""}.`;
      });
    } catch (error) {
      if (!cancellation.aborted) this.report.value = sentence(reasonOf(error));
    }
  }

  #cancel(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.report.value = "";
  }
}
