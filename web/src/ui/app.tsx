import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { KindEntry } from "../engine/protocol";
import type { Desk } from "../model/desk";
import { theme } from "../store/preferences";
import { CheckDialog } from "./check";
import type { Editor } from "./editor";
import { GalleryDialog, NewDialog } from "./gallery";
import { GenerateDialog } from "./generate";
import { LevelPane } from "./level-pane";
import { Button, FileButton, IconButton } from "./parts";
import { ShareDialog } from "./share";
import { TextPane } from "./text-pane";

function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = system === "dark" ? "light" : "dark";
  theme.value = theme.value === other ? "auto" : other;
}

export function App({ desk }: { desk: Desk }): JSX.Element {
  const { bench } = desk;
  const { library } = bench;
  const dialog = useSignal<"new" | "gallery" | "generate" | "check" | "share">();
  const kinds = useSignal<KindEntry[]>([]);
  const editor = useRef<Editor>(null);
  useEffect(() => {
    bench.engine.ask("kinds", {}).then(
      (answer) => (kinds.value = answer.kinds),
      (error: unknown) => library.showError(error),
    );
  }, []);
  const close = (): void => void (dialog.value = undefined);

  return (
    <>
      <header class="top">
        <h1>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <rect width="24" height="24" rx="5" />
            <path d="M6 18v-6h6V6h6" />
          </svg>
          gridproof
        </h1>
        <nav aria-label="Files">
          <Button onClick={() => (dialog.value = "new")}>New</Button>
          <Button onClick={() => (dialog.value = "gallery")}>Gallery</Button>
          <FileButton onPick={(file) => void library.openFile(file)}>Open</FileButton>
          <Button onClick={() => (dialog.value = "generate")}>Generate</Button>
          <Button onClick={() => (dialog.value = "check")}>Check</Button>
          <Button onClick={() => (dialog.value = "share")}>Share</Button>
        </nav>
        <IconButton icon="theme" label="Light or dark" look="quiet" onClick={switchTheme} />
      </header>
      {library.notice.value && (
        <div class="notice" role="alert">
          <p>{library.notice.value}</p>
          <IconButton
            icon="close"
            label="Dismiss"
            look="quiet"
            onClick={() => (library.notice.value = "")}
          />
        </div>
      )}
      <main>
        <LevelPane desk={desk} onShow={(problem) => editor.current?.goTo(problem)} />
        <TextPane bench={bench} kinds={kinds.value} editor={editor} />
      </main>
      {dialog.value === "new" && <NewDialog bench={bench} kinds={kinds.value} onClose={close} />}
      {dialog.value === "gallery" && <GalleryDialog bench={bench} onClose={close} />}
      {dialog.value === "generate" && (
        <GenerateDialog bench={bench} kinds={kinds.value} onClose={close} />
      )}
      {dialog.value === "check" && <CheckDialog bench={bench} onClose={close} />}
      {dialog.value === "share" && <ShareDialog bench={bench} onClose={close} />}
    </>
  );
}
