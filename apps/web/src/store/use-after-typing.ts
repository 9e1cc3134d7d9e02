import { useEffect, useState } from "react";
import { create } from "zustand";
import { useDocument } from "./store.ts";

const PAUSE_MILLISECONDS = 120;

const useDetailsOnScreen = create(() => true);

/** The ref of the panels below the charts. While any of them can be seen, nothing is held back. */
export function watchDetails(element: HTMLElement | null): () => void {
  const observer = new IntersectionObserver((changes) => useDetailsOnScreen.setState(!!changes.at(-1)?.isIntersecting));
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

/** The value, held back while keys follow one another, so that panels out of sight never delay a key. */
export function useAfterTyping<Value>(value: Value): Value {
  const isTyping = useDocument(({ gesture }) => gesture !== undefined);
  const isHeld = !useDetailsOnScreen() && isTyping;
  const [settled, setSettled] = useState(value);
  if (!isHeld && settled !== value) setSettled(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value]);
  return isHeld ? settled : value;
}
