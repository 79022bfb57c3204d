import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Heading, Scene } from "../engine/protocol";
import { clamped, headingOf } from "../model/cells";
import type { Desk } from "../model/desk";
import type { Player } from "../model/player";
import { sentence } from "../words";
import { Board, Mark, Notes, WHOLE_CELL, type PointerHandlers, type BoardPoint } from "./board";
import { ARROW_KEYS, isReservedKey, useKeys } from "./keys";
import { hintInWords, Outlook } from "./outlook";
import { Button, IconButton } from "./parts";

/** Moves are animated this much faster than in Watch, so that they keep up with the player. */
const PLAY_SPEEDUP = 2.5;
const SWIPE_CELLS = 0.45;
const LETTER_KEYS: Partial<Record<string, Heading>> = {
  w: "north",
  d: "east",
  s: "south",
  a: "west",
};
const HINT_ARROW = "M0-92l30 36h-18v30h-24v-30h-18z";

function pressKey(player: Player, key: string): boolean {
  const letter = key.toLowerCase();
  const heading = ARROW_KEYS[key] ?? LETTER_KEYS[letter];
  if (heading) player.send({ type: "direction", heading });
  else if (key === " " || key === "Enter") player.send({ type: "action" });
  else if (/^[1-9]$/.test(key)) player.send({ type: "number", number: Number(key) });
  else if (["u", "z", "backspace"].includes(letter)) player.send({ type: "undo" });
  else if (letter === "r") player.send({ type: "restart" });
  else if (letter === "h") player.askForHint();
  else return false;
  return true;
}

/** Steps through the scene's frames if they show a move that was just made, or else gives the last. */
function useAnimation(scene: Scene, isNewMove: boolean): { frame: number; seconds: number } {
  const [shown, setShown] = useState({ scene, frame: 0 });
  const frame = shown.scene === scene ? shown.frame : 0;
  const seconds = (scene.frames[frame]?.travel ?? 0) / PLAY_SPEEDUP;
  useEffect(() => {
    if (!isNewMove || frame + 1 >= scene.frames.length) return;
    const timer = setTimeout(() => setShown({ scene, frame: frame + 1 }), seconds * 1000);
    return () => clearTimeout(timer);
  }, [scene, frame]);
  return isNewMove ? { frame, seconds } : { frame: -1, seconds: 0 };
}

function usePointerHandlers(player: Player): PointerHandlers {
  const start = useRef<BoardPoint | null>(null);
  return {
    down: (point) => (start.current = point),
    up: ({ cell, x, y }) => {
      const from = start.current;
      start.current = null;
      if (!from) return;
      const [across, down] = [
        cell.col + x - from.cell.col - from.x,
        cell.row + y - from.cell.row - from.y,
      ];
      if (Math.hypot(across, down) < SWIPE_CELLS) player.send({ type: "tap", ...from.cell });
      else player.send({ type: "drag", ...from.cell, heading: headingOf(across, down) });
    },
  };
}

export function PlayPanel({ desk, scene }: { desk: Desk; scene: Scene }): JSX.Element {
  const { bench, player } = desk;
  const game = player.game.value;
  const motion = useAnimation(scene, player.showsNewMove.value);
  const handlers = usePointerHandlers(player);
  useKeys((event) => !isReservedKey(event) && pressKey(player, event.key));
  if (!game)
    return (
      <p class="empty">
        This puzzle has no moves to play: its answer is a board. Watch it, or paint your own.
      </p>
    );

  const [hint, gesture] = [player.hints.move.value, player.hints.gesture.value];
  const focus = scene.frames.at(-1)?.focus;
  const hintCell = game.has_cursor ? gesture : focus;
  const cursor = player.state.value.cursor ?? focus;
  const hasNext = bench.level.value < (bench.reading.answer.value?.levels.length ?? 0);
  return (
    <div class="panel">
      <div class="stage">
        <Board scene={scene} {...motion} label={`The board: ${game.position}`} handlers={handlers}>
          {game.has_cursor && game.status === "playing" && cursor && (
            <Mark
              cell={clamped(cursor, scene)}
              path={WHOLE_CELL}
              look={player.state.value.holding ? "cursor holding" : "cursor"}
            />
          )}
          {gesture && hintCell && gesture.type !== "number" && (
            <Mark
              cell={hintCell}
              heading={gesture.heading}
              path={gesture.type === "direction" ? HINT_ARROW : WHOLE_CELL}
              look="hint"
            />
          )}
        </Board>
      </div>
      <Notes scene={scene} />
      <Outlook desk={desk} />
      <div class="controls">
        <div>
          {game.keys.map(({ move, gesture: key }) =>
            key.type === "direction" && key.heading ? (
              <IconButton
                icon={key.heading}
                label={`Move ${key.heading}`}
                look={move === hint ? "hinted" : ""}
                onClick={() => player.send(key)}
              />
            ) : (
              <Button look={move === hint ? "hinted" : ""} onClick={() => player.send(key)}>
                {move}
              </Button>
            ),
          )}
        </div>
        <div>
          <Button disabled={!player.canUndo.value} onClick={() => player.send({ type: "undo" })}>
            Undo
          </Button>
          <Button
            disabled={game.moves.length === 0}
            onClick={() => player.send({ type: "restart" })}
          >
            Restart
          </Button>
          {game.status === "won" && hasNext ? (
            <Button
              look="primary"
              onClick={() => bench.file.change({ level: bench.level.value + 1 })}
            >
              Play the next
            </Button>
          ) : (
            <Button
              look="primary"
              disabled={game.status !== "playing"}
              onClick={() => player.askForHint()}
            >
              {hint ? `Play ${hint}` : "Hint"}
            </Button>
          )}
        </div>
      </div>
      <p
        class={player.refusal.value ? "caption refusal" : "caption"}
        role="status"
        aria-label="Position"
      >
        {player.refusal.value
          ? sentence(`no: that ${player.refusal.value}`)
          : hintInWords(player) ||
            desk.ownSolution.report.value ||
            `${game.score}: ${game.position}`}
      </p>
      <p class="notes">
        Tap or drag on the board, or use keys: {game.help}; U undoes, R restarts, H hints.
      </p>
    </div>
  );
}
