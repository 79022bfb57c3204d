import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell, Heading, Scene } from "../engine/protocol";
import { clamped, degreesOf } from "../model/cells";
import { parseMarkup, UNIT } from "./markup";
import { Stage } from "./stage";

/** A point on the board: its cell, and how far it is from the centre, in cells. */
export interface BoardPoint {
  cell: Cell;
  x: number;
  y: number;
}

export interface PointerHandlers {
  down?: (point: BoardPoint) => void;
  move?: (point: BoardPoint, isPressed: boolean) => void;
  up?: (point: BoardPoint) => void;
  leave?: () => void;
  /** The press is over, however it ended. */
  release?: () => void;
}

interface Props {
  scene: Scene;
  /** A negative index counts from the end. */
  frame?: number;
  seconds?: number;
  /** The resolution of the parts that a large board draws on a canvas. */
  pixels?: number;
  label: string;
  /** With these, the board takes pointer events and keyboard focus. */
  handlers?: PointerHandlers;
  children?: ComponentChildren;
}

export function Board({
  scene,
  frame = -1,
  seconds = 0,
  pixels = 1500,
  label,
  handlers,
  children,
}: Props): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const stage = useRef<Stage>(null);
  useLayoutEffect(() => {
    const shown = scene.frames.at(frame);
    if (!group.current || !shown) return;
    stage.current ??= new Stage(group.current, pixels);
    stage.current.show(scene, shown, seconds);
  }, [scene, frame]);

  const pointOf = ({ clientX, clientY }: PointerEvent): BoardPoint => {
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      group.current?.getScreenCTM()?.inverse(),
    );
    const [x, y] = [point.x / UNIT, point.y / UNIT];
    const cell = clamped({ row: Math.round(y), col: Math.round(x) }, scene);
    return { cell, x: x - cell.col, y: y - cell.row };
  };
  const margin = 6;
  const [width, height] = [scene.cols * UNIT + 2 * margin, scene.rows * UNIT + 2 * margin];
  return (
    <svg
      class="board"
      viewBox={`${-UNIT / 2 - margin} ${-UNIT / 2 - margin} ${width} ${height}`}
      style={{ "--shape": width / height, "--widest": `${scene.cols * scene.cell_pixels * 1.7}px` }}
      role={handlers ? "application" : "img"}
      aria-label={label}
      tabindex={handlers ? 0 : undefined}
      onPointerDown={(event) => {
        if (!handlers || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        handlers.down?.(pointOf(event));
      }}
      onPointerMove={(event) =>
        handlers?.move?.(pointOf(event), event.currentTarget.hasPointerCapture(event.pointerId))
      }
      onPointerUp={(event) => handlers?.up?.(pointOf(event))}
      onLostPointerCapture={() => handlers?.release?.()}
      onPointerLeave={() => handlers?.leave?.()}
    >
      <g ref={group} />
      {children}
    </svg>
  );
}

/** A small picture for a card. It keeps its room while there is no scene. */
export function Thumbnail({ scene }: { scene: Scene | undefined }): JSX.Element {
  return (
    <span class="preview" aria-hidden="true">
      {scene && <Board scene={scene} pixels={300} label="" />}
    </span>
  );
}

/** A shape on top of a cell. `path` points north, and is rotated to `heading`. */
export function Mark({
  cell,
  heading = "north",
  path,
  look,
}: {
  cell: Cell;
  heading?: Heading;
  path: string;
  look: string;
}): JSX.Element {
  return (
    <path
      class={look}
      d={path}
      transform={`translate(${cell.col * UNIT} ${cell.row * UNIT}) rotate(${degreesOf(heading)})`}
    />
  );
}

export const WHOLE_CELL = "M-47-47h94v94h-94z";

/** The engine's own markup, inside an `svg`. */
export function Markup({ markup }: { markup: string }): JSX.Element {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => group.current?.replaceChildren(parseMarkup(markup)), [markup]);
  return <g ref={group} />;
}

export function Notes({ scene }: { scene: Scene }): JSX.Element {
  return <p class="notes">{scene.notes.join(" ")}</p>;
}
