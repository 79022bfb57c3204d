export type Heading = "north" | "east" | "south" | "west";

export interface Cell {
  row: number;
  col: number;
}

export type Placed = [style: number, row: number, col: number];
/**
 * A sprite with the same id in the next frame is the same thing, and moves there. Ids and styles
 * mean nothing outside their own scene.
 */
export type Sprite = [...Placed, id: string];

export interface Frame {
  sprites: Sprite[];
  /** How many of the scene's traces are visible. */
  traces: number;
  caption: string;
  /** The cell to keep in view, such as the player's. */
  focus: Cell;
  /** Seconds to get here from the frame before. */
  travel: number;
  /** Seconds to stay. */
  pause: number;
  /** The move that it shows, from 1; 0 before the first. */
  step: number;
}

export interface Scene {
  rows: number;
  cols: number;
  /** A good width for a cell on the screen. */
  cell_pixels: number;
  /** SVG elements around a cell's centre. A cell is 100 wide. An invisible style is empty. */
  styles: string[];
  /** What is the same in every frame. */
  backdrop: Placed[];
  /** Marks that stay once they have appeared, such as footprints. */
  traces: Placed[];
  frames: Frame[];
  notes: string[];
  /** The sprites just before the first frame, if that frame shows a move. Only `position` sets it. */
  before: Sprite[] | null;
}
