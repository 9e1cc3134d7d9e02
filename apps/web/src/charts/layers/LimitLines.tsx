import type { ReactElement } from "react";
import { batchLimits, placeLabels, tokenLimit } from "../series/limits.ts";
import type { Scene } from "../series/scene.ts";
import type { Frame } from "../series/strokes.ts";

/** The value axis' title has the row of labels up to here. */
const TITLE_END = 84;

/** A limit beyond an axis keeps its label, with an arrow in place of its line. */
export function LimitLines({ scene, frame }: { scene: Scene; frame: Frame }): ReactElement {
  const { horizontal, vertical } = frame;
  const uprights = batchLimits(scene);
  const level = tokenLimit(scene);
  const levelShown = level && level.value <= vertical.max ? level : undefined;
  const lines = uprights
    .filter(({ value }) => value <= horizontal.max)
    .map(({ value }) => `M${horizontal.at(value)},${vertical.end - 6}V${vertical.start}`);
  const labels = uprights.map(({ label, value }) => ({
    text: value > horizontal.max ? `${label} →` : label,
    right: horizontal.at(value),
  }));
  if (levelShown) lines.push(`M${horizontal.start},${vertical.at(levelShown.value)}H${horizontal.end}`);
  else if (level) labels.push({ text: `${level.label} ↑`, right: 0 });
  return (
    <g>
      <path className="chart-limit" d={lines.join("")} />
      {placeLabels(labels, TITLE_END, frame.width).map(({ text, right }) => (
        <text key={text} x={right} y={12} textAnchor="end">
          {text}
        </text>
      ))}
      {levelShown && (
        <text className="chart-halo" x={horizontal.start + 6} y={vertical.at(levelShown.value) - 5}>
          {levelShown.label}
        </text>
      )}
    </g>
  );
}
