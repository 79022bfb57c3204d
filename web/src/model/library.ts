import { batch, signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import { contentsOf } from "../store/file-bytes";
import { workIn } from "../store/link";
import { mode } from "../store/preferences";
import { DraftStore } from "../store/draft-store";
import { areEqual, newWork, type Contents, type Work } from "../store/work";
import { reasonOf, sentence, withoutExtension } from "../words";
import { OpenFile } from "./open-file";

const MOST_FILE_BYTES = 256 << 20;

const fileIn = (work: Work): unknown[] => [
  work.name,
  work.text,
  work.encoding,
  work.has_byte_order_mark,
];

/** The open file, and the ways to open another. Opening one never discards another. */
export class Library {
  readonly store = new DraftStore();
  readonly file: OpenFile;
  /** Changes when another file is opened. */
  readonly openings = signal(0);
  /** The same, except that a copy is not counted. */
  readonly subjects = signal(0);
  readonly notice = signal("");

  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    const drafts = this.store.drafts();
    // Each tab comes back to its own file.
    const draft =
      drafts.find(({ id }) => id === history.state) ??
      drafts[0] ??
      this.store.put(newWork(EXAMPLES[0] ?? { name: "", text: "" }));
    this.file = new OpenFile(this.store, draft, this.notice);
  }

  /** Opens the version of a file that is stored now. */
  resume(id: string): void {
    const draft = this.store.drafts().find((each) => each.id === id);
    if (draft) this.#switchTo(draft.work, id);
  }

  /** If the same file is stored already, that one is opened. It keeps its moves but not its kind. */
  open(name: string, contents: string | Contents): void {
    const work = newWork({
      name,
      ...(typeof contents === "string" ? { text: contents } : contents),
    });
    const known = this.store.drafts().find((draft) => areEqual(fileIn(draft.work), fileIn(work)));
    this.#switchTo(known ? { ...known.work, kind: "" } : work, known?.id);
  }

  /** Goes on with the same levels in another format. The chosen level and the moves come along. */
  openCopy(name: string, text: string): void {
    const { level, moves, solutions } = this.file.work.value;
    this.#switchTo(newWork({ name, text, level, moves, solutions }), undefined, { isCopy: true });
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > MOST_FILE_BYTES) throw new Error("it is too large, expected at most 256 MiB");
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { exact_text, is_unwrapped, encoding, warning } = await this.#engine.ask("decode", {
        file: bytes,
      });
      this.open(
        is_unwrapped ? `${withoutExtension(file.name)}.txt` : file.name,
        contentsOf(exact_text, encoding),
      );
      if (warning) this.showError(warning);
    } catch (error) {
      this.showError(`could not open ${file.name}: ${reasonOf(error)}`);
    }
  }

  /** A link in the address bar has its own entry in the browser's history already. */
  async openLink(fragment: string, { replacesPage = false } = {}): Promise<void> {
    try {
      const work = await workIn(fragment);
      const known = this.store
        .drafts()
        .find((draft) => areEqual({ ...draft.work, levels: work.levels }, work));
      batch(() => {
        this.#switchTo(work, known?.id, { replacesPage });
        mode.value = work.moves[work.level]?.length ? "play" : "watch";
      });
    } catch (error) {
      this.showError(error);
    }
  }

  showError(error: unknown): void {
    this.notice.value = sentence(reasonOf(error));
  }

  /** The browser's Back button returns to the file before. */
  #switchTo(work: Work, id?: string, { replacesPage = false, isCopy = false } = {}): void {
    if (!replacesPage && id !== history.state) history.pushState(null, "");
    batch(() => {
      this.file.replace(work, id);
      this.openings.value++;
      if (!isCopy) this.subjects.value++;
      this.notice.value = "";
    });
  }
}
