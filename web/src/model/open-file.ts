import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Draft, DraftStore } from "../store/draft-store";
import { areEqual, type Work } from "../store/work";
import { matchLevels, renumbered } from "./level-matching";
import { withLineEndsOf, withLineFeeds } from "./line-ends";

/**
 * The open file, kept in step with the browser's storage. Other tabs may have it open too. This
 * class loads their changes, and never overwrites one that it has not seen.
 */
export class OpenFile {
  readonly draft: Signal<Draft>;
  /** Another tab has deleted it. It is stored again only if the user edits it or asks. */
  readonly isDeleted = signal(false);

  readonly work = computed(() => this.draft.value.work);
  readonly kind = computed(() => this.work.value.kind);
  readonly #exactText = computed(() => this.work.value.text);
  /** As the editor and the engine see it. */
  readonly text = computed(() => withLineFeeds(this.#exactText.value));

  readonly #store: DraftStore;
  readonly #notice: Signal<string>;
  /** What the browser's storage held when this tab last looked. */
  #seen: Work | undefined;

  constructor(store: DraftStore, draft: Draft, notice: Signal<string>) {
    this.#store = store;
    this.#notice = notice;
    this.draft = signal(draft);
    this.#hold(draft);
    addEventListener("storage", () => this.#loadOtherTabsChanges());
    // A page gets no storage events while it is in the browser's back-forward cache.
    addEventListener("pageshow", () => this.#loadOtherTabsChanges());
  }

  /** Switches to another file, and stores it as the most recent one. */
  replace(work: Work, id?: string): void {
    this.#hold(this.#store.put(work, id));
  }

  change(changes: Partial<Work>): void {
    batch(() => {
      this.#loadOtherTabsChanges(changes);
      this.adjust(changes);
      if (!this.isDeleted.value || "text" in changes || "name" in changes) this.keep();
    });
  }

  /** `text` has the editor's line ends. */
  edit(text: string): void {
    this.change({ text: withLineEndsOf(this.#exactText.value, text) });
  }

  /**
   * A change that follows from the text, and is stored only with the user's next one. Every tab
   * that holds the file makes it, so storing it could undo what is being typed in one of them.
   */
  adjust(changes: Partial<Work>): void {
    this.draft.value = { ...this.draft.value, work: { ...this.work.value, ...changes } };
  }

  keep(): void {
    this.replace(this.work.value, this.draft.value.id);
  }

  /** Loads what another tab has stored, unless that clashes with the changes about to be made. */
  #loadOtherTabsChanges(changes: Partial<Work> = {}): void {
    const { id, work: mine } = this.draft.value;
    const [seen, theirs] = [this.#seen, this.#store.stored(id)];
    if (areEqual(seen, theirs)) return;
    this.#seen = theirs;
    batch(() => {
      this.#setDeleted(!theirs);
      if (!theirs) return;
      if (this.#store.isSaved(this.draft.value) && !clashes(changes, seen ?? mine, theirs)) {
        // Each tab stays on its own level.
        const level = renumbered(mine.level, matchLevels(mine.levels, theirs.levels));
        this.adjust({ ...theirs, level });
        return;
      }
      const name = this.#store.nameForCopyOf(mine.name);
      this.#store.forgetUnsaved(id);
      this.replace({ ...mine, name });
      this.#notice.value =
        `${mine.name} was changed in another tab too. ` +
        `That version is in the Gallery, and this one is now a copy.`;
    });
  }

  #hold(draft: Draft): void {
    if (history.state !== draft.id) history.replaceState(draft.id, "");
    this.#seen = this.#store.stored(draft.id);
    batch(() => {
      this.#setDeleted(false);
      this.draft.value = draft;
    });
  }

  #setDeleted(isDeleted: boolean): void {
    if (isDeleted === this.isDeleted.value) return;
    this.isDeleted.value = isDeleted;
    this.#notice.value = isDeleted
      ? `${this.work.value.name} was deleted in another tab. It is lost when you leave it, unless you edit it or choose Keep it.`
      : "";
  }
}

/** Whether `changes` would overwrite something that differs between `seen` and `theirs`. */
function clashes(changes: Partial<Work>, seen: Work, theirs: Work): boolean {
  const hasChanged = (field: keyof Work): boolean => !areEqual(seen[field], theirs[field]);
  for (const field of ["moves", "solutions"] as const)
    if (field in changes && (hasChanged(field) || hasChanged("levels"))) return true;
  return (["name", "text", "kind"] as const).some((field) => field in changes && hasChanged(field));
}
