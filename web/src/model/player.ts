import { batch, computed, signal } from "@preact/signals";
import type { Input, PlayState } from "../engine/protocol";
import { Hints } from "./hints";
import { TaskQueue } from "./task-queue";
import type { Workbench } from "./workbench";

const NEW_GAME = { abandoned: [], cursor: null, holding: false };

/** Sends keys and touches to the engine, and keeps the state that it returns. */
export class Player {
  readonly hints: Hints;
  /** The moves are left out, because they are stored with the file. */
  readonly state = signal<Omit<PlayState, "moves">>(NEW_GAME);
  readonly refusal = signal("");

  readonly #bench: Workbench;
  readonly #tasks: TaskQueue;
  /** Cancels the running input when the text, the level or the seed changes. */
  #controller = new AbortController();
  /** The `position` questions that were asked because a move was made. */
  readonly #afterMove = new WeakSet();

  /** The game in view, which may be a move or an edit behind. */
  readonly game = computed(() => this.#bench.position.latest.value?.answer?.game ?? undefined);
  readonly currentGame = computed(() => this.#bench.position.answer.value?.game ?? undefined);
  /** Whether the position in view was reached by a move, and not by undo, restart or loading. */
  readonly showsNewMove = computed(() => {
    const question = this.#bench.position.latest.value?.question;
    return question !== undefined && this.#afterMove.has(question);
  });
  readonly canUndo = computed(
    () => (this.game.value?.moves.length ?? 0) + this.state.value.abandoned.length > 0,
  );

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.hints = new Hints(bench);
    this.#tasks = new TaskQueue((error) => bench.library.showError(error));
    bench.subject.subscribe(() => {
      this.#controller.abort();
      this.#controller = new AbortController();
    });
    bench.visit.subscribe(() => {
      this.state.value = NEW_GAME;
      this.refusal.value = "";
    });
  }

  send(input: Input): void {
    void this.#tasks.add(() => this.#apply(input));
  }

  /** Restarts, so that undo can bring the present game back, and loads these moves. */
  startFrom(moves: string[], onLoaded: () => void): void {
    void this.#tasks.add(async () => {
      const subject = this.#bench.subject.value;
      await this.#apply({ type: "restart" });
      if (subject !== this.#bench.subject.value) return;
      this.#setMoves(moves, false);
      onLoaded();
    });
  }

  /** Shows the next move, or plays it if it is shown. */
  askForHint(): void {
    void this.#tasks.add(() => {
      const [move, game] = [this.hints.move.value, this.currentGame.value];
      if (!move || !game) {
        this.hints.isWanted.value = true;
        return;
      }
      batch(() => {
        this.state.value = { ...this.state.value, holding: false };
        this.refusal.value = "";
        this.#setMoves([...game.moves, move], true);
      });
    });
  }

  async #apply(input: Input): Promise<void> {
    const bench = this.#bench;
    const question = bench.about({ ...this.state.value, moves: bench.moves.value, ...input });
    if (!question || !bench.hasMoves.value) return;
    const { signal: cancellation } = this.#controller;
    try {
      const { moves, changed, refusal, ...state } = await bench.engine.ask("input", question, {
        signal: cancellation,
      });
      batch(() => {
        this.state.value = state;
        this.refusal.value = refusal ?? "";
        if (changed) this.#setMoves(moves, input.type !== "undo" && input.type !== "restart");
      });
    } catch (error) {
      if (!cancellation.aborted) throw error;
    }
  }

  #setMoves(moves: string[], isNewMove: boolean): void {
    batch(() => {
      this.hints.leavePosition();
      this.#bench.setMoves(moves);
      const question = this.#bench.position.question.value;
      if (question && isNewMove) this.#afterMove.add(question);
    });
  }
}
