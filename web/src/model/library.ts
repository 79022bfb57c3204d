import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import { workIn } from "../store/link";
import { mode } from "../store/preferences";
import { Shelf, type Draft } from "../store/shelf";
import { newWork, type Work } from "../store/work";
import { reasonOf, sentence } from "../words";

const MOST_FILE_BYTES = 256 << 20;

/** The file in hand, and the ways to take up another. None of them loses one. */
export class Library {
  readonly shelf = new Shelf();
  readonly draft: Signal<Draft>;
  /** Changes when another file is taken up. */
  readonly openings = signal(0);
  readonly notice = signal("");

  readonly work = computed(() => this.draft.value.work);
  readonly text = computed(() => this.work.value.text);
  readonly kind = computed(() => this.work.value.kind);

  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
    const { name = "", text = "" } = EXAMPLES[0] ?? {};
    const drafts = this.shelf.drafts();
    // Each tab comes back to its own file.
    this.draft = signal(
      drafts.find(({ id }) => id === history.state) ??
        drafts[0] ??
        this.shelf.add(newWork(name, text)),
    );
    this.#hold(this.draft.value);
  }

  change(changes: Partial<Work>): void {
    this.#hold(this.shelf.update(this.draft.value, { ...this.work.value, ...changes }));
  }

  resume(draft: Draft): void {
    batch(() => {
      this.#hold(this.shelf.update(draft, draft.work));
      this.openings.value++;
      this.notice.value = "";
    });
  }

  /** A file that is on the shelf already is taken from there, with its moves but not its kind. */
  open(name: string, text: string): void {
    const work = newWork(name, text);
    const known = this.shelf
      .drafts()
      .find((draft) => draft.work.name === name && draft.work.text === work.text);
    batch(() => {
      this.resume(known ?? this.shelf.add(work));
      if (this.kind.value) this.change({ kind: "" });
    });
  }

  async openFile(file: File): Promise<void> {
    try {
      if (file.size > MOST_FILE_BYTES) throw new Error("it is too large, expected at most 256 MiB");
      const { text } = await this.#engine.ask("decode", {
        file: new Uint8Array(await file.arrayBuffer()),
      });
      this.open(file.name, text);
    } catch (error) {
      this.complain(`could not open ${file.name}: ${reasonOf(error)}`);
    }
  }

  async openLink(fragment: string): Promise<void> {
    try {
      const work = await workIn(fragment);
      const known = this.shelf
        .drafts()
        .find((draft) => JSON.stringify(draft.work) === JSON.stringify(work));
      batch(() => {
        this.resume(known ?? this.shelf.add(work));
        mode.value = work.moves[work.level]?.length ? "play" : "watch";
      });
    } catch (error) {
      this.complain(error);
    }
  }

  complain(error: unknown): void {
    this.notice.value = sentence(reasonOf(error));
  }

  #hold(draft: Draft): void {
    if (history.state !== draft.id) history.replaceState(draft.id, "");
    this.draft.value = draft;
  }
}
