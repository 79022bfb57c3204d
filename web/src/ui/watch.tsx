import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../engine/protocol";
import type { Workbench } from "../model/workbench";
import { sentence } from "../words";
import { Board, Notes } from "./board";
import { IconButton } from "./parts";

const SPEEDS = [0.5, 1, 2, 4];
const MOST_LISTED_MOVES = 2000;

/** The frame in view, and the frame at which playback stops. */
interface Playback {
  film: Scene;
  frame: number;
  goal: number;
  animates: boolean;
}

function MoveList({
  moves,
  step,
  onChoose,
}: {
  moves: string[];
  step: number;
  onChoose: (step: number) => void;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (item) list.current?.scrollTo({ top: item.offsetTop - item.offsetHeight });
  }, [step]);
  return (
    <ol ref={list} class="moves" aria-label="Solution">
      {moves.slice(0, MOST_LISTED_MOVES).map((move, index) => (
        <li aria-current={index + 1 === step} onClick={() => onChoose(index + 1)}>{`${move} `}</li>
      ))}
      {moves.length > MOST_LISTED_MOVES && <li>and {moves.length - MOST_LISTED_MOVES} more</li>}
    </ol>
  );
}

export function WatchPanel({
  bench,
  still,
}: {
  bench: Workbench;
  still: Scene | undefined;
}): JSX.Element {
  const { answer, error } = bench.film.current.value ?? {};
  const film = answer?.scene;
  const [speed, setSpeed] = useState(1);
  const [chosen, setPlayback] = useState<Playback>();

  const frames = film?.frames ?? [];
  const end = Math.max(frames.length - 1, 0);
  // A solution that leaves a trail opens on its last frame, to show it all. Others open on the first.
  const opening = film?.traces.length ? end : 0;
  const { frame, goal, animates } =
    chosen && chosen.film === film ? chosen : { frame: opening, goal: opening, animates: false };
  const { step = 0, caption = "", travel = 0, pause = 0 } = frames[frame] ?? {};
  const steps = frames[end]?.step ?? 0;
  const isPlaying = frame < goal;

  const go = (to: number, until = to, isAnimated = false): void =>
    setPlayback(film && { film, frame: to, goal: until, animates: isAnimated });
  const frameOf = (wanted: number): number =>
    wanted <= 0 ? 0 : frames.findLastIndex((each) => each.step <= wanted);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(
      () => go(frame + 1, goal, true),
      ((animates ? travel + pause : 0.3) * 1000) / speed,
    );
    return () => clearTimeout(timer);
  }, [film, frame, goal, speed]);

  // Drawing the bare level between two films would flicker, and take longer than most searches.
  const shown = useRef<{ scene: Scene; frame: number } | undefined>(undefined);
  if (!bench.awaitsFilm.value || bench.isFilmLate.value)
    shown.current = film && { scene: film, frame };
  const scene = shown.current?.scene ?? still;

  const moves = bench.solving.solution.value?.moves ?? [];
  return (
    <div class="panel">
      {scene && (
        <div class="stage">
          <Board
            scene={scene}
            frame={shown.current?.frame ?? -1}
            seconds={animates ? travel / speed : 0}
            label="The level and its solution"
          />
        </div>
      )}
      {scene && <Notes scene={scene} />}
      {error && still && <p class="notes">{sentence(error)}</p>}
      <div class="transport">
        <IconButton
          icon="first"
          label="To the start"
          disabled={frame === 0}
          onClick={() => go(0)}
        />
        <IconButton
          icon="back"
          label="Step back"
          disabled={frame === 0}
          onClick={() => go(frameOf(step - 1))}
        />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play the solution"}
          look="primary"
          disabled={end === 0}
          onClick={() => (isPlaying ? go(frame) : go(frame === end ? 0 : frame, end))}
        />
        <IconButton
          icon="next"
          label="Step forward"
          disabled={goal === end}
          onClick={() => go(goal + 1, frameOf(frames[goal + 1]?.step ?? steps), true)}
        />
        <IconButton
          icon="last"
          label="To the end"
          disabled={frame === end}
          onClick={() => go(end)}
        />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={caption}
          max={steps}
          value={step}
          disabled={end === 0}
          onInput={(event) => go(frameOf(event.currentTarget.valueAsNumber))}
        />
        <select
          aria-label="Speed"
          value={speed}
          onChange={(event) => setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option value={each}>{each}×</option>
          ))}
        </select>
      </div>
      <p class="caption">{caption}</p>
      <MoveList moves={moves} step={step} onChoose={(wanted) => go(frameOf(wanted))} />
    </div>
  );
}
