// Keys reach the board wherever the focus is, unless what has the focus needs them itself.
import { useLayoutEffect } from "preact/hooks";
import type { Heading } from "../engine/protocol";

export const ARROW_KEYS: Partial<Record<string, Heading>> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

/** Whether a key is a shortcut of the browser's, or presses the control that has the focus. */
export function isReservedKey({ ctrlKey, metaKey, altKey, key, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[role=tab]") && ["ArrowLeft", "ArrowRight"].includes(key)) return true;
  return target.matches("button, [type=checkbox]") && [" ", "Enter"].includes(key);
}

/** `press` returns whether it has used the key. */
export function useKeys(press: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element &&
        event.target.closest("input:not([type=checkbox]), select, .cm-editor");
      if (isTyping || document.querySelector("dialog[open], #panel[inert]")) return;
      if (press(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

export function focusBoard(): void {
  document.querySelector<SVGElement>("#panel .board[tabindex]")?.focus({ preventScroll: true });
}

/** Otherwise Space would press a clicked button again. Someone who tabbed to it keeps the focus. */
export function returnFocusAfterClicks(): void {
  const onClick = ({ detail, target }: MouseEvent): void => {
    const isOutsideDialogs = target instanceof Element && !target.closest("dialog, .cm-editor");
    if (detail > 0 && isOutsideDialogs && target.closest("button")) focusBoard();
  };
  addEventListener("click", onClick, { capture: true });
}
