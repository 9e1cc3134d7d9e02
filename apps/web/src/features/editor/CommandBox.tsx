import { type ReactElement, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useDocument } from "../../store/store.ts";
import { Note } from "../../ui/Note.tsx";

/** As much as the box shows before it scrolls. */
const MOST_SHOWN = 4000;

/** A tab or a frame that is out of sight reports no paint. */
const LONGEST_WAIT = 1000;

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").map(resolve)).observe({
      type: "paint",
      buffered: true,
    });
    setTimeout(resolve, LONGEST_WAIT);
  });
}

/** The text as the editor will show it, for the first paint. */
function StandIn({ hasFailed }: { hasFailed: boolean }): ReactElement {
  const text = useDocument(({ content }) => content.source.text);
  return (
    <>
      <pre className="command-stand-in">{text.slice(0, MOST_SHOWN)}</pre>
      {hasFailed && <Note tone="error">The editor did not load. Reload the page: your text is kept.</Note>}
    </>
  );
}

export function CommandBox(): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");

  useEffect(() => {
    const mounted = new AbortController();
    async function load(): Promise<void> {
      await firstPaint();
      const { mountEditor } = await import("./codemirror/mount.ts");
      if (mounted.signal.aborted || !box.current) return;
      mountEditor(box.current, mounted.signal);
      flushSync(() => setState("loaded"));
    }
    load().catch(() => setState("failed"));
    return () => mounted.abort();
  }, []);

  return (
    <div className="command-box">
      <div ref={box} />
      {state !== "loaded" && <StandIn hasFailed={state === "failed"} />}
    </div>
  );
}
