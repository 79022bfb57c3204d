import type { Frame, Placed, Scene, Sprite } from "../engine/protocol";
import { CanvasLayer, suitsCanvas } from "./canvas-layer";
import { parseMarkup, SVG, UNIT } from "./markup";

/** With more things than this, SVG is too slow to keep up with the keys. */
const MOST_BACKDROP_ITEMS = 600;
const MOST_SPRITES = 1500;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

type Item = Placed | Sprite;

const placeOf = ([, row, col]: Item): string => `translate(${col * UNIT}px, ${row * UNIT}px)`;

/** All boards share the document's ids. */
let stylesDefined = 0;

/**
 * A group of `use` elements. A board may have thousands, and making them is slow, so an
 * update keeps those that have the same style and cell as before.
 */
class Layer {
  readonly group = document.createElementNS(SVG, "g");
  #elements = new Map<string, Element>();

  /** `styleIds` has the element id of each style. Returns the items' elements, in order. */
  update(items: Item[], styleIds: string[]): Element[] {
    const old = this.#elements;
    this.#elements = new Map();
    for (const [style, row, col] of items) {
      const id = styleIds[style] ?? "";
      let key = `${id} ${row} ${col}`;
      while (this.#elements.has(key)) key += "+";
      this.#elements.set(key, old.get(key) ?? useElement(id, row, col));
      old.delete(key);
    }
    for (const unused of old.values()) unused.remove();

    const elements = [...this.#elements.values()];
    let next = this.group.firstElementChild;
    for (const element of elements) {
      if (element === next) next = next.nextElementSibling;
      else this.group.insertBefore(element, next);
    }
    return elements;
  }
}

/** Draws a scene's frames into an SVG group, and moves sprites from one frame to the next. */
export class Stage {
  readonly #definitions = document.createElementNS(SVG, "defs");
  readonly #canvas: CanvasLayer;
  readonly #backdrop = new Layer();
  readonly #traces = new Layer();
  readonly #sprites = new Layer();
  readonly #fading = new Layer();
  /** By their markup, because each scene numbers its styles in its own way. */
  readonly #styles = new Map<string, Element>();
  #styleIds: string[] = [];
  #animations: Animation[] = [];
  #scene: Scene | undefined;
  #frame: Frame | undefined;

  /** `pixels` is the most that the board needs along its longer side. */
  constructor(group: SVGGElement, pixels: number) {
    this.#canvas = new CanvasLayer(pixels);
    const layers = [this.#canvas, this.#backdrop, this.#traces, this.#sprites, this.#fading];
    group.replaceChildren(this.#definitions, ...layers.map((layer) => layer.group));
  }

  /** Sprites take `seconds` to move there from the last frame, or from a new scene's `before`. */
  show(scene: Scene, frame: Frame, seconds: number): void {
    if (frame.sprites.length > MOST_SPRITES && suitsCanvas(scene)) {
      this.#showOnCanvas(scene, frame);
      return;
    }
    const duration = reducedMotion.matches ? 0 : seconds * 1000;
    const start = scene === this.#scene ? this.#frame?.sprites : scene.before;
    const earlier = new Map(duration > 0 ? start?.map((sprite) => [sprite[3], sprite]) : []);
    if (scene !== this.#scene) this.#setScene(scene);
    this.#frame = frame;
    for (const animation of this.#animations.splice(0)) animation.cancel();

    this.#traces.update(scene.traces.slice(0, frame.traces), this.#styleIds);
    // A sprite that becomes invisible fades out in its old style.
    const sprites = frame.sprites.map((sprite) => {
      const before = earlier.get(sprite[3]);
      earlier.delete(sprite[3]);
      const fades = before && !scene.styles[sprite[0]];
      const placed: Item = fades ? [before[0], sprite[1], sprite[2]] : sprite;
      return { placed, before, fades };
    });
    const elements = this.#sprites.update(
      sprites.map(({ placed }) => placed),
      this.#styleIds,
    );
    for (const [index, { placed, before, fades }] of sprites.entries()) {
      const element = elements[index];
      if (!element || !before) continue;
      if (fades) this.#fadeOut(element, duration);
      const transform = [placeOf(before), placeOf(placed)];
      if (transform[0] !== transform[1])
        this.#animations.push(element.animate({ transform }, { duration, easing: "ease-in-out" }));
    }
    for (const gone of this.#fading.update([...earlier.values()], this.#styleIds))
      this.#fadeOut(gone, duration / 2);
  }

  #showOnCanvas(scene: Scene, frame: Frame): void {
    this.#scene = undefined;
    for (const layer of [this.#backdrop, this.#traces, this.#sprites, this.#fading])
      layer.update([], []);
    this.#canvas.show(scene, [
      ...scene.backdrop,
      ...scene.traces.slice(0, frame.traces),
      ...frame.sprites,
    ]);
  }

  #setScene(scene: Scene): void {
    this.#scene = scene;
    const wanted = new Set(scene.styles);
    this.#define([...wanted].filter((markup) => !this.#styles.has(markup)));
    this.#styleIds = scene.styles.map((markup) => this.#styles.get(markup)?.id ?? "");
    const isOnCanvas = scene.backdrop.length > MOST_BACKDROP_ITEMS && suitsCanvas(scene);
    this.#backdrop.update(isOnCanvas ? [] : scene.backdrop, this.#styleIds);
    if (isOnCanvas) this.#canvas.show(scene, scene.backdrop);
    else this.#canvas.clear();
    for (const [markup, style] of this.#styles) {
      if (wanted.has(markup)) continue;
      this.#styles.delete(markup);
      style.remove();
    }
  }

  /** The styles are parsed together, as a numbered board has one for each cell. */
  #define(markups: string[]): void {
    const parsed = parseMarkup(markups.map((markup) => `<g>${markup}</g>`).join(""));
    for (const [index, style] of Array.from(parsed.children).entries()) {
      style.id = `style${++stylesDefined}`;
      this.#styles.set(markups[index] ?? "", this.#definitions.appendChild(style));
    }
  }

  #fadeOut(element: Element, duration: number): void {
    this.#animations.push(element.animate({ opacity: [1, 0] }, { duration, fill: "forwards" }));
  }
}

function useElement(styleId: string, row: number, col: number): Element {
  const element = document.createElementNS(SVG, "use");
  element.setAttribute("href", `#${styleId}`);
  element.setAttribute("transform", `translate(${col * UNIT} ${row * UNIT})`);
  return element;
}
