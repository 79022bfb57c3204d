import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AskOptions } from "../engine/engine";
import type { SearchProgress } from "../engine/protocol";
import type { Tally } from "../engine/shards";
import { reasonOf, sentence } from "../words";
import { Button } from "./parts";
import { Banner, progressInWords, type Tone } from "./verdict";

/** The type is generic, so that the browser leaves the name's extension as it is. */
export function download(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks the engine for a file. `notes` are shown to the user once it is downloaded. */
type MakeFile = (
  options: AskOptions<SearchProgress | Tally>,
) => Promise<{ name: string; contents: string; notes?: string[] }>;

/**
 * Downloads a file that may take long to make. The element shows how that is going. The work is
 * cancelled by Stop, by the next download, or by closing the dialog.
 */
export function useDownload(): [start: (make: MakeFile) => void, status: JSX.Element | undefined] {
  const [job, setJob] = useState<{ make: MakeFile }>();
  const [progress, setProgress] = useState<SearchProgress | Tally>();
  const [result, setResult] = useState<{ tone: Tone; title: string; detail: string }>();

  useEffect(() => {
    if (!job) return;
    const controller = new AbortController();
    const finish = (outcome: typeof result): void => {
      if (controller.signal.aborted) return;
      setResult(outcome);
      setJob(undefined);
    };
    setResult(undefined);
    setProgress(undefined);
    job.make({ signal: controller.signal, onProgress: setProgress }).then(
      ({ name, contents, notes = [] }) => {
        download(name, contents);
        const detail = [`${name}.`, ...notes.map(sentence)].join(" ");
        finish({ tone: notes.length > 0 ? "unsure" : "good", title: "Downloaded", detail });
      },
      (error: unknown) => finish({ tone: "bad", title: "Not downloaded", detail: reasonOf(error) }),
    );
    return () => controller.abort();
  }, [job]);

  const start = (make: MakeFile): void => setJob({ make });
  const status = job ? (
    <Banner name="Download" tone="busy" title="Working…" detail={progressInWords(progress)}>
      <Button onClick={() => setJob(undefined)}>Stop</Button>
    </Banner>
  ) : (
    result && <Banner name="Download" {...result} />
  );
  return [start, status];
}
