import { formatShare } from "@rungs/planner/cost";
import type { Survey } from "@rungs/planner/optimiser";
import { memo, type ReactElement } from "react";
import { Curve, Surface } from "recharts";
import { type FrontierFrame, HEIGHT, PLOT } from "./frontier-frame.ts";

const FLOOR = HEIGHT - PLOT.bottom;

interface Props {
  survey: Survey;
  frame: FrontierFrame;
}

/** The axes and the curve. Pointing and picking move only the marks above them. */
export const FrontierPlot = memo(function FrontierPlot({ survey: { present, frontier }, frame }: Props): ReactElement {
  const { width, graphTicks, shareTicks, left, top, dotted } = frame;
  const end = width - PLOT.right;
  const gridLine = (y: number): string => `M${PLOT.left},${Math.round(y) + 0.5}H${end}`;
  return (
    <Surface className="chart-plot" width={width} height={HEIGHT} aria-hidden="true">
      <path className="chart-grid" d={shareTicks.map(({ y }) => gridLine(y)).join("")} />
      <path className="chart-tick" d={gridLine(FLOOR)} />
      {shareTicks.map(({ share, y }) => (
        <text key={share} x={PLOT.left - 8} y={y + 4} textAnchor="end">
          {formatShare(share)}
        </text>
      ))}
      {graphTicks.map(({ graphs, x }) => (
        <text key={graphs} x={x} y={FLOOR + 16} textAnchor="middle">
          {graphs}
        </text>
      ))}
      <text x={(PLOT.left + end) / 2} y={HEIGHT - 5} textAnchor="middle">
        {present.drafter_graphs > 0 ? "Graphs, with the drafter’s" : "Graphs"}
      </text>
      <Curve className="frontier-curve" points={frontier.map((point) => ({ x: left(point), y: top(point) }))} />
      <path className="frontier-dots" d={dotted.map((point) => `M${left(point)},${top(point)}h0`).join("")} />
    </Surface>
  );
});
