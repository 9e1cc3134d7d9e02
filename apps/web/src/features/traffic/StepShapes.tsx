import { formatShare } from "@rungs/planner/cost";
import { count, formatNumber, formatRange } from "@rungs/planner/deployment";
import { type Counts, type Histogram, totalWeight } from "@rungs/planner/traffic";
import { memo, type ReactElement } from "react";
import { Bar, BarChart, Tooltip, XAxis } from "recharts";
import { TOOLTIP } from "../../charts/plot-style.ts";
import { DataTable, Disclosure } from "../../ui/index.ts";

const MOST_BARS = 64;
const KINDS = [
  { name: "decode", title: "Decode steps", unit: "request" },
  { name: "mixed", title: "Steps with a prefill", unit: "token" },
  { name: "unclassified", title: "Steps of unknown kind", unit: "token" },
] as const;

interface Bucket {
  from: number;
  to: number;
  weight: number;
}

/** Equally wide bars, from 1 to the largest size. */
function barsOf(counts: Counts): Bucket[] {
  const largest = counts.at(-1)?.[0] ?? 1;
  const width = Math.ceil(largest / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(largest / width) }, (_, index) => ({
    from: index * width + 1,
    to: Math.min(largest, (index + 1) * width),
    weight: 0,
  }));
  for (const [size, weight] of counts) {
    const bar = bars[Math.ceil(size / width) - 1];
    if (bar) bar.weight += weight;
  }
  return bars;
}

interface Kind {
  title: string;
  unit: string;
  counts: Counts;
}

function Shape({ title, unit, counts, all }: Kind & { all: number }): ReactElement {
  const bars = barsOf(counts);

  const weight = totalWeight(counts);
  const mean = counts.reduce((sum, [size, steps]) => sum + size * steps, 0) / weight;

  return (
    <figure className="traffic-shape">
      <figcaption>
        <strong>{title}</strong>
        <span className="muted">
          {weight < all && `${formatShare(weight / all)} of all · `}mean{" "}
          {count(mean < 100 ? mean : Math.round(mean), unit)}, up to {formatNumber(counts.at(-1)?.[0] ?? 0)}
        </span>
      </figcaption>
      <BarChart
        responsive
        className="plot"
        height={84}
        data={bars}
        margin={{ left: 4, right: 18 }}
        barCategoryGap="8%"
        accessibilityLayer={false}
      >
        <XAxis
          dataKey="to"
          height={20}
          tickLine={false}
          interval="preserveStartEnd"
          minTickGap={40}
          tickFormatter={(size) => formatNumber(size)}
        />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(size) =>
            `${formatRange(bars.find(({ to }) => to === size)?.from ?? 1, Number(size))} ${unit}s`
          }
          formatter={(steps) => [formatShare(Number(steps) / all), "Share of all steps"]}
        />
        <Bar dataKey="weight" fill="var(--traffic)" isAnimationActive={false} />
      </BarChart>
    </figure>
  );
}

function ShapesTable({ kinds, all }: { kinds: Kind[]; all: number }): ReactElement {
  return (
    <DataTable
      caption="Steps by size"
      rows={kinds.flatMap((kind) => barsOf(kind.counts).flatMap((bar) => (bar.weight > 0 ? { ...kind, ...bar } : [])))}
      columns={[
        { header: "Size", cell: ({ from, to, unit }) => `${formatRange(from, to)} ${unit}${to > 1 ? "s" : ""}` },
        { header: "Kind", cell: ({ title }) => title },
        { header: "Share of all", numeric: true, cell: ({ weight }) => formatShare(weight / all) },
      ]}
    />
  );
}

interface Props {
  steps: Histogram;
  busy: boolean;
}

/** A small histogram of each kind of step that the traffic has. */
export const StepShapes = memo(function StepShapes({ steps, busy }: Props): ReactElement {
  const kinds = KINDS.map(({ name, ...kind }) => ({ ...kind, counts: steps[name] ?? [] })).filter(
    ({ counts }) => totalWeight(counts) > 0,
  );
  const all = totalWeight(kinds.flatMap((kind) => kind.counts));
  return (
    <div className="traffic-shapes" aria-busy={busy}>
      {kinds.map((kind) => (
        <Shape key={kind.title} all={all} {...kind} />
      ))}
      <Disclosure summary="Steps by size, as a table">
        <ShapesTable kinds={kinds} all={all} />
      </Disclosure>
    </div>
  );
});
