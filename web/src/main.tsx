import { effect } from "@preact/signals";
import { render } from "preact";
import { fromBase64, gunzip } from "./bytes";
import { Engine } from "./engine/engine";
import { deskFor } from "./model/desk";
import { Workbench } from "./model/workbench";
import { theme } from "./store/preferences";
import { App } from "./ui/app";
import { acceptIncoming, followLink } from "./ui/incoming";
import { returnFocusAfterClicks } from "./ui/keys";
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

async function start(root: Element): Promise<void> {
  effect(() => void (document.documentElement.dataset.theme = theme.value));
  window.gridproof = await loadEngine();
  const bench = new Workbench(window.gridproof);
  const { library } = bench;
  effect(() => void (document.title = `${library.file.work.value.name} · gridproof`));
  acceptIncoming(library);
  returnFocusAfterClicks();
  addEventListener("beforeunload", (event) => {
    if (library.store.hasUnsaved) event.preventDefault();
  });
  await followLink(library);
  render(<App desk={deskFor(bench)} />, root);
}

const root = document.querySelector("#app") ?? document.body;
start(root).catch((error: unknown) => {
  root.textContent = `The workbench could not start: ${reasonOf(error)}. It needs a browser from 2024 or later.`;
});
