import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Engine } from "../engine/engine";
import type { KindEntry, Scene } from "../engine/protocol";
import { TaskQueue } from "../model/task-queue";
import type { Workbench } from "../model/workbench";
import type { Draft } from "../store/draft-store";
import { mode } from "../store/preferences";
import { counted } from "../words";
import { Thumbnail } from "./board";
import { Button, Dialog } from "./parts";

const MOST_PREVIEW_CHARACTERS = 200_000;
const MOST_PREVIEW_CELLS = 2500;

/** Previews are drawn in turn, so that they share a worker. One that fails is left blank. */
const previews = new TaskQueue(() => undefined);

function Card(props: {
  engine: Engine;
  name: string;
  text: string;
  kind?: string;
  onOpen: () => void;
}): JSX.Element {
  const { engine, name, text: file, kind, onOpen } = props;
  const [summary, setSummary] = useState("");
  const [scene, setScene] = useState<Scene>();
  useEffect(() => {
    if (file.length > MOST_PREVIEW_CHARACTERS) return;
    void previews.add(async () => {
      const read = await engine.ask("read", { file, kind });
      setSummary(`${read.kind ?? "unknown kind"} · ${counted(read.levels.length, "level")}`);
      // A `position` request would push the game being played out of its worker's cache.
      const { scene: start } = await engine.ask("film", { file, kind, level: read.levels.length });
      if (start.rows * start.cols <= MOST_PREVIEW_CELLS) setScene(start);
    });
  }, [file]);
  return (
    <button type="button" class="card" onClick={onOpen}>
      <Thumbnail scene={scene} />
      <strong>{name || "untitled"}</strong> <span>{summary}</span>
    </button>
  );
}

export function NewDialog({
  bench,
  kinds,
  onClose,
}: {
  bench: Workbench;
  kinds: KindEntry[];
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title="New file" onClose={onClose}>
      <ul class="cards" aria-label="Kinds">
        {kinds.map(({ name, starter, extension }) => (
          <li key={name}>
            <Card
              engine={bench.engine}
              name={name}
              text={starter}
              onOpen={() => {
                bench.library.open(`new-${name}.${extension}`, starter);
                mode.value = "paint";
                onClose();
              }}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function GalleryDialog({
  bench,
  onClose,
}: {
  bench: Workbench;
  onClose: () => void;
}): JSX.Element {
  const { library, engine } = bench;
  const isOwn = ({ work }: Draft): boolean =>
    !EXAMPLES.some(({ name, text }) => name === work.name && text === work.text);
  const drafts = useMemo(() => library.store.drafts().filter(isOwn), [library.store.changes.value]);
  const open = (name: string, text: string): void => {
    library.open(name, text);
    onClose();
  };
  const remove = (draft: Draft): void => {
    if (confirm(`Delete ${draft.work.name} from this browser?`)) library.store.remove(draft);
  };

  return (
    <Dialog title="Gallery" onClose={onClose}>
      {drafts.length > 0 && <h3>Your files</h3>}
      <ul class="cards" aria-label="Your files">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <Card
              engine={engine}
              {...draft.work}
              onOpen={() => {
                library.resume(draft.id);
                onClose();
              }}
            />
            <p class="notes">
              {new Date(draft.savedAt).toLocaleString(undefined, {
                dateStyle: "medium",
                timeStyle: "short",
              })}{" "}
              {draft.id !== library.file.draft.value.id && (
                <Button look="link" onClick={() => remove(draft)}>
                  Delete
                </Button>
              )}
            </p>
          </li>
        ))}
      </ul>
      <h3>Examples</h3>
      <ul class="cards" aria-label="Examples">
        {EXAMPLES.map(({ name, text }) => (
          <li key={name}>
            <Card engine={engine} name={name} text={text} onOpen={() => open(name, text)} />
          </li>
        ))}
      </ul>
      <p class="notes">
        You can also drop or paste any file that gridproof reads onto the page, or{" "}
        <Button look="link" onClick={() => open("untitled.txt", "")}>
          start with an empty one
        </Button>
        .
      </p>
    </Dialog>
  );
}
