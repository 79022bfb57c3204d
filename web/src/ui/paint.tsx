import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Brush, Cell, Heading, Scene } from "../engine/protocol";
import { beside, clamped, headingOf } from "../model/cells";
import type { Desk } from "../model/desk";
import {
  Markup,
  Board,
  Mark,
  Notes,
  WHOLE_CELL,
  type PointerHandlers,
  type BoardPoint,
} from "./board";
import { useDrag } from "./drag";
import { ARROW_KEYS, isReservedKey, useKeys } from "./keys";
import { Button, Checkbox, IconButton } from "./parts";
import { UNIT } from "./markup";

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

export function PaintPanel({ desk, scene: start }: { desk: Desk; scene: Scene }): JSX.Element {
  const { painter, reviser } = desk;
  const [aimed, setAimed] = useState<Target>();
  const drag = useDrag();
  const stage = useRef<HTMLDivElement>(null);
  const palette = painter.palette.latest.value?.answer;
  const scene = palette?.map ?? start;
  const brush = painter.brush.value;
  const aim = brush?.aim ?? "cell";
  const target = {
    cell: clamped(aimed?.cell ?? { row: 0, col: 0 }, scene),
    heading: aimed?.heading ?? "north",
  };
  const handlers: PointerHandlers = {
    down: (point) => {
      painter.isDragging.value = true;
      drag.start(point.cell);
      painter.paint(point.cell, targetOf(point, aim).heading);
    },
    move: (point, isPressed) => {
      const pointed = targetOf(point, aim);
      setAimed(pointed);
      if (!isPressed || aim !== "area") return;
      for (const cell of drag.extendTo(point.cell)) painter.paint(cell, pointed.heading, true);
    },
    leave: () => setAimed(undefined),
    release: () => (painter.isDragging.value = false),
  };
  useKeys((event) => {
    const heading = ARROW_KEYS[event.key];
    const numbered = painter.brushes.value[Number(event.key) - 1];
    const letter = event.key.toLowerCase();
    const isUndo = isReservedKey(event)
      ? letter === "z" && !event.shiftKey
      : ["u", "z"].includes(letter);
    if (isUndo) reviser.undoInLevel();
    else if (isReservedKey(event)) return false;
    else if (heading)
      setAimed(
        event.shiftKey ? { ...target, heading } : { ...target, cell: beside(target.cell, heading) },
      );
    else if (event.key === " " || event.key === "Enter") painter.paint(target.cell, target.heading);
    else if (numbered) painter.brushName.value = numbered.name;
    else return false;
    return true;
  });

  // The board must not move under the pointer, whatever a stroke does to the text around it.
  const frozen = painter.isDragging.value && {
    flex: "none",
    height: `${stage.current?.getBoundingClientRect().height ?? 0}px`,
  };
  const where = `row ${target.cell.row + 1}, column ${target.cell.col + 1}, ${target.heading}`;
  return (
    <div class="panel">
      <div class="brushes" role="group" aria-label="Brushes">
        {painter.brushes.value.map(({ name, help, icon }) => (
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
      <div ref={stage} class="stage" style={frozen || undefined}>
        <Board scene={scene} label={`The board to paint on: ${where}`} handlers={handlers}>
          {painter.pending.value.map(({ cell, brush: { icon } }) => (
            <g class="pending" transform={`translate(${cell.col * UNIT} ${cell.row * UNIT})`}>
              <Markup markup={icon} />
            </g>
          ))}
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
        {painter.hasExtraBrushes.value && (
          <Checkbox label="Single objects" isChecked={painter.showsExtraBrushes} />
        )}
        <Button disabled={!reviser.canUndoInLevel.value} onClick={() => reviser.undoInLevel()}>
          Undo
        </Button>
      </div>
      <p
        class={reviser.refusal.value ? "caption refusal" : "caption"}
        role="status"
        aria-label="Brush"
      >
        {reviser.refusal.value || brush?.help}
      </p>
      <p class="notes">
        Keys: arrows choose a cell, Shift and an arrow its side, space paints, 1 to 9 choose a
        brush, U undoes.
      </p>
    </div>
  );
}
