import type { ComponentChildren, JSX } from "preact";
import type { Metric, SearchProgress, Solution } from "../engine/protocol";
import { costOf } from "../engine/search";
import type { Tally } from "../engine/shards";
import type { Workbench } from "../model/workbench";
import { counted, duration, sentence } from "../words";
import { Button } from "./parts";

export type Tone = "good" | "bad" | "unsure" | "busy";

export function Banner(props: {
  name: string;
  tone: Tone;
  title: string;
  detail: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`banner ${props.tone}`}>
      {/* `aria-busy` stops a screen reader from reading out every update of the progress. */}
      <div role="status" aria-label={props.name} aria-busy={props.tone === "busy"}>
        <strong>{props.title}</strong> <span>{props.detail}</span>
      </div>
      {props.children}
    </div>
  );
}

export function progressInWords(
  progress: SearchProgress | Tally | undefined,
  metric: Metric = "moves",
): string {
  if (!progress) return "";
  if ("done" in progress) return `${progress.done} of ${counted(progress.wanted, "level")} done`;
  const { lower_bound: least, upper_bound: most, states, seconds } = progress;
  const unit = least === 1 && most === null ? { moves: "move", pushes: "push" }[metric] : metric;
  const bounds =
    most === null
      ? `At least ${least.toLocaleString("en")} ${unit}`
      : `Between ${least} and ${most} ${unit}`;
  return [least > 0 && bounds, states > 0 && counted(states, "position"), duration(seconds)]
    .filter(Boolean)
    .join(" · ");
}

const TONES = { optimal: "good", solved: "unsure", unsolvable: "bad", unknown: "unsure" } as const;

/** Where the answer is a board, which has no length, `solved` is the best verdict. */
export function toneOf({ verdict, length }: Solution): Tone {
  return verdict === "solved" && length === null ? "good" : TONES[verdict];
}

export function titleOf(solution: Solution): string {
  const { verdict } = solution;
  if (verdict === "optimal") return `Par ${costOf(solution)}`;
  return { solved: "Solved", unsolvable: "Unsolvable", unknown: "Unknown" }[verdict];
}

function detailOf(solution: Solution, kept: string[] = []): string {
  const { verdict, detail, stored_words, kept_wins, states, seconds } = solution;
  const own = kept_wins
    ? `yours takes ${kept.length}`
    : kept_wins === false && "yours no longer wins";
  // Every other verdict is named in the title.
  const found = verdict === "optimal" ? `${verdict}: ${detail}` : detail;
  // Some solvers store next to nothing, so a small count would mislead.
  return [
    found,
    stored_words,
    own,
    states >= 1000 && counted(states, "position"),
    duration(seconds),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Verdict({ bench }: { bench: Workbench }): JSX.Element {
  const { reading, solving } = bench;
  const name = "Verdict";
  const read = reading.current.value;
  if (!/\S/.test(bench.file.text.value)) {
    const detail = "Type or paste a level. For a board to paint on, press New.";
    return <Banner name={name} tone="unsure" title="Empty" detail={detail} />;
  }
  if (read && !bench.subject.value) {
    const problem = read.answer?.problems.find(({ fatal }) => fatal);
    const title = problem ? `Mistake on line ${problem.line}` : "Cannot be read";
    return (
      <Banner name={name} tone="bad" title={title} detail={problem?.message ?? read.error ?? ""} />
    );
  }

  if (reading.isSlow.value) return <Banner name={name} tone="busy" title="Reading…" detail="" />;
  const mistake = bench.mistake.value;
  if (mistake)
    return <Banner name={name} tone="bad" title="Not a level yet" detail={sentence(mistake)} />;
  const [result, answer] = [solving.current.value, solving.solution.value];
  const progress = progressInWords(solving.progress.value, bench.metric.value);
  if (!result) {
    return (
      <Banner name={name} tone="busy" title="Searching…" detail={progress}>
        {solving.isSlow.value && <Button onClick={() => solving.stop()}>Stop</Button>}
      </Banner>
    );
  }
  if (!answer || !result.answer) {
    const cause = result.error ? sentence(result.error) : `Stopped. ${progress}`;
    return (
      <Banner
        name={name}
        tone="unsure"
        title={answer ? "Solved" : "Unknown"}
        detail={
          answer
            ? `in ${counted(answer.length ?? 0, "move")}, perhaps not the fewest. ${cause}`
            : cause
        }
      >
        <Button onClick={() => solving.askAgain()}>Search again</Button>
      </Banner>
    );
  }
  const detail = detailOf(answer, bench.keptSolution.value);
  return <Banner name={name} tone={toneOf(answer)} title={titleOf(answer)} detail={detail} />;
}
