import type { Cell, Heading } from "../engine/protocol";

export const HEADINGS = ["north", "east", "south", "west"] as const;

const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] } as const;

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function clamped({ row, col }: Cell, { rows, cols }: { rows: number; cols: number }): Cell {
  return { row: Math.max(0, Math.min(row, rows - 1)), col: Math.max(0, Math.min(col, cols - 1)) };
}

export function beside({ row, col }: Cell, heading: Heading): Cell {
  return { row: row + STEPS[heading][0], col: col + STEPS[heading][1] };
}

/** The cells on the straight way from one to another, without the first. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, step) => ({
    row: from.row + Math.round((down * (step + 1)) / length),
    col: from.col + Math.round((across * (step + 1)) / length),
  }));
}

/** The heading nearest to an offset, in which y grows downwards. */
export function headingOf(x: number, y: number): Heading {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "east" : "west";
  return y > 0 ? "south" : "north";
}

export function degreesOf(heading: Heading): number {
  return 90 * HEADINGS.indexOf(heading);
}
