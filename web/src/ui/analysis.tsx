import type { JSX } from "preact";
import type { Analysis, Scene } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { sentence } from "../words";
import { Board, Markup } from "./board";
import { Button, Checkbox, StableHeight } from "./parts";
import { Banner, progressInWords } from "./verdict";

function Figures({
  analysis,
  onPlay,
}: {
  analysis: Analysis;
  onPlay: (moves: string[]) => void;
}): JSX.Element {
  return (
    <div class="figures">
      <dl aria-label="Figures">
        {analysis.statements.map(({ label, text, moves }) => (
          <div>
            <dt>{label}</dt>
            <dd>
              {text}{" "}
              {moves.length > 0 && (
                <Button look="link" onClick={() => onPlay(moves)}>
                  Show me
                </Button>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {analysis.chart && (
        <svg
          class="chart"
          viewBox="0 0 402 312"
          role="img"
          aria-label="Live and dead positions by depth"
        >
          <g aria-hidden="true">
            <Markup markup={analysis.chart} />
          </g>
        </svg>
      )}
    </div>
  );
}

export function AnalysisPanel({
  bench,
  still,
  onPlay,
}: {
  bench: Workbench;
  still: Scene | undefined;
  onPlay: (moves: string[]) => void;
}): JSX.Element {
  if (!bench.hasMoves.value)
    return <p class="empty">This puzzle has no moves to analyse: its answer is a board.</p>;
  const query = bench.analysis;
  const result = query.current.value;
  const analysis = result?.answer;
  const needs = analysis?.needs_map;
  const scene = needs ?? analysis?.fatal_map ?? still;
  const name = "Analysis";

  return (
    <div class="panel">
      {scene && (
        <div class="stage">
          <Board
            scene={scene}
            label={`The level, with ${needs ? "what it needs" : "its fatal moves"}`}
          />
        </div>
      )}
      <StableHeight
        isWaiting={bench.reading.isWaiting.value || (query.isWaiting.value && !query.isSlow.value)}
      >
        {needs && (
          <p class="notes">
            A mark says what happens without that piece: ! the level is unsolvable, − par falls, +
            par rises, S it becomes solvable, 0 nothing, ? it is not known.
          </p>
        )}
        {!needs && Boolean(analysis?.dead_states) && (
          <p class="notes">
            Magenta arrows are moves that can make the level unwinnable, and dots are such moves
            with no direction. The larger, the more often.
          </p>
        )}
        {query.isWaiting.value && (
          <Banner
            name={name}
            tone="busy"
            title="Visiting every position…"
            detail={progressInWords(query.progress.value)}
          >
            {query.isSlow.value && <Button onClick={() => query.stop()}>Stop</Button>}
          </Banner>
        )}
        {result && !analysis && (
          <Banner
            name={name}
            tone="unsure"
            title="No analysis"
            detail={sentence(result.error ?? "stopped")}
          >
            <Button onClick={() => query.askAgain()}>Analyse again</Button>
          </Banner>
        )}
        {analysis?.reservation && (
          <Banner name={name} tone="unsure" title="" detail={sentence(analysis.reservation)} />
        )}
        {analysis && <Figures analysis={analysis} onPlay={onPlay} />}
        <Checkbox
          label="Also try it without each sign, wall, piece or rule"
          isChecked={bench.wantsNeeds}
        />
        {analysis && analysis.elements.length > 0 && (
          <dl class="elements" aria-label="Without each element">
            {analysis.elements.map(({ label, text }) => (
              <div>
                <dt>Without {label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        )}
      </StableHeight>
    </div>
  );
}
