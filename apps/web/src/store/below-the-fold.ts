import type { RefCallback } from "react";
import { create } from "zustand";
import { type DocumentState, useDocument } from "./store.ts";

const PAUSE_MILLISECONDS = 120;

/** What is scrolled past counts as on screen: a late change of its height would move what the operator reads. */
const ABOVE_TOO = { rootMargin: "10000px 0px 0px" };

interface Fold {
  useSettled: typeof useDocument;
  /** The ref of what is drawn from it. */
  watch: RefCallback<HTMLElement>;
}

/** The document for a part of the page. Out of sight, it waits for a pause in the typing, and delays no key. */
function fold(): Fold {
  const useSettled = create<DocumentState>(() => useDocument.getState());
  const settle = (): void => useSettled.setState(useDocument.getState(), true);
  let isOnScreen = true;
  let pause: ReturnType<typeof setTimeout> | undefined;

  useDocument.subscribe((state, before) => {
    clearTimeout(pause);
    // Its own controls change the view and the traffic, and must never lag.
    const isItsOwn = state.view !== before.view || state.content.traffic !== before.content.traffic;
    if (isOnScreen || isItsOwn || state.gesture === undefined) settle();
    else pause = setTimeout(settle, PAUSE_MILLISECONDS);
  });

  function watch(element: HTMLElement | null): () => void {
    const observer = new IntersectionObserver((changes) => {
      isOnScreen = changes.at(-1)?.isIntersecting === true;
      if (isOnScreen) settle();
    }, ABOVE_TOO);
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }
  return { useSettled, watch };
}

export const PADDING = fold();
/** The panels below the charts. */
export const DETAILS = fold();
