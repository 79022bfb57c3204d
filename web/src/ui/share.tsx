import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Solution } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { bytesOf } from "../store/file-bytes";
import { fragmentFor } from "../store/link";
import type { Work } from "../store/work";
import { reasonOf, sentence, withoutExtension } from "../words";
import { download, useDownload } from "./download";
import { Button, Checkbox, Dialog } from "./parts";

interface Link {
  address: string;
  /** Tells the user what the link holds. */
  words: string;
}

/** A link holds only the moves that are still legal in the level. */
async function linkFor(bench: Workbench, work: Work): Promise<Link> {
  const { level } = work;
  const played = work.moves[level] ?? [];
  const subject = bench.subject.value;
  const { game } =
    subject && played.length > 0
      ? await bench.engine.ask("position", { ...subject, moves: played })
      : { game: null };
  const moves = game?.moves ?? [];
  const fragment = await fragmentFor({ ...work, moves: { [level]: moves }, levels: [] });

  let words = "It holds the whole file";
  if (subject) words += `, and opens on level ${level}`;
  if (game && moves.length > 0) words += ` after your ${game.score}`;
  words += ".";
  if (moves.length < played.length)
    words += " It leaves out the moves that can no longer be played since the text changed.";
  if (subject?.seed) words += " It does not hold the seed, so pass that on too.";
  return { address: new URL(fragment, location.href).href, words };
}

export function ShareDialog({
  bench,
  onClose,
}: {
  bench: Workbench;
  onClose: () => void;
}): JSX.Element {
  const work = bench.file.work.value;
  const [subject, solution] = [bench.subject.value, bench.solving.best.value];
  const { engine } = bench;
  const name = bench.fileName.value;
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState<Link>();
  const [message, setMessage] = useState("");
  const isOneLevel = useSignal(false);
  const [startDownload, downloadStatus] = useDownload();
  const showError = (error: unknown): void => setMessage(sentence(reasonOf(error)));

  // Until the text has been read, the moves may be stored under old level numbers.
  const isRead = !bench.reading.isWaiting.value;
  useEffect(() => {
    let isCurrent = true;
    setLink(undefined);
    if (isRead) linkFor(bench, work).then((made) => isCurrent && setLink(made), showError);
    return () => void (isCurrent = false);
  }, [work, isRead]);

  const save = (): void => {
    const bytes = bytesOf(work);
    if (!bytes) setMessage(`Saved as UTF-8, because ${work.encoding} cannot hold all of the text.`);
    download(name, bytes ?? work.text);
  };
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link?.address ?? "");
      setMessage("Copied.");
    } catch {
      setMessage("The browser would not copy it. It is selected for you to copy.");
    }
  };
  const draw = ({ moves, board, words }: Partial<Solution>, ending: string): void => {
    if (!subject) return;
    startDownload(async (options) => {
      const { svg } = await engine.ask("svg", { ...subject, moves, board, words }, options);
      return { name: `${withoutExtension(name)}-${work.level}${ending}.svg`, contents: svg };
    });
  };

  const levels = isOneLevel.value ? String(work.level) : undefined;
  const selection = { ...bench.wholeFile.value, ...bench.limits.value, levels };
  const stem = withoutExtension(name) + (levels ? `-${levels}` : "");
  const report = (): void =>
    startDownload(async (options) => {
      const needs = bench.wantsNeeds.value;
      const { html } = await engine.ask("report", { ...selection, needs }, options);
      return { name: `${stem}-report.html`, contents: html };
    });
  const convert = (contest: boolean): void =>
    startDownload(async (options) => {
      const { text, notes, extension } = await engine.ask(
        "convert",
        { ...selection, contest },
        options,
      );
      // A conversion drops comments, so it must not be mistaken for the file itself.
      const suffix = `${stem}.${extension}` === name ? "-converted" : "";
      return { name: `${stem}${suffix}.${extension}`, contents: text, notes };
    });

  return (
    <Dialog title="Share" onClose={onClose}>
      <h3>Link</h3>
      <div class="bar">
        <input
          ref={field}
          class="name"
          readOnly
          aria-label="Link"
          value={link?.address ?? ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button look="primary" disabled={!link} onClick={() => void copy()}>
          Copy
        </Button>
      </div>
      <p class="notes">
        {link?.words} No server sees it.
        {location.protocol === "file:" &&
          " This page is on your disk, so others need their own copy, with the part from # on added to its address."}
      </p>
      <h3>Download</h3>
      <div class="bar">
        <Button onClick={save}>The file</Button>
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
      <h3>{bench.isWritable.value ? "Report and convert" : "Report"}</h3>
      <div class="bar">
        <Button disabled={!subject || !bench.hasMoves.value} onClick={report}>
          Analysis as HTML
        </Button>
        {bench.isWritable.value && (
          <>
            <Button onClick={() => convert(false)}>As a level file</Button>
            <Button onClick={() => convert(true)}>In contest format</Button>
          </>
        )}
        <Checkbox label="Only this level" isChecked={isOneLevel} />
      </div>
      {downloadStatus}
      <p class="caption" role="status">
        {message}
      </p>
    </Dialog>
  );
}
