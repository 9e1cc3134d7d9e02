import { formatRange } from "@rungs/planner/deployment";
import { memo, type ReactElement, useId } from "react";
import { memoByValue } from "../../ui/memo-by-value.ts";
import { MODES, type Mode, PATTERN_LINE, PATTERN_PITCH, replaysGraph } from "../modes.ts";
import { type Band, visibleBands } from "../series/bands.ts";
import { type Scale, textWidth } from "../series/scale.ts";
import { boxPath, type Frame } from "../series/strokes.ts";

/** However few batches have a mode, it is drawn this wide. */
const LEAST_WIDTH = 2;

/** The modes present, the most harmful last so that nothing covers it. */
export function modesIn(parts: readonly { mode: Mode }[]): Mode[] {
  return [...new Set(parts.map(({ mode }) => mode))].sort((first, second) => MODES[first].harm - MODES[second].harm);
}

function bandPath(bands: readonly Band[], mode: Mode, scale: Scale, top: number, bottom: number): string {
  return bands
    .filter((band) => band.mode === mode)
    .map(({ from, to }) => boxPath(Math.min(scale.at(from - 1), scale.at(to) - LEAST_WIDTH), scale.at(to), top, bottom))
    .join("");
}

const Hatch = memo(function Hatch({ id, angle }: { id: string; angle: number }): ReactElement {
  return (
    <pattern
      id={id}
      width={PATTERN_PITCH}
      height={PATTERN_PITCH}
      patternUnits="userSpaceOnUse"
      patternTransform={`rotate(${angle})`}
    >
      <rect className="chart-hatch" width={PATTERN_LINE} height={PATTERN_PITCH} />
    </pattern>
  );
});

/** A box in the colour and pattern of a mode. */
export const ModeFill = memo(function ModeFill({ mode, path }: { mode: Mode; path: string }): ReactElement {
  const id = useId();
  const { colour, pattern } = MODES[mode];
  return (
    <g>
      {[
        <path key="colour" d={path} style={{ fill: colour }} />,
        ...pattern.flatMap((angle) => [
          <Hatch key={`hatch ${angle}`} id={`${id}${angle}`} angle={angle} />,
          <path key={angle} d={path} fill={`url(#${id}${angle})`} />,
        ]),
      ]}
    </g>
  );
});

const BandLabel = memoByValue(function BandLabel(props: {
  band: Band;
  starts: boolean;
  scale: Scale;
  middle: number;
}): ReactElement | null {
  const { band, starts, scale, middle } = props;
  const { label, colour, ink } = MODES[band.mode];
  const [left, right] = [scale.at(band.from - 1), scale.at(band.to)];
  const onward = band.to > scale.max ? " →" : "";
  const choices = starts ? [`${label} · ${formatRange(band.from, band.to)}${onward}`, label] : ["Does not start"];
  const text = choices.find((choice) => textWidth(choice) + 10 <= right - left);
  if (!text) return null;
  const centre = (left + right) / 2;
  const width = textWidth(text) + 6;
  return (
    <g>
      <rect x={centre - width / 2} y={middle - 7} width={width} height={14} rx={3} style={{ fill: colour }} />
      <text className="chart-strong" x={centre} y={middle + 4} textAnchor="middle" style={{ fill: ink }}>
        {text}
      </text>
    </g>
  );
});

interface Props {
  bands: Band[];
  starts: boolean;
  scale: Scale;
  top: number;
  height: number;
  labelled?: boolean;
}

export const ModeBand = memoByValue(function ModeBand({
  bands: all,
  starts,
  scale,
  top,
  height,
  labelled,
}: Props): ReactElement {
  const bands = visibleBands(all, scale);
  const seams = bands
    .map(({ from, to }) => [scale.at(from - 1), scale.at(to)] as const)
    .filter(([left, right]) => left > scale.start && right - left > PATTERN_PITCH)
    .map(([left]) => `M${left + 1},${top}v${height}`);
  return (
    <g>
      {modesIn(bands).map((mode) => (
        <ModeFill key={mode} mode={mode} path={bandPath(bands, mode, scale, top, top + height)} />
      ))}
      <path className="chart-seam" d={seams.join("")} />
      {labelled &&
        bands.map((band) => (
          <BandLabel key={band.from} band={band} starts={starts} scale={scale} middle={top + height / 2} />
        ))}
    </g>
  );
});

/** Tints the plot wherever a step has no graph: the cliff is what hurts most, so it is seen first. */
export const CliffTint = memoByValue(function CliffTint({
  bands,
  frame: { horizontal, vertical },
}: {
  bands: Band[];
  frame: Frame;
}): ReactElement {
  const cliffs = visibleBands(bands, horizontal).filter(({ mode }) => !replaysGraph(mode));
  return (
    <g className="chart-cliff">
      {modesIn(cliffs).map((mode) => (
        <path
          key={mode}
          d={bandPath(cliffs, mode, horizontal, vertical.end, vertical.start)}
          style={{ fill: MODES[mode].colour }}
        />
      ))}
    </g>
  );
});
