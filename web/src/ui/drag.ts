import { useRef } from "preact/hooks";
import type { Cell } from "../engine/protocol";
import { cellsBetween } from "../model/cells";

/** Follows a drag, and gives each cell that it crosses, even if the pointer jumps over some. */
export function useDrag(): { start: (cell: Cell) => void; extendTo: (cell: Cell) => Cell[] } {
  const last = useRef<Cell>(undefined);
  return {
    start: (cell) => (last.current = cell),
    extendTo: (cell) => {
      const crossed = last.current ? cellsBetween(last.current, cell) : [];
      last.current = cell;
      return crossed;
    },
  };
}
