import { type ReactElement, type ReactNode, useMemo } from "react";
import { Area, AreaChart, XAxis, YAxis } from "recharts";
import "./chart.css";
import { MARGIN } from "./layout.ts";
import type { AreaPoint, Frame } from "./series/strokes.ts";

interface Props {
  frame: Frame;
  /** The padding. */
  area: AreaPoint[];
  /** Layers under and over it. */
  behind: ReactNode;
  children: ReactNode;
}

const WHOLE: [number, number] = [0, 1];

// The series come in fractions of the plot, so an edit changes Recharts' data and nothing else of its state.
const PADDING_AREA = (
  <>
    <XAxis hide type="number" dataKey="along" domain={WHOLE} ticks={WHOLE} />
    <YAxis hide type="number" domain={WHOLE} ticks={WHOLE} />
    <Area className="chart-padding" dataKey="span" isAnimationActive={false} activeDot={false} zIndex={0} />
  </>
);

export function Plot({ frame, area, behind, children }: Props): ReactElement {
  const bottom = frame.height - frame.vertical.start;
  const margin = useMemo(() => ({ ...MARGIN, bottom }), [bottom]);
  return (
    <AreaChart
      className="chart-plot"
      aria-hidden="true"
      accessibilityLayer={false}
      width={frame.width}
      height={frame.height}
      margin={margin}
      data={area}
    >
      {behind}
      {PADDING_AREA}
      {children}
    </AreaChart>
  );
}
