import { useInsertionEffect, useRef, useState } from "react";

/** The same function at every render, which calls the latest handler. A part that only passes it on is not drawn again. */
export function useHandler<Args extends unknown[]>(handler: (...args: Args) => void): typeof handler {
  const latest = useRef(handler);
  useInsertionEffect(() => {
    latest.current = handler;
  });
  return useState(
    () =>
      (...args: Args): void =>
        latest.current(...args),
  )[0];
}
