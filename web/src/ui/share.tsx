import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Solution } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { fragmentFor } from "../store/link";
import { counted, reasonOf, sentence, withoutExtension } from "../words";
import { Button, Dialog } from "./parts";

function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function ShareDialog({
  bench,
  onClose,
}: {
  bench: Workbench;
  onClose: () => void;
}): JSX.Element {
  const work = bench.library.work.value;
  const [level, moves, subject, solution] = [
    bench.level.value,
    bench.moves.value,
    bench.subject.value,
    bench.solving.answer.value,
  ];
  const name = work.name || "untitled.txt";
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState("");
  const [news, setNews] = useState("");
  const complain = (error: unknown): void => setNews(sentence(reasonOf(error)));

  useEffect(() => {
    fragmentFor({ ...work, level, moves: { [level]: moves } }).then(
      (fragment) => setLink(new URL(fragment, location.href).href),
      complain,
    );
  }, [work]);

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setNews("Copied.");
    } catch {
      setNews("The browser would not copy it. It is selected for you to copy.");
    }
  };
  const draw = ({ moves: shown, board, words }: Partial<Solution>, ending: string): void => {
    if (!subject) return;
    bench.engine
      .ask("svg", { ...subject, moves: shown, board, words })
      .then(
        ({ svg }) =>
          download(`${withoutExtension(name)}-${level}${ending}.svg`, "image/svg+xml", svg),
        complain,
      );
  };

  return (
    <Dialog title="Share" onClose={onClose}>
      <h3>Link</h3>
      <div class="bar">
        <input
          ref={field}
          class="name"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button look="primary" disabled={!link} onClick={() => void copy()}>
          Copy
        </Button>
      </div>
      <p class="notes">
        It holds the whole file, and opens on level {level}
        {moves.length > 0 && ` after your ${counted(moves.length, "move")}`}. No server sees it.
        {location.protocol === "file:" &&
          " This page is on your disk, so others need their own copy, with the part from # on added to its address."}
      </p>
      <h3>Download</h3>
      <div class="bar">
        <Button onClick={() => download(name, "application/octet-stream", work.text)}>
          The file
        </Button>
        <Button disabled={!subject} onClick={() => draw({}, "")}>
          This level as SVG
        </Button>
        <Button
          disabled={!solution?.moves.length && !solution?.board}
          onClick={() => draw(solution ?? {}, "-solution")}
        >
          Its solution as animated SVG
        </Button>
      </div>
      <p class="caption" role="status">
        {news}
      </p>
    </Dialog>
  );
}
