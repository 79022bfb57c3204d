import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell, Scene } from "../engine/protocol";
import { beside, clamped } from "../model/cells";
import type { Desk } from "../model/desk";
import type { Varier } from "../model/varier";
import { capitalised, counted, duration, sentence } from "../words";
import { Board, Mark, Thumbnail, WHOLE_CELL, type PointerHandlers } from "./board";
import { useDrag } from "./drag";
import { ARROW_KEYS, isReservedKey, useKeys } from "./keys";
import { Button, Checkbox, TextOption } from "./parts";
import { Banner } from "./verdict";

const PADLOCK = "M-47-47h94v94h-94zM-20-4h40v30h-40zM-12-4v-10a12 12 0 0 1 24 0v10";

function LockBoard({ varier, scene }: { varier: Varier; scene: Scene }): JSX.Element {
  const [aimed, setAimed] = useState({ row: 0, col: 0 });
  const cursor = clamped(aimed, scene);
  const drag = useDrag();
  /** The first cell of a drag decides whether it locks or unlocks. */
  const locks = useRef(true);
  const toggle = (cell: Cell): void => {
    locks.current = !varier.isLocked(cell);
    varier.setLocked(cell, locks.current);
  };
  const handlers: PointerHandlers = {
    down: ({ cell }) => {
      drag.start(cell);
      toggle(cell);
    },
    move: ({ cell }, isPressed) => {
      for (const each of isPressed ? drag.extendTo(cell) : [])
        varier.setLocked(each, locks.current);
    },
  };
  useKeys((event) => {
    const heading = ARROW_KEYS[event.key];
    if (isReservedKey(event)) return false;
    if (heading) setAimed(beside(cursor, heading));
    else if (event.key === " ") toggle(cursor);
    else return false;
    return true;
  });
  const where = `row ${cursor.row + 1}, column ${cursor.col + 1}`;
  const state = varier.isLocked(cursor) ? "locked" : "not locked";
  return (
    <Board
      scene={scene}
      label={`The board to lock cells on: ${where}, ${state}`}
      handlers={handlers}
    >
      {varier.frame.answer.value?.cells.map((cell) => (
        <Mark cell={cell} path={WHOLE_CELL} look="frame" />
      ))}
      {varier.locked.value.map((cell) => (
        <Mark cell={cell} path={PADLOCK} look="lock" />
      ))}
      <Mark cell={cursor} path={WHOLE_CELL} look="aim resting" />
    </Board>
  );
}

function Status({ varier }: { varier: Varier }): JSX.Element | null {
  const name = "Variations";
  const failure = varier.failure.value || varier.frame.current.value?.error;
  if (failure)
    return <Banner name={name} tone="bad" title="Not varied" detail={sentence(failure)} />;
  if (!varier.hasRun.value) return null;
  const found = varier.variations.value.length;
  const effort = `${counted(varier.candidates.value, "candidate")} · ${duration(varier.seconds.value)}`;
  if (varier.isRunning.value)
    return <Banner name={name} tone="busy" title="Varying…" detail={effort} />;
  const title = found > 0 ? counted(found, "variation") : "None found";
  return <Banner name={name} tone={found > 0 ? "good" : "unsure"} title={title} detail={effort} />;
}

export function VaryPanel({ desk, scene }: { desk: Desk; scene: Scene }): JSX.Element {
  const { bench, varier, reviser } = desk;
  const taken = varier.taken.value;
  return (
    <div class="panel vary">
      <div class="stage">
        <LockBoard varier={varier} scene={scene} />
      </div>
      <p class="notes">
        Click or drag on the board to lock cells, or use the arrows and space. The pale frame always
        stays.
      </p>
      <div class="search-options" role="group" aria-label="Requirements">
        {bench.hasMoves.value && (
          <>
            <TextOption label="Par" placeholder="A..B" text={varier.length} />
            <Checkbox label="One shortest solution" isChecked={varier.isUnique} />
            <Checkbox label="No useless object" isChecked={varier.isTidy} />
          </>
        )}
        {bench.isScripted.value && (
          <TextOption label="Must use rule on line" placeholder="none" text={bench.neededLines} />
        )}
      </div>
      <div class="controls">
        <div>
          <Button
            look="primary"
            onClick={() => (varier.isRunning.value ? varier.stop() : varier.start())}
          >
            {varier.isRunning.value ? "Stop varying" : "Start varying"}
          </Button>
          <Button
            disabled={varier.locked.value.length === 0}
            onClick={() => (varier.locked.value = [])}
          >
            Unlock all
          </Button>
        </div>
        <Button disabled={!reviser.canUndoInLevel.value} onClick={() => reviser.undoInLevel()}>
          Undo
        </Button>
      </div>
      <Status varier={varier} />
      {reviser.refusal.value && (
        <p class="refusal" role="alert">
          {reviser.refusal.value}
        </p>
      )}
      <ul class="cards" aria-label="Variations">
        {varier.variations.value.map((variation) => (
          <li key={variation.digest}>
            <button
              type="button"
              class="card"
              aria-pressed={variation.digest === taken}
              onClick={() => void varier.take(variation)}
            >
              <Thumbnail scene={variation.scene} />
              <strong>{capitalised(variation.name)}</strong>
              <span>{variation.digest === taken ? "Taken" : "Take it"}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
