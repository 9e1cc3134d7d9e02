import { useEffect, useState } from "react";

/** Stopping a job ends its thread, so none is worth starting between the keystrokes of one value. */
const TYPING_PAUSE_MS = 150;

/** False from a change of the value until it has been left alone for a while. */
export function useSettled(value: unknown, milliseconds = TYPING_PAUSE_MS): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled === value;
}
