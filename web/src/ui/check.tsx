import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Check, CheckedLevel } from "../engine/protocol";
import { checkInShards } from "../engine/shards";
import type { Workbench } from "../model/workbench";
import { capitalised, counted, reasonOf, sentence, withoutExtension } from "../words";
import { download, useDownload } from "./download";
import { Button, Dialog, FileButton } from "./parts";
import { Banner, progressInWords, type Tone } from "./verdict";

const MOST_BASELINE_BYTES = 64 << 20;

const TONES: Record<CheckedLevel["status"], Tone> = {
  unchanged: "good",
  unconfirmed: "unsure",
  changed: "bad",
  new: "bad",
  removed: "bad",
};

function Summary({ check, baselineName }: { check: Check; baselineName: string }): JSX.Element {
  const countOf = (tone: Tone): number =>
    check.levels.filter(({ status }) => TONES[status] === tone).length;
  const [changed, unconfirmed] = [countOf("bad"), countOf("unsure")];
  const doubt = unconfirmed > 0 ? `; ${counted(unconfirmed, "level")} unconfirmed` : "";
  return (
    <Banner
      name="Comparison"
      tone={changed > 0 ? "bad" : doubt ? "unsure" : "good"}
      title={changed > 0 ? `${counted(changed, "level")} changed` : "No change found"}
      detail={`since ${baselineName}${doubt}`}
    />
  );
}

function Findings({ levels }: { levels: CheckedLevel[] }): JSX.Element {
  return (
    <ul class="findings" aria-label="Findings" tabindex={0}>
      {levels.map(({ title, status, findings, caveat }) => (
        <li class={TONES[status]}>
          <strong>{capitalised(title)}</strong> <span>{status}</span>
          {findings.map(({ message, moves }) => (
            <p>
              {sentence(message)} <code>{moves.join(" ")}</code>
            </p>
          ))}
          {caveat && <p class="notes">{sentence(caveat)}</p>}
        </li>
      ))}
    </ul>
  );
}

export function CheckDialog({
  bench,
  onClose,
}: {
  bench: Workbench;
  onClose: () => void;
}): JSX.Element {
  const { comparison } = bench;
  const [startDownload, downloadStatus] = useDownload();
  const [pickError, setPickError] = useState("");
  useLayoutEffect(() => {
    bench.isChecking.value = true;
    return () => void (bench.isChecking.value = false);
  }, []);

  // The command looks for a file's baseline under this name.
  const baselineName = `${bench.fileName.value}.baseline.json`;
  const saveBaseline = (): void =>
    startDownload(async (options) => {
      const kept = bench.file.work.value.solutions;
      const question = { ...bench.wholeFile.value, ...bench.limits.value, kept };
      const { baseline } = await checkInShards(bench.engine, question, options);
      return { name: baselineName, contents: baseline ?? "" };
    });
  const pick = async (file: File): Promise<void> => {
    bench.baseline.value = undefined;
    setPickError("");
    if (file.size > MOST_BASELINE_BYTES)
      throw new Error("the baseline is too large, expected at most 64 MiB");
    bench.baseline.value = { name: file.name, text: await file.text() };
  };

  const { answer: check, error, isStopped } = comparison.current.value ?? {};
  const failure = pickError || error;
  return (
    <Dialog title="Check" onClose={onClose}>
      <p class="notes">
        A baseline records each level's par and solution. Download one now, and compare with it
        after you have edited the file.
      </p>
      <div class="bar">
        <Button onClick={saveBaseline}>Download a baseline</Button>
        <FileButton
          look="primary"
          onPick={(file) =>
            void pick(file).catch((cause: unknown) => setPickError(reasonOf(cause)))
          }
        >
          Compare with a baseline
        </FileButton>
      </div>
      {downloadStatus}
      {comparison.isWaiting.value && (
        <Banner
          name="Comparison"
          tone="busy"
          title="Solving every level…"
          detail={progressInWords(comparison.progress.value)}
        >
          <Button onClick={() => comparison.stop()}>Stop</Button>
        </Banner>
      )}
      {failure && <Banner name="Comparison" tone="bad" title="Not compared" detail={failure} />}
      {isStopped && (
        <Banner name="Comparison" tone="unsure" title="Not compared" detail="Stopped.">
          <Button onClick={() => comparison.askAgain()}>Compare again</Button>
        </Banner>
      )}
      {check && (
        <>
          <Summary check={check} baselineName={bench.baseline.value?.name ?? ""} />
          <Findings levels={check.levels} />
          <div class="bar">
            <Button
              onClick={() =>
                download(`${withoutExtension(bench.fileName.value)}-junit.xml`, check.junit)
              }
            >
              Download as JUnit
            </Button>
            <Button onClick={() => download(baselineName, check.baseline ?? "")}>
              Download the updated baseline
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
