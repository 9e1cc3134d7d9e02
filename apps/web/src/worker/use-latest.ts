import { useEffect, useRef } from "react";

/** The result, or while there is none the one before it, so that what shows it need not be built anew. */
export function useLatest<Result>(result: Result | undefined): Result | undefined {
  const latest = useRef(result);
  useEffect(() => {
    latest.current = result ?? latest.current;
  });
  return result ?? latest.current;
}
