import type { Frame, Placed, Scene, Sprite } from "../engine/protocol";
import { parseMarkup, SVG } from "./markup";

/** A cell's side in the engine's markup. */
export const UNIT = 100;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const placeOf = ([, row, col]: Placed | Sprite): string =>
  `translate(${col * UNIT}px, ${row * UNIT}px)`;

let stages = 0;

/** Draws a scene's frames into an SVG group, and moves sprites from one frame to the next. */
export class Stage {
  readonly #prefix = `stage${++stages}-`;
  readonly #styles = document.createElementNS(SVG, "defs");
  readonly #backdrop = document.createElementNS(SVG, "g");
  readonly #traces = document.createElementNS(SVG, "g");
  readonly #sprites = document.createElementNS(SVG, "g");
  #scene: Scene | undefined;
  #frame: Frame | undefined;

  constructor(group: SVGGElement) {
    group.replaceChildren(this.#styles, this.#backdrop, this.#traces, this.#sprites);
  }

  /** Sprites take `seconds` to get there from where they were. */
  show(scene: Scene, frame: Frame, seconds: number): void {
    const duration = reducedMotion.matches ? 0 : seconds * 1000;
    const earlier = new Map(
      duration > 0 ? this.#frame?.sprites.map((sprite) => [sprite[3], sprite]) : [],
    );
    if (scene !== this.#scene) this.#setScene(scene);
    this.#frame = frame;

    while (this.#traces.childElementCount > frame.traces) this.#traces.lastChild?.remove();
    for (const trace of scene.traces.slice(this.#traces.childElementCount, frame.traces))
      this.#traces.append(this.#use(trace));

    this.#sprites.replaceChildren();
    for (const sprite of frame.sprites) {
      const before = earlier.get(sprite[3]);
      earlier.delete(sprite[3]);
      // A sprite that becomes invisible fades out in its old style.
      const fades = before && !scene.styles[sprite[0]];
      const element = this.#sprites.appendChild(
        this.#use(fades ? [before[0], sprite[1], sprite[2]] : sprite),
      );
      if (fades) fadeOut(element, duration);
      if (before && placeOf(before) !== placeOf(sprite)) {
        element.animate(
          { transform: [placeOf(before), placeOf(sprite)] },
          { duration, easing: "ease-in-out" },
        );
      }
    }
    for (const gone of earlier.values())
      fadeOut(this.#sprites.appendChild(this.#use(gone)), duration / 2);
  }

  #setScene(scene: Scene): void {
    this.#scene = scene;
    const styles = scene.styles.map((markup, id) => `<g id="${this.#prefix}${id}">${markup}</g>`);
    this.#traces.replaceChildren();
    this.#backdrop.replaceChildren();
    this.#styles.replaceChildren(parseMarkup(styles.join("")));
    for (const placed of scene.backdrop) this.#backdrop.append(this.#use(placed));
  }

  #use(placed: Placed | Sprite): SVGUseElement {
    const element = document.createElementNS(SVG, "use");
    element.setAttribute("href", `#${this.#prefix}${placed[0]}`);
    element.setAttribute("transform", `translate(${placed[2] * UNIT} ${placed[1] * UNIT})`);
    return element;
  }
}

function fadeOut(element: Element, duration: number): void {
  element.animate({ opacity: [1, 0] }, { duration, fill: "forwards" });
}
