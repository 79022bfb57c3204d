import { batch, signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import { contentsOf } from "../store/file-bytes";
import { workIn } from "../store/link";
import { mode } from "../store/preferences";
import { Shelf } from "../store/shelf";
import { areEqual, newWork, type Contents, type Work } from "../store/work";
import { reasonOf, sentence } from "../words";
import { OpenFile } from "./open-file";

const MOST_FILE_BYTES = 256 << 20;

const fileIn = (work: Work): unknown[] => [
  work.name,
  work.text,
  work.encoding,
  work.has_byte_order_mark,
];

/** The file in hand, and the ways to take up another. None of them loses one. */
export class Library {
  readonly shelf = new Shelf();
  readonly file: OpenFile;
  /** Changes when another file is taken up. */
  readonly openings = signal(0);
  readonly notice = signal("");

  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    const drafts = this.shelf.drafts();
    // Each tab comes back to its own file.
    const draft =
      drafts.find(({ id }) => id === history.state) ??
      drafts[0] ??
      this.shelf.put(newWork(EXAMPLES[0] ?? { name: "", text: "" }));
    this.file = new OpenFile(this.shelf, draft, this.notice);
  }

  /** Takes up a file from the shelf, as it is there now. */
  resume(id: string): void {
    const draft = this.shelf.drafts().find((each) => each.id === id);
    if (draft) this.#takeUp(draft.work, id);
  }

  /** A file that is on the shelf already is taken from there, with its moves but not its kind. */
  open(name: string, contents: string | Contents): void {
    const work = newWork({
      name,
      ...(typeof contents === "string" ? { text: contents } : contents),
    });
    const known = this.shelf.drafts().find((draft) => areEqual(fileIn(draft.work), fileIn(work)));
    this.#takeUp(known ? { ...known.work, kind: "" } : work, known?.id);
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > MOST_FILE_BYTES) throw new Error("it is too large, expected at most 256 MiB");
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { exact_text, encoding, warning } = await this.#engine.ask("decode", { file: bytes });
      this.open(file.name, contentsOf(exact_text, encoding));
      if (warning) this.complain(warning);
    } catch (error) {
      this.complain(`could not open ${file.name}: ${reasonOf(error)}`);
    }
  }

  async openLink(fragment: string): Promise<void> {
    try {
      const work = await workIn(fragment);
      const known = this.shelf
        .drafts()
        .find((draft) => areEqual({ ...draft.work, levels: work.levels }, work));
      batch(() => {
        this.#takeUp(work, known?.id);
        mode.value = work.moves[work.level]?.length ? "play" : "watch";
      });
    } catch (error) {
      this.complain(error);
    }
  }

  complain(error: unknown): void {
    this.notice.value = sentence(reasonOf(error));
  }

  #takeUp(work: Work, id?: string): void {
    batch(() => {
      this.file.replace(work, id);
      this.openings.value++;
      this.notice.value = "";
    });
  }
}
