import type { ReactElement, ReactNode } from "react";
import { Curve, Surface } from "recharts";
import "./chart.css";
import { MODES, type Mode } from "./modes.ts";
import type { Area } from "./series/staircase.ts";
import { type Frame, pointsOf, type Stroke } from "./series/strokes.ts";

// These are Recharts' shapes without its chart containers: the series are already in pixels, and a container's store
// would cost each keystroke as much as all the drawing does.

export function Plot({ frame, children }: { frame: Frame; children: ReactNode }): ReactElement {
  return (
    <Surface className="chart-plot" width={frame.width} height={frame.height} aria-hidden="true">
      {children}
    </Surface>
  );
}

interface SeriesProps {
  strokes: readonly Stroke[];
  frame: Frame;
}

/** One line through the strokes, or only through those of `mode`, in its colour. */
export function Line({
  strokes,
  frame,
  className,
  mode,
}: SeriesProps & { className: string; mode?: Mode }): ReactElement {
  return (
    <Curve
      className={className}
      points={pointsOf(strokes, frame, mode)}
      style={mode && { stroke: MODES[mode].colour }}
    />
  );
}

export function PaddingArea({ top, floor, frame }: Area & { frame: Frame }): ReactElement {
  return (
    <Curve
      className="chart-padding"
      layout="horizontal"
      points={pointsOf(top, frame)}
      baseLine={pointsOf(floor, frame)}
    />
  );
}
