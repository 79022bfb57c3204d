import type { JSX } from "preact";
import type { LevelEntry } from "../engine/protocol";
import type { Desk } from "../model/desk";
import { isFinished, type Glance } from "../model/overview";
import { counted } from "../words";
import { Thumbnail } from "./board";
import { Button } from "./parts";
import { Banner, titleOf, toneOf, type Tone } from "./verdict";

function resultOf({ mistake }: LevelEntry, glance: Glance): [text: string, tone: Tone] {
  const { solution, error } = glance;
  if (mistake) return ["Not a level yet", "bad"];
  if (solution?.verdict === "solved" && solution.length !== null)
    return [`Solved in ${solution.length}`, "unsure"];
  if (!isFinished(glance) && !solution?.board) return ["Searching…", "busy"];
  return solution ? [titleOf(solution), toneOf(solution)] : [error ?? "Unknown", "unsure"];
}

function Actions({ desk: { bench, arranger, reviser, overview } }: { desk: Desk }): JSX.Element {
  const [level, count] = [bench.level.value, overview.levels.value.length];
  return (
    <div class="controls" role="group" aria-label="The chosen level">
      <div>
        <Button look="primary" onClick={() => arranger.add()}>
          Add a level
        </Button>
        <Button onClick={() => arranger.duplicate()}>Duplicate</Button>
        <Button disabled={level <= 1} onClick={() => arranger.moveEarlier()}>
          Move earlier
        </Button>
        <Button disabled={level >= count} onClick={() => arranger.moveLater()}>
          Move later
        </Button>
        <Button disabled={count <= 1} onClick={() => arranger.remove()}>
          Delete
        </Button>
      </div>
      <Button
        disabled={!reviser.canUndoArrangement.value}
        onClick={() => reviser.undoArrangement()}
      >
        Undo
      </Button>
    </div>
  );
}

export function OverviewPanel({ desk }: { desk: Desk }): JSX.Element {
  const { bench, overview, reviser } = desk;
  const changed = overview.changedCount.value;
  return (
    <div class="panel">
      <Actions desk={desk} />
      {reviser.refusal.value && (
        <p class="refusal" role="alert">
          {reviser.refusal.value}
        </p>
      )}
      {changed > 0 && (
        <Banner
          name="Changes"
          tone="bad"
          title={`${counted(changed, "level")} changed`}
          detail="with the rules"
        >
          <Button onClick={() => overview.acceptChanges()}>Accept</Button>
        </Banner>
      )}
      <ul class="cards" aria-label="All levels">
        {overview.levels.value.map(({ entry, glance, was }, index) => {
          const [text, tone] = resultOf(entry, glance);
          const before = was && resultOf(entry, { solution: was, passes: Infinity })[0];
          return (
            <li>
              <button
                type="button"
                class={was ? "card changed" : "card"}
                aria-pressed={index + 1 === bench.level.value}
                onClick={() => bench.file.change({ level: index + 1 })}
              >
                <Thumbnail scene={glance.scene} />
                <strong>
                  {entry.name ? `${index + 1}. ${entry.name}` : `Level ${index + 1}`}
                </strong>{" "}
                <span class={was ? "bad" : tone}>
                  {text}
                  {before && `, was ${before.toLowerCase()}`}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
