import { effect } from "@preact/signals";
import { render } from "preact";
import { fromBase64, gunzip } from "./bytes";
import { Engine } from "./engine/engine";
import type { Library } from "./model/library";
import { Painter } from "./model/painter";
import { Player } from "./model/player";
import { Workbench } from "./model/workbench";
import { theme } from "./store/preferences";
import { App } from "./ui/app";
import { reasonOf } from "./words";

declare global {
  interface Window {
    /** The engine, for scripts in the browser's console. */
    gridproof: Engine;
  }
}

async function loadEngine(): Promise<Engine> {
  const packed = document.querySelector<HTMLTemplateElement>("#engine")?.content.textContent ?? "";
  return new Engine(await WebAssembly.compile(await gunzip(fromBase64(packed))));
}

/** The link is removed from the address bar, so that a reload shows later edits and not the link. */
async function followLink(library: Library): Promise<void> {
  const fragment = location.hash;
  if (!fragment) return;
  history.replaceState(library.file.draft.value.id, "", location.href.split("#")[0]);
  await library.openLink(fragment);
}

/** Files can be dropped anywhere, and text pasted wherever it has no other use. */
function acceptFiles(library: Library): void {
  const openAll = async (files: File[]): Promise<void> => {
    for (const file of files) await library.openFile(file);
  };
  const take = (event: Event, data: DataTransfer | null): boolean => {
    if (!data?.files.length) return false;
    event.preventDefault();
    event.stopPropagation();
    void openAll([...data.files]);
    return true;
  };
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { capture: true });
  addEventListener("paste", (event) => {
    if (
      event.defaultPrevented ||
      event.target instanceof HTMLInputElement ||
      take(event, event.clipboardData)
    )
      return;
    const text = event.clipboardData?.getData("text/plain");
    if (text) library.open("pasted.txt", text);
  });
}

async function start(root: Element): Promise<void> {
  effect(() => void (document.documentElement.dataset.theme = theme.value));
  window.gridproof = await loadEngine();
  const bench = new Workbench(window.gridproof);
  const { library } = bench;
  effect(() => void (document.title = `${library.file.work.value.name} · gridproof`));
  acceptFiles(library);
  addEventListener("hashchange", () => void followLink(library));
  addEventListener("beforeunload", (event) => {
    if (library.store.hasUnsaved) event.preventDefault();
  });
  await followLink(library);
  render(<App bench={bench} player={new Player(bench)} painter={new Painter(bench)} />, root);
}

const root = document.querySelector("#app") ?? document.body;
start(root).catch((error: unknown) => {
  root.textContent = `The workbench could not start: ${reasonOf(error)}. It needs a browser from 2024 or later.`;
});
