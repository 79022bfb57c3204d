import { batch, computed, signal } from "@preact/signals";
import type { OfLevel, Revision } from "../engine/protocol";
import { reasonOf, sentence, withoutExtension } from "../words";
import { withEndingOf } from "./line-ends";
import { TaskQueue } from "./task-queue";
import type { Workbench } from "./workbench";

interface Change {
  before: string;
  after: string;
  /** The level that was chosen when it was made. */
  level: number;
  movesLevels: boolean;
  /** Changes of one group are undone together, as the cells of a drag are. */
  group: object;
}

interface Options {
  group?: object;
  /** For a change to the order of the levels, the number of the one to choose afterwards. */
  thenChoose?: number;
}

/** Makes the changes to the text that are not typed, through the engine, and undoes them. */
export class Reviser {
  readonly refusal = signal("");

  readonly #bench: Workbench;
  readonly #tasks = new TaskQueue(
    (error) => (this.refusal.value = sentence(`not done: ${reasonOf(error)}`)),
  );
  readonly #history = signal<{ changes: Change[]; text: string }>({ changes: [], text: "" });

  /** There are none after typing. The editor's own undo then applies, and it covers these too. */
  readonly #changes = computed(() => {
    const { changes, text } = this.#history.value;
    return text === this.#bench.file.text.value ? changes : [];
  });
  /** Level numbers mean other levels before a rearrangement, so undo does not look past one. */
  readonly #lastInLevel = computed(() => {
    const level = this.#bench.level.value;
    const last = this.#changes.value.findLast((each) => each.movesLevels || each.level === level);
    return last?.movesLevels ? undefined : last;
  });
  readonly #lastMove = computed(() => {
    const last = this.#changes.value.at(-1);
    return last?.movesLevels && last.after === this.#bench.file.text.value ? last : undefined;
  });

  readonly canUndoInLevel = computed(() => this.#lastInLevel.value !== undefined);
  readonly canUndoArrangement = computed(() => this.#lastMove.value !== undefined);

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.visit.subscribe(() => (this.refusal.value = ""));
  }

  /** `ask` is called once the earlier changes are made. The promise says when this one is over. */
  revise(ask: (level: OfLevel) => Promise<Revision>, options: Options = {}): Promise<void> {
    const { library, file } = this.#bench;
    const { group = {}, thenChoose } = options;
    const [level, subject] = [this.#bench.level.value, library.subjects.value];
    return this.#tasks.add(async () => {
      if (subject !== library.subjects.value) return;
      const [{ name, kind }, text] = [file.work.value, file.text.value];
      const { text: revised, in_place, unpainted } = await ask({ file: text, kind, level });
      // A copy starts as the unchanged levels, so that its first change can be undone too.
      const before = in_place ? text : unpainted;
      const after = withEndingOf(before, revised);
      if (file.text.value !== text || subject !== library.subjects.value) return;
      batch(() => {
        this.refusal.value = "";
        if (after === before) {
          // Two levels that have changed places may be alike.
          if (thenChoose) file.change({ level: thenChoose });
          return;
        }
        if (!in_place) {
          library.openCopy(`${withoutExtension(name)}-painted.toml`, before);
          library.notice.value = `You are changing a copy, as a level file. ${name} is unchanged.`;
        }
        this.#record({ before, after, level, movesLevels: thenChoose !== undefined, group });
        file.edit(after);
        if (thenChoose) this.#bench.chooseOnceRead(thenChoose);
      });
    });
  }

  /** Takes back the last change to the chosen level, and leaves the other levels as they are. */
  undoInLevel(): void {
    const { engine, file } = this.#bench;
    void this.#tasks.add(async () => {
      const [change, text] = [this.#lastInLevel.value, file.text.value];
      if (!change) return;
      const { before, after, level } = change;
      const question = {
        file: text,
        kind: file.kind.value,
        level,
        with: before,
        with_level: level,
      };
      if (after === text) {
        this.#takeBack(change, before);
        return;
      }
      const { text: restored, in_place } = await engine.ask("substitute", question);
      if (!in_place)
        throw new Error("use the undo of the text, since other levels have changed too");
      if (file.text.value === text) this.#takeBack(change, withEndingOf(text, restored));
    });
  }

  undoArrangement(): void {
    void this.#tasks.add(() => {
      const change = this.#lastMove.value;
      if (!change) return;
      this.#takeBack(change, change.before);
      this.#bench.chooseOnceRead(change.level);
    });
  }

  #record(change: Change): void {
    const changes = this.#changes.value;
    const last = changes.at(-1);
    this.#history.value = {
      changes:
        last?.group === change.group
          ? changes.with(-1, { ...last, after: change.after })
          : [...changes, change],
      text: change.after,
    };
  }

  #takeBack(change: Change, text: string): void {
    batch(() => {
      this.#history.value = {
        changes: this.#changes.value.filter((each) => each !== change),
        text,
      };
      this.#bench.file.edit(text);
    });
  }
}
