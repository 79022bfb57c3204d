export const SVG = "http://www.w3.org/2000/svg";

/** A cell's side in the engine's markup. */
export const UNIT = 100;

/** The engine's own SVG elements, in a group. It has escaped any text in them. */
export function parseMarkup(markup: string): Element {
  const parsed = new DOMParser().parseFromString(
    `<g xmlns="${SVG}">${markup}</g>`,
    "image/svg+xml",
  );
  return document.adoptNode(parsed.documentElement);
}
