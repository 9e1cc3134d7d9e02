import { batchAt } from "@rungs/planner/engines";
import type { View } from "@rungs/planner/link";
import { type KeyboardEvent, type MouseEvent, type ReactElement, useId } from "react";
import { useSpotlight } from "../store/spotlight.ts";
import "./BatchCursor.css";
import { arrowKeys, type Keys, runKey } from "./keys.ts";
import { ModeBadge } from "./ModeBadge.tsx";
import { MODES, type Mode } from "./modes.ts";
import { nextEdge } from "./series/ranges.ts";
import { clamp } from "./series/scale.ts";
import type { Scene } from "./series/scene.ts";
import type { Frame } from "./series/strokes.ts";
import { formatBatches } from "./words.ts";

/** What a chart says about one batch. */
export interface Readout {
  mode?: Mode;
  /** Where its series is, on the value axis. */
  value?: number;
  lines: string[];
}

interface Props {
  label: string;
  scene: Scene;
  frame: Frame;
  read(batch: number): Readout;
  /** Absent where no panel could show the step. */
  onView?(change: View): void;
  /** Further keys, and the words that tell of them. */
  extra?: { keysAt(batch: number): Keys; help: string };
}

const KEY_HELP = "← → batch · Shift ← → rung";

function pointAt(batch: number | undefined): void {
  useSpotlight.setState({ batch });
}

/** Lies over a plot and takes its pointer and keys. Nothing else is drawn again as they move. */
export function BatchCursor({ label, scene, frame, read, onView, extra }: Props): ReactElement {
  const helpId = useId();
  const { horizontal, vertical } = frame;
  const { axis, present } = scene;
  const last = Math.min(Math.max(present.end, scene.baseline?.end ?? 0), scene.shown);
  const pointed = useSpotlight((spotlight) => spotlight.batch);
  const batch = clamp(pointed ?? 1, 1, last);
  const { mode, value, lines } = read(batch);
  const title = formatBatches(axis, batch);

  const runs = (size: number): boolean => onView !== undefined && present.plan.starts && size <= present.end;

  function batchUnder(event: MouseEvent): number {
    const pixel = horizontal.start + event.clientX - event.currentTarget.getBoundingClientRect().left;
    return clamp(Math.ceil(horizontal.valueAt(pixel)), 1, last);
  }

  function inspect(size: number): void {
    if (runs(size)) onView?.({ tab: "step", step: { ranks: [batchAt(axis, size)] } });
  }

  function press(event: KeyboardEvent): void {
    const go = (target: number): void => pointAt(clamp(target, 1, last));
    const leap = (direction: 1 | -1): void => go(nextEdge(present.sweep?.segments ?? [], batch, direction));
    const walk = (direction: 1 | -1): void => (event.shiftKey ? leap(direction) : go(batch + direction));
    runKey(event, {
      ...arrowKeys(walk),
      PageUp: () => leap(1),
      PageDown: () => leap(-1),
      Home: () => go(1),
      End: () => go(last),
      Escape: () => pointAt(undefined),
      Enter: () => inspect(batch),
      ...extra?.keysAt(batch),
    });
  }

  const width = horizontal.end - horizontal.start;
  const [left, right] = [horizontal.at(batch - 1) - horizontal.start, horizontal.at(batch) - horizontal.start];
  const beside = right > width / 2 ? { right: Math.min(width - left + 8, width / 2) } : { left: right + 8 };
  return (
    <div
      className="chart-cursor"
      style={{ left: horizontal.start, top: vertical.end, width, height: vertical.start - vertical.end }}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-describedby={helpId}
      aria-valuemin={1}
      aria-valuemax={last}
      aria-valuenow={batch}
      aria-valuetext={[mode ? `${title}: ${MODES[mode].label}` : title, ...lines].join(". ")}
      onPointerMove={(event) => pointAt(batchUnder(event))}
      onPointerLeave={() => pointAt(undefined)}
      onFocus={() => pointAt(batch)}
      onBlur={() => pointAt(undefined)}
      onClick={(event) => inspect(batchUnder(event))}
      onKeyDown={press}
    >
      {pointed === batch && (
        <>
          <div className="chart-column" style={{ left, width: right - left }} />
          {value !== undefined && (
            <div className="chart-dot" style={{ left: right, top: vertical.at(value) - vertical.end }} />
          )}
          <div className="chart-readout" style={beside}>
            <div className="chart-readout-title">
              <strong>{title}</strong>
              {mode && <ModeBadge mode={mode} />}
            </div>
            {lines.map((line) => (
              <div key={line}>{line}</div>
            ))}
            {runs(batch) && <div className="chart-readout-hint">Click to inspect this step</div>}
          </div>
        </>
      )}
      <div id={helpId} className="chart-keys">
        {[KEY_HELP, onView && "Enter inspects the step", extra?.help].filter(Boolean).join(" · ")}
      </div>
    </div>
  );
}
