import { type RefCallback, useCallback, useState } from "react";

/** No chart is drawn narrower, even while its element is not laid out. */
const NARROWEST = 220;

/** The width of an element, known before the first paint. */
export function useWidth(): [RefCallback<HTMLElement>, number] {
  const [width, setWidth] = useState(0);
  const watch = useCallback((element: HTMLElement) => {
    setWidth(element.clientWidth);
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [watch, Math.max(NARROWEST, width)];
}
