import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Brush, Cell, Heading, Scene } from "../engine/protocol";
import { beside, clamped, headingOf, sameCell } from "../model/cells";
import type { Painter } from "../model/painter";
import {
  Markup,
  Board,
  Mark,
  Notes,
  WHOLE_CELL,
  type PointerHandlers,
  type BoardPoint,
} from "./board";
import { ARROW_KEYS, Button, IconButton, isReservedKey } from "./parts";

interface Target {
  cell: Cell;
  heading: Heading;
}

const AIM_MARKS = {
  cell: WHOLE_CELL,
  area: WHOLE_CELL,
  side: "M-48-50h96L0-8z",
  corner: "M-48-48h42v42h-42z",
};

function targetOf({ cell, x, y }: BoardPoint, aim: Brush["aim"]): Target {
  // Rotating by 45 degrees maps each corner to the heading that names it.
  return { cell, heading: aim === "corner" ? headingOf(x - y, x + y) : headingOf(x, y) };
}

function Stepper({
  noun,
  count,
  onStep,
}: {
  noun: string;
  count: number;
  onStep: (more: number) => void;
}): JSX.Element {
  return (
    <div>
      <IconButton
        icon="minus"
        label={`Fewer ${noun}`}
        disabled={count <= 1}
        onClick={() => onStep(-1)}
      />
      <span class="count">
        {count} {noun}
      </span>
      <IconButton icon="plus" label={`More ${noun}`} onClick={() => onStep(1)} />
    </div>
  );
}

export function PaintPanel({ painter, scene }: { painter: Painter; scene: Scene }): JSX.Element {
  const [aimed, setAimed] = useState<Target>();
  const painted = useRef<Cell | null>(null);
  const palette = painter.palette.latest.value?.answer;
  const brush = painter.brush.value;
  if (palette && !brush)
    return <p class="empty">A game with rules of its own is edited in its text.</p>;

  const aim = brush?.aim ?? "cell";
  const target = {
    cell: clamped(aimed?.cell ?? { row: 0, col: 0 }, scene),
    heading: aimed?.heading ?? "north",
  };
  const paint = ({ cell, heading }: Target, continuesDrag = false): void => {
    painted.current = cell;
    painter.paint(cell, heading, continuesDrag);
  };
  const handlers: PointerHandlers = {
    down: (point) => paint(targetOf(point, aim)),
    move: (point, isPressed) => {
      setAimed(targetOf(point, aim));
      if (isPressed && aim === "area" && painted.current && !sameCell(painted.current, point.cell))
        paint(targetOf(point, aim), true);
    },
    leave: () => setAimed(undefined),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const heading = ARROW_KEYS[event.key];
    const numbered = palette?.brushes[Number(event.key) - 1];
    if (event.key === "z" || event.key === "u") painter.undo();
    else if (isReservedKey(event)) return;
    else if (heading)
      setAimed(
        event.shiftKey ? { ...target, heading } : { ...target, cell: beside(target.cell, heading) },
      );
    else if (event.key === " " || event.key === "Enter") paint(target);
    else if (numbered) painter.brushName.value = numbered.name;
    else return;
    event.preventDefault();
  };

  const where = `row ${target.cell.row + 1}, column ${target.cell.col + 1}, ${target.heading}`;
  return (
    <div class="panel" onKeyDown={onKeyDown}>
      <div class="brushes" role="group" aria-label="Brushes">
        {palette?.brushes.map(({ name, help, icon }) => (
          <button
            type="button"
            title={help}
            aria-pressed={name === brush?.name}
            onClick={() => (painter.brushName.value = name)}
          >
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <Markup markup={icon} />
            </svg>
            <span class={name.length === 1 ? "unseen" : ""}>{name}</span>
          </button>
        ))}
      </div>
      <div class="stage">
        <Board scene={scene} label={`The board to paint on: ${where}`} handlers={handlers}>
          <Mark {...target} path={AIM_MARKS[aim]} look={aimed ? "aim" : "aim resting"} />
        </Board>
      </div>
      <Notes scene={scene} />
      <div class="controls">
        <Stepper
          noun="rows"
          count={palette?.rows ?? scene.rows}
          onStep={(more) => painter.grow(more, 0)}
        />
        <Stepper
          noun="columns"
          count={palette?.cols ?? scene.cols}
          onStep={(more) => painter.grow(0, more)}
        />
        <Button disabled={!painter.canUndo.value} onClick={() => painter.undo()}>
          Undo
        </Button>
      </div>
      <p
        class={painter.refusal.value ? "caption refusal" : "caption"}
        role="status"
        aria-label="Brush"
      >
        {painter.refusal.value || brush?.help}
      </p>
      <p class="notes">
        Keys: arrows choose a cell, Shift and an arrow its side, space paints, 1 to 9 choose a
        brush, U undoes.
      </p>
    </div>
  );
}
