import { useEffect, useState } from "react";
import { useDocument } from "./store.ts";

const PAUSE_MILLISECONDS = 120;

/** The value, held back while keys follow one another. For what lies below the charts, so that it never delays a key. */
export function useAfterTyping<Value>(value: Value): Value {
  const isTyping = useDocument(({ gesture }) => gesture !== undefined);
  const [settled, setSettled] = useState(value);
  if (!isTyping && settled !== value) setSettled(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [value]);
  return isTyping ? settled : value;
}
