import type { ReactElement, ReactNode } from "react";
import { Curve, Surface } from "recharts";
import { memoByValue } from "../ui/memo-by-value.ts";
import "./chart.css";
import { MODES, type Mode } from "./modes.ts";
import { type Area, type Frame, outlineOf, pointsOf, type Stroke } from "./series/strokes.ts";

// These are Recharts' shapes without its chart containers: the series are already in pixels, and a container's store
// would cost each keystroke as much as all the drawing does.

export function Plot({ frame, children }: { frame: Frame; children: ReactNode }): ReactElement {
  return (
    <Surface className="chart-plot" width={frame.width} height={frame.height} aria-hidden="true">
      {children}
    </Surface>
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
  return <Curve className={className} points={points} style={mode && { stroke: MODES[mode].colour }} />;
});

export const PaddingArea = memoByValue(function PaddingArea({
  area,
  frame,
}: {
  area: Area;
  frame: Frame;
}): ReactElement {
  return <Curve className="chart-padding" points={outlineOf(area, frame)} />;
});
