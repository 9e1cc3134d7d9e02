import type { ReactElement } from "react";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { ROW } from "../layout.ts";
import type { Handle } from "../series/rungs.ts";
import type { Scale } from "../series/scale.ts";
import { RowHeading } from "./Axes.tsx";

const RADIUS = 4;

function handlePath({ pixel, halfWidth, label }: Handle, middle: number): string {
  if (!label) return `M${pixel.toFixed(1)},${middle - 7}v14`;
  const [across, down] = [2 * (halfWidth - RADIUS), 18 - 2 * RADIUS];
  const corner = (right: number, lower: number): string =>
    `a${RADIUS},${RADIUS} 0 0 1 ${right * RADIUS},${lower * RADIUS}`;
  const outline = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
  return `M${(pixel - across / 2).toFixed(1)},${middle - 9}${outline}Z`;
}

/** The rungs, each under the largest batch that it holds. Those that this axis never reaches are faint. */
export const Rail = memoByValue(function Rail({
  handles,
  scale,
  top,
}: {
  handles: Handle[];
  scale: Scale;
  top: number;
}): ReactElement {
  const middle = top + ROW.rail / 2;
  const pathOf = (used: boolean): string =>
    handles.flatMap((handle) => (handle.used === used ? handlePath(handle, middle) : [])).join("");
  return (
    <g>
      <RowHeading middle={middle}>Rungs</RowHeading>
      <rect
        className="chart-track"
        x={scale.start}
        y={middle - 11}
        width={scale.end - scale.start}
        height={22}
        rx={6}
      />
      <path className="chart-handle chart-handle-unused" d={pathOf(false)} />
      <path className="chart-handle" d={pathOf(true)} />
      {handles
        .filter(({ label }) => label)
        .map(({ size, pixel, label, used }) => (
          <text key={size} className={used ? "chart-strong" : undefined} x={pixel} y={middle + 4} textAnchor="middle">
            {label}
          </text>
        ))}
    </g>
  );
});
