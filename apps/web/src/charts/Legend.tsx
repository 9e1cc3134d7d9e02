import { formatWholeShare } from "@rungs/planner/cost";
import type { Counts } from "@rungs/planner/traffic";
import { memo, type ReactElement } from "react";
import { useSpotlight } from "../store/spotlight.ts";
import type { LadderPicture } from "./ladder-picture.ts";
import { ModeFill, modesIn } from "./layers/ModeBand.tsx";
import { MODES } from "./modes.ts";
import { boxPath } from "./series/strokes.ts";

export interface LegendEntry {
  label: string;
  /** SVG content of the size `SWATCH`. */
  swatch: ReactElement;
}

export const SWATCH = { width: 18, height: 11 };

const BOX = boxPath(0, SWATCH.width, 0, SWATCH.height);
const BARS = "M0,11V7H5V11ZM6,11V0H11V11ZM12,11V4H17V11Z";
const LINE = `M0,${SWATCH.height / 2}H${SWATCH.width}`;

function entry(label: string, className: string, path: string): LegendEntry {
  return { label, swatch: <path className={className} d={path} /> };
}

const REAL = entry("Real work", "chart-real", LINE);
const PADDING = entry("Padding", "chart-padding", BOX);
const PREVIEW = entry("Proposed", "chart-preview", LINE);

function trafficEntry(shares: Counts, shown: number): LegendEntry {
  const beyond = shares.reduce((sum, [batch, share]) => (batch > shown ? sum + share : sum), 0);
  const rest = beyond > 0 ? ` (${formatWholeShare(beyond)} of steps beyond the axis)` : "";
  return entry(`Your traffic${rest}`, "chart-traffic", BARS);
}

export function ladderLegend({
  scene: { present, baseline, names, shown },
  padded,
  shares,
}: LadderPicture): LegendEntry[] {
  const bands = [present, baseline].flatMap((course) => (course?.sweep ? course.bands : []));
  return [
    ...modesIn(bands).map((mode) => ({ label: MODES[mode].label, swatch: <ModeFill mode={mode} path={BOX} /> })),
    REAL,
    ...(padded.top.length > 0 ? [PADDING] : []),
    ...(baseline?.sweep ? [entry(names.baseline, "chart-baseline", LINE)] : []),
    ...(shares.length > 0 ? [trafficEntry(shares, shown)] : []),
  ];
}

interface Props {
  entries: LegendEntry[];
  /** Its chart has no spotlight layer, so it never draws a proposal over the ladder. */
  unlit?: boolean;
}

/** A label decides its swatch. */
function hasSameLabels(before: Props, after: Props): boolean {
  const labels = ({ entries }: Props): string => entries.map(({ label }) => label).join();
  return before.unlit === after.unlit && labels(before) === labels(after);
}

export const Legend = memo(function Legend({ entries, unlit }: Props): ReactElement {
  const previewing = useSpotlight((spotlight) => !unlit && spotlight.preview !== undefined);
  return (
    <ul className="chart-legend" aria-label="Legend">
      {(previewing ? [...entries, PREVIEW] : entries).map(({ label, swatch }) => (
        <li key={label}>
          <svg {...SWATCH} aria-hidden="true">
            {swatch}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}, hasSameLabels);
