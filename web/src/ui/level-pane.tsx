import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Problem } from "../engine/protocol";
import type { Desk } from "../model/desk";
import type { Workbench } from "../model/workbench";
import { mode, MODES, type Mode } from "../store/preferences";
import { sentence } from "../words";
import { AnalysisPanel } from "./analysis";
import { focusBoard } from "./keys";
import { OverviewPanel } from "./overview";
import { PaintPanel } from "./paint";
import { IconButton, StableHeight } from "./parts";
import { PlayPanel } from "./play";
import { VaryPanel } from "./vary";
import { Verdict } from "./verdict";
import { Warnings } from "./warnings";
import { WatchPanel } from "./watch";

const TITLES = {
  watch: "Watch",
  play: "Play",
  paint: "Paint",
  vary: "Vary",
  analyse: "Analyse",
  levels: "Levels",
};

function LevelPicker({ bench }: { bench: Workbench }): JSX.Element {
  const levels = bench.reading.latest.value?.answer?.levels ?? [];
  const level = bench.level.value;
  const wasPointedAt = useRef(false);
  const choose = (chosen: number): void => bench.file.change({ level: chosen });
  return (
    <div class="picker">
      <IconButton
        icon="back"
        label="Previous level"
        disabled={level <= 1}
        onClick={() => choose(level - 1)}
      />
      <select
        aria-label="Level"
        value={level}
        onPointerDown={() => (wasPointedAt.current = true)}
        onKeyDown={() => (wasPointedAt.current = false)}
        onChange={(event) => {
          choose(Number(event.currentTarget.value));
          if (wasPointedAt.current) focusBoard();
        }}
      >
        {levels.map(({ name }, index) => (
          <option value={index + 1}>{name ? `${index + 1}. ${name}` : `Level ${index + 1}`}</option>
        ))}
        {level > levels.length && <option value={level}>Level {level}</option>}
      </select>
      <IconButton
        icon="next"
        label="Next level"
        disabled={level >= levels.length}
        onClick={() => choose(level + 1)}
      />
    </div>
  );
}

function Tabs({
  changedLevels,
  onEnter,
}: {
  changedLevels: number;
  onEnter: (chosen: Mode) => void;
}): JSX.Element {
  return (
    <div
      role="tablist"
      aria-label="What to do"
      onKeyDown={({ key, currentTarget }) => {
        if (key !== "ArrowLeft" && key !== "ArrowRight") return;
        const index =
          (MODES.indexOf(mode.value) + (key === "ArrowRight" ? 1 : MODES.length - 1)) %
          MODES.length;
        mode.value = MODES[index] ?? "watch";
        currentTarget.querySelectorAll("button")[index]?.focus();
      }}
    >
      {MODES.map((each) => (
        <button
          role="tab"
          id={`tab-${each}`}
          aria-controls="panel"
          aria-selected={each === mode.value}
          tabindex={each === mode.value ? 0 : -1}
          onClick={() => onEnter(each)}
        >
          {TITLES[each]}
          {each === "levels" && changedLevels > 0 && (
            <span class="badge">
              {changedLevels}
              <span class="unseen"> changed</span>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

export function LevelPane({
  desk,
  onShow,
}: {
  desk: Desk;
  onShow: (problem: Problem) => void;
}): JSX.Element {
  const { bench, player, painter, overview } = desk;
  const enter = (chosen: Mode): void => {
    mode.value = chosen;
    requestAnimationFrame(focusBoard);
  };
  const isStale = bench.reading.current.value !== undefined && !bench.subject.value;
  // During a mistake the last good board stays in view, but not if it is another file's.
  const lastGood = useRef(0);
  if (bench.subject.value) lastGood.current = bench.library.openings.value;
  const scene = bench.position.latest.value?.answer?.scene;
  const error = bench.position.current.value?.error;

  return (
    <section class="level-pane" aria-label="Level">
      <div class="bar">
        <LevelPicker bench={bench} />
        <Tabs changedLevels={overview.changedCount.value} onEnter={enter} />
      </div>
      <StableHeight
        isWaiting={bench.awaitsFilm.value && !bench.isFilmLate.value}
        isFrozen={painter.isDragging.value}
      >
        <Verdict bench={bench} />
        <Warnings bench={bench} player={player} onShow={onShow} />
      </StableHeight>
      <div
        id="panel"
        role="tabpanel"
        aria-labelledby={`tab-${mode.value}`}
        class={bench.isBoardLate.value ? "late" : ""}
        inert={isStale}
        hidden={isStale && lastGood.current !== bench.library.openings.value}
      >
        {error && <p class="empty">{sentence(error)}</p>}
        {mode.value === "watch" && <WatchPanel bench={bench} still={scene} />}
        {mode.value === "play" && scene && <PlayPanel desk={desk} scene={scene} />}
        {mode.value === "paint" && scene && <PaintPanel desk={desk} scene={scene} />}
        {mode.value === "vary" && scene && <VaryPanel desk={desk} scene={scene} />}
        {mode.value === "levels" && <OverviewPanel desk={desk} />}
        {mode.value === "analyse" && (
          <AnalysisPanel
            bench={bench}
            still={scene}
            onPlay={(moves) => player.startFrom(moves, () => enter("play"))}
          />
        )}
      </div>
    </section>
  );
}
