import type { ReactElement } from "react";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { formatTick, type Scale, ticksOf } from "../series/scale.ts";
import type { Frame } from "../series/strokes.ts";

const BATCH_TICK_SPACING = 56;

/** The name of a row beneath the plot, in the left margin. */
export const RowHeading = memoByValue(function RowHeading({
  middle,
  children,
}: {
  middle: number;
  children: string;
}): ReactElement {
  return (
    <text className="chart-heading" x={0} y={middle + 4}>
      {children}
    </text>
  );
});

interface ValueAxisProps {
  frame: Frame;
  title: string;
  ticks: number[];
  format(value: number): string;
}

export const ValueAxis = memoByValue(function ValueAxis({
  frame: { horizontal, vertical },
  title,
  ticks,
  format,
}: ValueAxisProps): ReactElement {
  const level = (tick: number): number => Math.round(vertical.at(tick)) + 0.5;
  return (
    <g>
      <RowHeading middle={8}>{title}</RowHeading>
      <path
        className="chart-grid"
        d={ticks.map((tick) => `M${horizontal.start},${level(tick)}H${horizontal.end}`).join("")}
      />
      {ticks.map((tick) => (
        <text key={tick} x={horizontal.start - 8} y={level(tick) + 3.5} textAnchor="end">
          {format(tick)}
        </text>
      ))}
    </g>
  );
});

export const BatchAxis = memoByValue(function BatchAxis({
  scale,
  top,
  title,
}: {
  scale: Scale;
  top: number;
  title: string;
}): ReactElement {
  const ticks = ticksOf(scale, BATCH_TICK_SPACING).filter((tick) => scale.at(tick) > scale.start + 8);
  return (
    <g>
      <RowHeading middle={top + 11}>{title}</RowHeading>
      <path className="chart-tick" d={ticks.map((tick) => `M${scale.at(tick)},${top}v4`).join("")} />
      {ticks.map((tick) => (
        <text key={tick} x={scale.at(tick)} y={top + 15} textAnchor="middle">
          {formatTick(tick)}
        </text>
      ))}
    </g>
  );
});
