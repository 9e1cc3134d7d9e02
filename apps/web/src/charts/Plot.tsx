import type { ReactElement, ReactNode } from "react";
import { memoByValue } from "../ui/memo-by-value.ts";
import type { Point } from "./series/strokes.ts";
import "./chart.css";
import { MODES, type Mode } from "./modes.ts";
import { type Area, type Frame, outlineOf, pointsOf, type Stroke } from "./series/strokes.ts";

// These charts follow every key, and their series are already in pixels. Recharts' store would cost each keystroke as
// much as all the drawing does, so it draws only the other charts.

/** A point without a place lifts the pen. */
function pathThrough(points: readonly Point[]): string {
  let path = "";
  let last: Point | undefined;
  for (const point of points) {
    const { x, y } = point;
    // Stairs run level or upright, which halves the numbers that are written and parsed at each key.
    if (x === null || y === null) last = undefined;
    else if (!last) path += `M${x},${y}`;
    else if (y === last.y) path += x === last.x ? "" : `H${x}`;
    else path += x === last.x ? `V${y}` : `L${x},${y}`;
    if (y !== null) last = point;
  }
  return path;
}

export function Plot({ frame, children }: { frame: Frame; children: ReactNode }): ReactElement {
  return (
    <svg
      className="chart-plot"
      width={frame.width}
      height={frame.height}
      viewBox={`0 0 ${frame.width} ${frame.height}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

interface LineProps {
  strokes: readonly Stroke[];
  frame: Frame;
  className: string;
  mode?: Mode;
}

/** One line through the strokes, or only through those of `mode`, in its colour. */
export const Line = memoByValue(function Line({ strokes, frame, className, mode }: LineProps): ReactElement {
  const points = pointsOf(strokes, frame, mode);
  return <path className={className} d={pathThrough(points)} style={mode && { stroke: MODES[mode].colour }} />;
});

export const PaddingArea = memoByValue(function PaddingArea({
  area,
  frame,
}: {
  area: Area;
  frame: Frame;
}): ReactElement {
  return <path className="chart-padding" d={pathThrough(outlineOf(area, frame))} />;
});
