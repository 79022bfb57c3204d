import type { Frame, Scene } from "../engine/protocol";
import { parseMarkup, SVG } from "./markup";
import { UNIT } from "./stage";

const FEWEST_ITEMS = 5000;
/** Each style is decoded as an image, which pays only if styles are used many times over. */
const MOST_STYLES = 300;
const CANVAS_PIXELS = 1500;
/** Room for strokes, which a bounding box leaves out. */
const PADDING = UNIT / 8;

/** A style's picture, and the offset of its corner from that of its cell, in pixels. */
interface Tile {
  image: HTMLCanvasElement;
  x: number;
  y: number;
}

/** Whether the browser would take a good part of a second to paint each frame as SVG. */
export function needsCanvas({ backdrop, frames, styles }: Scene): boolean {
  const items = backdrop.length + (frames[0]?.sprites.length ?? 0);
  return items >= FEWEST_ITEMS && styles.length <= MOST_STYLES;
}

/** Draws a very large board on a canvas. Its cells are tiny, so sprites jump and do not slide. */
export class CanvasStage {
  readonly #group: SVGGElement;
  readonly #holder = document.createElementNS(SVG, "foreignObject");
  readonly #canvas = document.createElement("canvas");
  /** By the size of a cell and the style's markup. */
  #tiles = new Map<string, Promise<Tile>>();
  #wanted: Frame | undefined;

  constructor(group: SVGGElement) {
    this.#group = group;
    this.#holder.append(this.#canvas);
    group.replaceChildren(this.#holder);
  }

  show(scene: Scene, frame: Frame): void {
    this.#wanted = frame;
    const side = Math.ceil(CANVAS_PIXELS / Math.max(scene.rows, scene.cols));
    const old = this.#tiles;
    this.#tiles = new Map();
    const tiles = scene.styles.map((markup) => {
      const key = `${side} ${markup}`;
      const tile = old.get(key) ?? this.#tileFor(markup, side);
      this.#tiles.set(key, tile);
      return tile;
    });
    void Promise.all(tiles).then((ready) => {
      if (frame === this.#wanted) this.#paint(scene, frame, ready, side);
    });
  }

  #paint(scene: Scene, frame: Frame, tiles: Tile[], side: number): void {
    const box = { x: -0.5, y: -0.5, width: scene.cols, height: scene.rows };
    for (const [name, cells] of Object.entries(box))
      this.#holder.setAttribute(name, String(cells * UNIT));
    // Setting the size also clears the canvas.
    this.#canvas.width = scene.cols * side;
    this.#canvas.height = scene.rows * side;
    const context = this.#canvas.getContext("2d");
    const items = [...scene.backdrop, ...scene.traces.slice(0, frame.traces), ...frame.sprites];
    for (const [style, row, col] of items) {
      const tile = tiles[style];
      if (tile) context?.drawImage(tile.image, col * side + tile.x, row * side + tile.y);
    }
  }

  async #tileFor(markup: string, side: number): Promise<Tile> {
    const shapes = this.#group.appendChild(parseMarkup(markup) as SVGGElement);
    const bounds = shapes.getBBox();
    shapes.remove();
    // A tile starts and ends on whole pixels, so that it is copied without blur.
    const pixelsOf = (units: number): number => ((units + UNIT / 2) * side) / UNIT;
    const x = Math.floor(pixelsOf(bounds.x - PADDING));
    const y = Math.floor(pixelsOf(bounds.y - PADDING));
    const image = document.createElement("canvas");
    image.width = Math.ceil(pixelsOf(bounds.x + bounds.width + PADDING)) - x;
    image.height = Math.ceil(pixelsOf(bounds.y + bounds.height + PADDING)) - y;

    const source = new Image();
    source.src = `data:image/svg+xml,${encodeURIComponent(
      `<svg xmlns="${SVG}" width="${image.width}" height="${image.height}" ` +
        `font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">` +
        `<g transform="translate(${side / 2 - x} ${side / 2 - y}) scale(${side / UNIT})">` +
        `${markup}</g></svg>`,
    )}`;
    await source.decode();
    image.getContext("2d")?.drawImage(source, 0, 0);
    return { image, x, y };
  }
}
