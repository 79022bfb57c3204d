import { batch, computed, signal, type Signal } from "@preact/signals";
import type { Draft, Shelf } from "../store/shelf";
import { areEqual, type Work } from "../store/work";
import { matchLevels, renumbered } from "./level-matching";
import { withLineEndsOf, withLineFeeds } from "./line-ends";

/**
 * The file in hand, kept in step with the shelf. Other tabs may hold it too: it takes up their
 * changes, and never writes over one that it has not seen.
 */
export class OpenFile {
  readonly draft: Signal<Draft>;
  /** Another tab has deleted it. It is kept again only if the user edits it or asks. */
  readonly isDeleted = signal(false);

  readonly work = computed(() => this.draft.value.work);
  readonly kind = computed(() => this.work.value.kind);
  readonly #exactText = computed(() => this.work.value.text);
  /** As the editor and the engine see it. */
  readonly text = computed(() => withLineFeeds(this.#exactText.value));

  readonly #shelf: Shelf;
  readonly #notice: Signal<string>;
  /** What the browser's storage held when this tab last looked. */
  #seen: Work | undefined;

  constructor(shelf: Shelf, draft: Draft, notice: Signal<string>) {
    this.#shelf = shelf;
    this.#notice = notice;
    this.draft = signal(draft);
    this.#hold(draft);
    addEventListener("storage", () => this.#catchUp());
    // A page that the browser had put aside has heard of no change.
    addEventListener("pageshow", () => this.#catchUp());
  }

  /** Takes up another file, and makes it the latest on the shelf. */
  replace(work: Work, id?: string): void {
    this.#hold(this.#shelf.put(work, id));
  }

  change(changes: Partial<Work>): void {
    batch(() => {
      this.#catchUp(changes);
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

  /** Takes up what another tab has stored, unless that clashes with the changes about to be made. */
  #catchUp(changes: Partial<Work> = {}): void {
    const { id, work: mine } = this.draft.value;
    const [seen, theirs] = [this.#seen, this.#shelf.stored(id)];
    if (areEqual(seen, theirs)) return;
    this.#seen = theirs;
    batch(() => {
      this.#setDeleted(!theirs);
      if (!theirs) return;
      if (this.#shelf.isSaved(this.draft.value) && !clashes(changes, seen ?? mine, theirs)) {
        // Each tab stays on its own level.
        const level = renumbered(mine.level, matchLevels(mine.levels, theirs.levels));
        this.adjust({ ...theirs, level });
        return;
      }
      const name = this.#shelf.nameForCopyOf(mine.name);
      this.#shelf.forgetUnsaved(id);
      this.replace({ ...mine, name });
      this.#notice.value =
        `${mine.name} was changed in another tab too. ` +
        `That version is in the Gallery, and this one is now a copy.`;
    });
  }

  #hold(draft: Draft): void {
    if (history.state !== draft.id) history.replaceState(draft.id, "");
    this.#seen = this.#shelf.stored(draft.id);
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

/** Whether `changes` would replace something that has become `theirs` since it was `seen`. */
function clashes(changes: Partial<Work>, seen: Work, theirs: Work): boolean {
  const hasChanged = (field: keyof Work): boolean => !areEqual(seen[field], theirs[field]);
  if (changes.moves && (hasChanged("moves") || hasChanged("levels"))) return true;
  return (["name", "text", "kind"] as const).some((field) => field in changes && hasChanged(field));
}
