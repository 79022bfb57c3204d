import { signal } from "@preact/signals";
import * as v from "valibot";
import { load, store, storedKeys } from "./storage";
import { WorkSchema, type Work } from "./work";

const DraftSchema = v.object({ id: v.string(), savedAt: v.number(), work: WorkSchema });
export type Draft = v.InferOutput<typeof DraftSchema>;

const keyOf = (id: string): string => `draft.${id}`;

/** The user's files, each under a key of its own. All tabs share them. */
export class DraftStore {
  /** Counts the changes, whichever tab made them. */
  readonly changes = signal(0);

  /** The drafts that the browser refused to store. They are lost when the page is closed. */
  readonly #unsaved = new Map<string, Draft>();

  constructor() {
    addEventListener("storage", () => this.changes.value++);
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isSaved(draft: Draft): boolean {
    return !this.#unsaved.has(draft.id);
  }

  /** What the browser's storage holds at this moment. */
  stored(id: string): Work | undefined {
    return load(keyOf(id), DraftSchema)?.work;
  }

  /** The latest first. */
  drafts(): Draft[] {
    const saved = storedKeys()
      .filter((key) => key.startsWith(keyOf("")))
      .flatMap((key) => load(key, DraftSchema) ?? [])
      .filter((draft) => this.isSaved(draft));
    return [...saved, ...this.#unsaved.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Without an id, it is a new file. */
  put(work: Work, id = crypto.getRandomValues(new Uint32Array(2)).join("-")): Draft {
    const draft = { id, savedAt: Date.now(), work };
    if (store(keyOf(id), draft)) this.#unsaved.delete(id);
    else this.#unsaved.set(id, draft);
    this.changes.value++;
    return draft;
  }

  /** Drops the unsaved version, so that the id means the stored one again. */
  forgetUnsaved(id: string): void {
    this.#unsaved.delete(id);
  }

  remove(draft: Draft): void {
    this.#unsaved.delete(draft.id);
    store(keyOf(draft.id), undefined);
    this.changes.value++;
  }

  /** "maze (copy 2).toml" for "maze.toml", if there is a "maze (copy).toml" already. */
  nameForCopyOf(name: string): string {
    const taken = new Set(this.drafts().map(({ work }) => work.name));
    for (let count = 1; ; count++) {
      const copy = name.replace(/(\.\w+)?$/, count === 1 ? " (copy)$&" : ` (copy ${count})$&`);
      if (!taken.has(copy)) return copy;
    }
  }
}
