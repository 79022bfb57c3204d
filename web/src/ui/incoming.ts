// The ways in which files and links reach the page from outside.
import type { Library } from "../model/library";

/** The link is removed from the address bar, so that a reload shows later edits and not the link. */
export async function followLink(library: Library): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(library.file.draft.value.id, "", location.href.split("#")[0]);
  await library.openLink(fragment, { replacesPage: true });
}

function takeFiles(library: Library, event: Event, data: DataTransfer | null): boolean {
  if (!data?.files.length) return false;
  event.preventDefault();
  event.stopPropagation();
  const files = [...data.files];
  void (async (): Promise<void> => {
    for (const file of files) await library.openFile(file);
  })();
  return true;
}

/** A dialog opens with the focus on a button, so the text goes to its first field. */
function pasteInto(dialog: Element, text: string): void {
  const field = dialog.querySelector<HTMLInputElement>("input:not([type], [readonly])");
  field?.focus();
  field?.setRangeText(text.trim(), 0, field.value.length, "end");
}

function paste(library: Library, event: ClipboardEvent): void {
  const { target, clipboardData } = event;
  if (target instanceof HTMLInputElement) return;
  const text = clipboardData?.getData("text/plain") ?? "";
  const dialog = document.querySelector("dialog[open]");
  const [, fragment] = /^\s*[a-z]+:\S*?(#v\d+\.\S+)\s*$/.exec(text) ?? [];
  if (dialog) pasteInto(dialog, text);
  else if (fragment) void library.openLink(fragment);
  else if (target instanceof Element && target.closest(".cm-editor")) return;
  else if (!takeFiles(library, event, clipboardData) && text)
    void library.openFile(new File([text], "pasted.txt"));
  event.preventDefault();
}

/** Files can be dropped anywhere, and text pasted wherever it has no other use. */
export function acceptIncoming(library: Library): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => takeFiles(library, event, event.dataTransfer), {
    capture: true,
  });
  addEventListener("paste", (event) => paste(library, event), { capture: true });
  addEventListener("hashchange", () => void followLink(library));
  addEventListener("popstate", ({ state }) => typeof state === "string" && library.resume(state));
}
