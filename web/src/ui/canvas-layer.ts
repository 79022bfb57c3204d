import type { Placed, Scene, Sprite } from "../engine/protocol";
import { parseMarkup, SVG, UNIT } from "./markup";

/** Each style is decoded as an image, which pays only if styles are used many times over. */
const MOST_STYLES = 300;
/** A shape may overlap its neighbours by this much, only so that no seam shows. */
const OVERLAP = UNIT / 40;
/** Room for strokes, which a bounding box leaves out. */
const PADDING = UNIT / 8;

type Item = Placed | Sprite;

/** A style's picture, and the offset of its corner from that of its cell, in pixels. */
interface Tile {
  image: HTMLCanvasElement;
  x: number;
  y: number;
  fitsCell: boolean;
  /** It hides all that is below it in its cell. */
  coversCell: boolean;
}

export function suitsCanvas({ styles }: Scene): boolean {
  return styles.length <= MOST_STYLES;
}

/** Draws many things on a canvas, which is far quicker than SVG. They jump and do not slide. */
export class CanvasLayer {
  readonly group = document.createElementNS(SVG, "g");
  readonly #holder = document.createElementNS(SVG, "foreignObject");
  readonly #canvas = document.createElement("canvas");
  readonly #pixels: number;
  /** By the size of a cell and the style's markup. */
  #tiles = new Map<string, Promise<Tile>>();
  /** What has been drawn in each cell. */
  #drawn: Tile[][] = [];
  #wanted: object | undefined;

  /** `pixels` is the length of the canvas's longer side. */
  constructor(pixels: number) {
    this.#pixels = pixels;
    this.#holder.append(this.#canvas);
  }

  clear(): void {
    this.#wanted = undefined;
    this.#holder.remove();
  }

  show(scene: Scene, items: Item[]): void {
    this.#wanted = items;
    const side = Math.ceil(this.#pixels / Math.max(scene.rows, scene.cols));
    const old = this.#tiles;
    this.#tiles = new Map();
    const tiles = scene.styles.map((markup) => {
      const key = `${side} ${markup}`;
      const tile = this.#tiles.get(key) ?? old.get(key) ?? this.#tileFor(markup, side);
      this.#tiles.set(key, tile);
      return tile;
    });
    void Promise.all(tiles).then((ready) => {
      if (items === this.#wanted) this.#paint(scene, items, ready, side);
    });
  }

  #resize({ rows, cols }: Scene, side: number): void {
    if (!this.#holder.isConnected) this.group.append(this.#holder);
    if (this.#canvas.width === cols * side && this.#canvas.height === rows * side) return;
    for (const [name, cells] of Object.entries({ x: -0.5, y: -0.5, width: cols, height: rows }))
      this.#holder.setAttribute(name, String(cells * UNIT));
    // Setting the size also clears the canvas.
    this.#canvas.width = cols * side;
    this.#canvas.height = rows * side;
    this.#drawn = [];
  }

  /** The indices of the cells that have changed since the last call. */
  #changedCells({ rows, cols }: Scene, items: Item[], tiles: Tile[]): number[] {
    const old = this.#drawn;
    this.#drawn = Array.from({ length: rows * cols }, (): Tile[] => []);
    for (const [style, row, col] of items) {
      const tile = tiles[style];
      if (tile) this.#drawn[row * cols + col]?.push(tile);
    }
    return this.#drawn.flatMap((now, index) => {
      const before = old[index];
      return before?.length === now.length && now.every((tile, at) => tile === before[at])
        ? []
        : [index];
    });
  }

  #paint(scene: Scene, items: Item[], tiles: Tile[], side: number): void {
    this.#resize(scene, side);
    const [changed, context] = [
      this.#changedCells(scene, items, tiles),
      this.#canvas.getContext("2d"),
    ];
    if (changed.length === 0 || !context) return;
    const draw = (tile: Tile | undefined, row: number, col: number): void => {
      if (tile) context.drawImage(tile.image, col * side + tile.x, row * side + tile.y);
    };
    if (!tiles.every(({ fitsCell }) => fitsCell)) {
      context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
      for (const [style, row, col] of items) draw(tiles[style], row, col);
      return;
    }
    // No tile reaches beyond its cell, so only the cells that have changed need drawing.
    for (const index of changed) {
      const [row, col] = [Math.floor(index / scene.cols), index % scene.cols];
      const stack = this.#drawn[index] ?? [];
      const cover = stack.findLastIndex(({ coversCell }) => coversCell);
      if (cover < 0) context.clearRect(col * side, row * side, side, side);
      for (const tile of stack.slice(Math.max(cover, 0))) draw(tile, row, col);
    }
  }

  async #tileFor(markup: string, side: number): Promise<Tile> {
    const shapes = this.group.appendChild(parseMarkup(markup) as SVGGElement);
    const bounds = shapes.getBBox();
    shapes.remove();
    // A tile starts and ends on whole pixels, so that it is copied without blur.
    const pixelsOf = (units: number): number => ((units + UNIT / 2) * side) / UNIT;
    const reach = Math.max(-bounds.x, -bounds.y, bounds.x + bounds.width, bounds.y + bounds.height);
    const fitsCell = reach <= UNIT / 2 + OVERLAP && !markup.includes("stroke");
    const span = (start: number, length: number): [first: number, end: number] =>
      fitsCell
        ? [0, side]
        : [Math.floor(pixelsOf(start - PADDING)), Math.ceil(pixelsOf(start + length + PADDING))];
    const [[x, right], [y, bottom]] = [span(bounds.x, bounds.width), span(bounds.y, bounds.height)];
    const image = document.createElement("canvas");
    [image.width, image.height] = [right - x, bottom - y];

    const source = new Image();
    source.src = `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="${SVG}" width="${image.width}" height="${image.height}" ` +
        `font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">` +
        `<g transform="translate(${side / 2 - x} ${side / 2 - y}) scale(${side / UNIT})">` +
        `${markup}</g></svg>`,
    )}`;
    await source.decode();
    image.getContext("2d")?.drawImage(source, 0, 0);
    return { image, x, y, fitsCell, coversCell: fitsCell && isOpaque(image) };
  }
}

function isOpaque(image: HTMLCanvasElement): boolean {
  const pixels = image.getContext("2d")?.getImageData(0, 0, image.width, image.height).data;
  return pixels?.every((value, index) => index % 4 !== 3 || value === 255) ?? false;
}
