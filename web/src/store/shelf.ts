import * as v from "valibot";
import { load, store, storedKeys } from "./storage";
import { WorkSchema, type Work } from "./work";

const DraftSchema = v.object({ id: v.string(), savedAt: v.number(), work: WorkSchema });
export type Draft = v.InferOutput<typeof DraftSchema>;

const keyOf = (id: string): string => `draft.${id}`;

/** The user's files, each under a key of its own so that tabs do not overwrite each other's. */
export class Shelf {
  /** Those that the browser would not keep last as long as the page. */
  readonly #unsaved = new Map<string, Draft>();

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isSaved(draft: Draft): boolean {
    return !this.#unsaved.has(draft.id);
  }

  /** The latest first. */
  drafts(): Draft[] {
    const saved = storedKeys()
      .filter((key) => key.startsWith(keyOf("")))
      .flatMap((key) => load(key, DraftSchema) ?? [])
      .filter((draft) => this.isSaved(draft));
    return [...saved, ...this.#unsaved.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  add(work: Work): Draft {
    return this.#put(crypto.getRandomValues(new Uint32Array(2)).join("-"), work);
  }

  /** If another tab has changed the text since `draft`, both versions are kept. */
  update(draft: Draft, work: Work): Draft {
    const stored = this.isSaved(draft) ? load(keyOf(draft.id), DraftSchema) : undefined;
    return stored && stored.work.text !== draft.work.text
      ? this.add(work)
      : this.#put(draft.id, work);
  }

  remove(draft: Draft): void {
    this.#unsaved.delete(draft.id);
    store(keyOf(draft.id), undefined);
  }

  #put(id: string, work: Work): Draft {
    const draft = { id, savedAt: Date.now(), work };
    if (store(keyOf(id), draft)) this.#unsaved.delete(id);
    else this.#unsaved.set(id, draft);
    return draft;
  }
}
