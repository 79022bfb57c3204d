import { batch, computed, signal } from "@preact/signals";
import type { Cell, Gesture, Heading } from "../engine/protocol";
import { Query } from "../engine/query";
import { Search } from "../engine/search";
import { beside, clamped, headingOf, sameCell } from "./cells";
import { TaskQueue } from "./task-queue";
import type { Workbench } from "./workbench";

/** A win from the start of the level: `played` moves, and then the advice that was given there. */
interface Plan {
  moves: string[];
  played: number;
  isOptimal: boolean;
}

/** TaskQueue keys and touches into gestures. What those mean is for the engine to say. */
export class Player {
  readonly isHolding = signal(false);
  readonly wantsHint = signal(false);
  readonly refusal = signal("");

  readonly #bench: Workbench;
  readonly #cursor = signal<Cell>();
  readonly #advice: Search<"advise">;
  readonly #pointer: Query<"point">;
  readonly #tasks: TaskQueue;
  /** For undo, which also takes back a restart. */
  readonly #beforeRestarts = signal<string[][]>([]);
  /** The advice that has been given for this text and level. */
  readonly #advised = signal<Plan[]>([]);

  readonly #shown = computed(() => this.#bench.position.latest.value?.answer);
  /** The one in view, which may be a move or an edit behind. */
  readonly game = computed(() => this.#shown.value?.game ?? undefined);
  readonly currentGame = computed(() => this.#bench.position.answer.value?.game ?? undefined);
  readonly #focus = computed(
    () => this.#shown.value?.scene.frames.at(-1)?.focus ?? { row: 0, col: 0 },
  );
  readonly cursor = computed(() => this.#within(this.#cursor.value ?? this.#focus.value));
  readonly canUndo = computed(
    () => this.#bench.moves.value.length + this.#beforeRestarts.value.length > 0,
  );

  readonly isUnsolvable = computed(
    () => this.#bench.solving.answer.value?.verdict === "unsolvable",
  );

  /** The search for the best way on. */
  readonly outlook = computed(() =>
    this.currentGame.value?.moves.length === 0 ? this.#bench.solving : this.#advice,
  );
  /**
   * The shortest known win that starts with the moves played. Hints never take a longer way, so
   * each comes nearer to the end, also where no solution is proved shortest.
   */
  readonly #plan = computed(() => {
    const played = this.currentGame.value?.moves;
    if (!played) return undefined;
    const { moves = [], verdict } = this.#bench.solving.solution.value ?? {};
    return [{ moves, played: 0, isOptimal: verdict === "optimal" }, ...this.#advised.value]
      .filter((plan) => plan.played <= played.length && played.length < plan.moves.length)
      .filter((plan) => played.every((move, i) => move === plan.moves[i]))
      .sort(
        (a, b) => Number(b.isOptimal) - Number(a.isOptimal) || a.moves.length - b.moves.length,
      )[0];
  });
  /** The moves that win from here. A slow or stopped search gives way to what is known already. */
  readonly continuation = computed(() => {
    const [search, played] = [this.outlook.value, this.currentGame.value?.moves];
    if (!played || (search.isWaiting.value && !search.isSlow.value)) return undefined;
    const found = search.best.value;
    if (found?.verdict === "optimal") return found.moves;
    return [found?.moves ?? [], this.#plan.value?.moves.slice(played.length) ?? []]
      .filter((moves) => moves.length > 0)
      .sort((a, b) => a.length - b.length)[0];
  });
  readonly hint = computed(() => (this.wantsHint.value ? this.continuation.value?.[0] : undefined));
  readonly hintGesture = computed(() => this.#pointer.answer.value?.gesture ?? undefined);

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#tasks = new TaskQueue((error) => bench.library.showError(error));
    this.#advice = new Search(bench.engine, "advise", () => {
      const game = this.currentGame.value;
      if (game?.status !== "playing" || game.moves.length === 0) return undefined;
      const { moves: plan, isOptimal } = this.#plan.value ?? {};
      const known = isOptimal ? { best: plan } : { plan };
      return bench.about({ ...bench.limits.value, moves: game.moves, ...known }, "play");
    });
    this.#pointer = new Query(bench.engine, "point", () => {
      const [move, game] = [this.hint.value, this.currentGame.value];
      return move && game ? bench.about({ moves: game.moves, move }, "play") : undefined;
    });
    bench.subject.subscribe(() => (this.#advised.value = []));
    bench.visit.subscribe(() => {
      this.#beforeRestarts.value = [];
      this.#cursor.value = undefined;
      this.#clear();
    });
  }

  /** An arrow key. */
  steer(heading: Heading): void {
    this.#tasks.add(async () => {
      const cursor = this.cursor.value;
      if (this.game.value?.has_cursor && !this.isHolding.value)
        this.#cursor.value = beside(cursor, heading);
      else await this.#push(cursor, heading);
    });
  }

  /** The space bar. */
  act(): void {
    this.#tasks.add(() => this.#actOn(this.cursor.value));
  }

  press(gesture: Gesture): void {
    this.#tasks.add(async () => {
      await this.#perform(gesture);
    });
  }

  swipe(from: Cell, heading: Heading): void {
    this.#tasks.add(() => this.#push(from, heading));
  }

  tap(cell: Cell): void {
    this.#tasks.add(async () => {
      const hasCursor = this.game.value?.has_cursor;
      const from = hasCursor ? this.cursor.value : this.#focus.value;
      const heading = headingOf(cell.col - from.col, cell.row - from.row);
      const pushes = hasCursor
        ? this.isHolding.value && sameCell(cell, beside(from, heading))
        : !sameCell(cell, from);
      if (pushes) return this.#push(from, heading);
      if (!sameCell(cell, from)) this.isHolding.value = false;
      return this.#actOn(cell);
    });
  }

  undo(): void {
    this.#tasks.add(() => {
      const moves = this.currentGame.value?.moves ?? this.#bench.moves.value;
      const earlier = this.#beforeRestarts.value;
      if (moves.length === 0) this.#beforeRestarts.value = earlier.slice(0, -1);
      this.#goTo(moves.length > 0 ? moves.slice(0, -1) : (earlier.at(-1) ?? []));
    });
  }

  /** Starts again, from these moves if any. */
  restart(moves: string[] = []): void {
    this.#tasks.add(() => {
      const played = this.#bench.moves.value;
      if (played.length > 0) this.#beforeRestarts.value = [...this.#beforeRestarts.value, played];
      this.#goTo(moves);
    });
  }

  /** Shows the next move, or plays it if it is shown. */
  askForHint(): void {
    this.#tasks.add(() => {
      const [hint, game] = [this.hint.value, this.currentGame.value];
      if (hint && game) this.#goTo([...game.moves, hint]);
      else this.wantsHint.value = true;
    });
  }

  async #push(from: Cell, heading: Heading): Promise<void> {
    this.isHolding.value = false;
    const isMade =
      (await this.#perform({ type: "direction", heading, ...from })) && !this.refusal.value;
    this.#cursor.value = isMade ? beside(from, heading) : from;
  }

  /** An action that is no move picks up what is under the cursor. */
  async #actOn(cell: Cell): Promise<void> {
    this.#cursor.value = cell;
    const isMove = await this.#perform({ type: "action", ...cell });
    const { has_cursor = false, status } = this.game.value ?? {};
    this.isHolding.value = !isMove && has_cursor && status === "playing" && !this.isHolding.value;
  }

  /** Returns whether the gesture stands for a move, legal or not. */
  async #perform(gesture: Gesture): Promise<boolean> {
    const subject = this.#bench.subject.value;
    if (!subject || !this.#bench.hasMoves.value) return false;
    const { moves, refusal } = await this.#bench.engine.ask("gesture", {
      ...subject,
      ...gesture,
      moves: this.#bench.moves.value,
    });
    if (subject !== this.#bench.subject.value) return false;
    if (moves) this.#goTo(moves);
    this.refusal.value = refusal ?? "";
    return Boolean(moves ?? refusal);
  }

  #goTo(moves: string[]): void {
    batch(() => {
      this.#rememberAdvice();
      this.#bench.setMoves(moves);
      this.#clear();
    });
  }

  #rememberAdvice(): void {
    const [played, continuation, plan] = [
      this.currentGame.value?.moves,
      this.continuation.value,
      this.#plan.value,
    ];
    if (!played || !continuation || plan?.isOptimal) return;
    const moves = [...played, ...continuation];
    const isOptimal = this.outlook.value.answer.value?.verdict === "optimal";
    if (isOptimal || !plan || moves.length < plan.moves.length)
      this.#advised.value = [...this.#advised.value, { moves, played: played.length, isOptimal }];
  }

  #clear(): void {
    this.isHolding.value = this.wantsHint.value = false;
    this.refusal.value = "";
  }

  #within(cell: Cell): Cell {
    return clamped(cell, this.#shown.value?.scene ?? { rows: 1, cols: 1 });
  }
}
