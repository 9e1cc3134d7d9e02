import type { KeyboardEvent } from "react";

/** Actions by `KeyboardEvent.key`. */
export type Keys = Record<string, () => void>;

export function arrowKeys(walk: (direction: 1 | -1) => void): Keys {
  const [onward, back] = [(): void => walk(1), (): void => walk(-1)];
  return { ArrowRight: onward, ArrowUp: onward, ArrowLeft: back, ArrowDown: back };
}

/** Leaves chords, such as undo and zoom, to the page and the browser. */
export function runKey(event: KeyboardEvent, keys: Keys): void {
  const action = keys[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
