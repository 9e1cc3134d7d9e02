import { create } from "zustand";
import { type DocumentState, useDocument } from "./store.ts";

const PAUSE_MILLISECONDS = 120;

/** The document for the panels below the charts. Out of sight, they wait for a pause in the typing, and delay no key. */
export const useSettledDocument = create<DocumentState>(() => useDocument.getState());

let areOnScreen = true;
let pause: ReturnType<typeof setTimeout> | undefined;

function settle(): void {
  useSettledDocument.setState(useDocument.getState(), true);
}

useDocument.subscribe((state, before) => {
  clearTimeout(pause);
  // Their own controls change the view and the traffic, and must never lag.
  const isTheirOwn = state.view !== before.view || state.content.traffic !== before.content.traffic;
  if (areOnScreen || isTheirOwn || state.gesture === undefined) settle();
  else pause = setTimeout(settle, PAUSE_MILLISECONDS);
});

/** The ref of those panels. */
export function watchDetails(element: HTMLElement | null): () => void {
  const observer = new IntersectionObserver((changes) => {
    areOnScreen = changes.at(-1)?.isIntersecting === true;
    if (areOnScreen) settle();
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}
