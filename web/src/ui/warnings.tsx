import type { JSX } from "preact";
import type { Problem } from "../engine/protocol";
import type { Player } from "../model/player";
import type { Workbench } from "../model/workbench";
import { counted, sentence } from "../words";
import { Button } from "./parts";

const MOST_PROBLEMS_SHOWN = 2;

/** Caveats and warnings. They are shown under the verdict, as the text may be out of view. */
export function Warnings({
  bench,
  player,
  onShow,
}: {
  bench: Workbench;
  player: Player;
  onShow: (problem: Problem) => void;
}): JSX.Element {
  const results = [bench.solving.best, player.hints.search.value.best];
  const caveats = new Set(results.flatMap(({ value }) => value?.caveat ?? []));
  // If the level cannot be read, the verdict shows the mistake already.
  const problems = (bench.reading.answer.value?.problems ?? []).filter(
    ({ fatal }) => !fatal || bench.subject.value,
  );
  const [next, ...others] = problems.slice(MOST_PROBLEMS_SHOWN);
  return (
    <ul class="problems warnings" aria-label="Warnings">
      {[...caveats].map((caveat) => (
        <li>{sentence(caveat)}</li>
      ))}
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
        <ProblemItem problem={problem} onShow={onShow} />
      ))}
      {next && (
        <li>
          <Button look="link" onClick={() => onShow(next)}>
            {counted(others.length + 1, "more warning")}
          </Button>
        </li>
      )}
    </ul>
  );
}

export function ProblemItem({
  problem,
  onShow,
}: {
  problem: Problem;
  onShow: (problem: Problem) => void;
}): JSX.Element {
  return (
    <li class={problem.fatal ? "fatal" : ""}>
      <Button look="link" onClick={() => onShow(problem)}>
        Line {problem.line}
      </Button>{" "}
      {problem.message}
    </li>
  );
}
