import type { ReactElement } from "react";
import { batchLimits, type Limit, placeLabels } from "../series/limits.ts";
import type { Scene } from "../series/scene.ts";
import type { Frame } from "../series/strokes.ts";

/** The value axis' title has the row of labels up to here. */
const TITLE_END = 84;
const LABEL_HEIGHT = 18;

/** A limit beyond an axis keeps its label, with an arrow in place of its line. */
export function LimitLines({ scene, levels, frame }: { scene: Scene; levels: Limit[]; frame: Frame }): ReactElement {
  const { horizontal, vertical } = frame;
  const uprights = batchLimits(scene);
  const shown = levels.filter(({ value }) => value <= vertical.max);
  const lines = uprights
    .filter(({ value }) => value <= horizontal.max)
    .map(({ value }) => `M${horizontal.at(value)},${vertical.end - 6}V${vertical.start}`);
  const labels = uprights.map(({ label, value }) => ({
    text: value > horizontal.max ? `${label} →` : label,
    right: horizontal.at(value),
  }));
  for (const { label, value } of levels) {
    if (value <= vertical.max) lines.push(`M${horizontal.start},${vertical.at(value)}H${horizontal.end}`);
    else labels.push({ text: `↑ ${label} is above the chart`, right: 0 });
  }
  return (
    <g>
      <path className="chart-limit" d={lines.join("")} />
      {placeLabels(labels, TITLE_END, frame.width).map(({ text, right }, index) => (
        <text key={index} x={right} y={12} textAnchor="end">
          {text}
        </text>
      ))}
      {shown.map(({ label, value }, index) => {
        const [level, above] = [vertical.at(value), shown[index + 1]];
        const isCrowded = above && level - vertical.at(above.value) < LABEL_HEIGHT;
        // The stairs climb from the lower left to the upper right, so the label takes the end that they are not at.
        const isLow = value < vertical.valueAt((vertical.start + vertical.end) / 2);
        const place = isLow ? ({ x: horizontal.end - 6, textAnchor: "end" } as const) : { x: horizontal.start + 6 };
        return (
          <text key={index} className="chart-halo" {...place} y={isCrowded ? level + 13 : level - 5}>
            {label}
          </text>
        );
      })}
    </g>
  );
}
