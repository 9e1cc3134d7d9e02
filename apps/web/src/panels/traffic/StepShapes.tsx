import { formatShare } from "@rungs/planner/cost";
import { formatNumber, formatRange } from "@rungs/planner/deployment";
import { type Counts, type Histogram, totalWeight } from "@rungs/planner/traffic";
import type { ReactElement } from "react";
import { DataTable, Disclosure } from "../../ui/index.ts";

const MOST_BARS = 64;
const KINDS = [
  { name: "decode", title: "Decode steps", unit: "requests" },
  { name: "mixed", title: "Steps with a prefill", unit: "tokens" },
  { name: "unclassified", title: "Steps of unknown kind", unit: "tokens" },
] as const;

interface Bar {
  from: number;
  to: number;
  weight: number;
}

/** Equally wide bars, from 1 to the largest size. */
function barsOf(counts: Counts): Bar[] {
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

function Shape({
  title,
  unit,
  counts,
  all,
}: {
  title: string;
  unit: string;
  counts: Counts;
  all: number;
}): ReactElement {
  const bars = barsOf(counts);
  const tallest = Math.max(...bars.map((bar) => bar.weight));
  const weight = totalWeight(counts);
  const mean = counts.reduce((sum, [size, steps]) => sum + size * steps, 0) / weight;
  const path = bars.map((bar, index) =>
    bar.weight > 0 ? `M${index + 0.08} 100v-${Math.max(2, (100 * bar.weight) / tallest)}h.84V100z` : "",
  );

  return (
    <figure className="traffic-shape">
      <figcaption>
        <strong>{title}</strong>
        <span className="muted">
          {weight < all && `${formatShare(weight / all)} of all · `}mean {formatNumber(mean)} {unit}
        </span>
      </figcaption>
      <svg viewBox={`0 0 ${bars.length} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path d={path.join("")} />
      </svg>
      <p className="traffic-axis" aria-hidden="true">
        <span>1</span>
        <span>
          {formatNumber(bars.at(-1)?.to ?? 1)} {unit}
        </span>
      </p>
      <Disclosure summary={`Table of ${title.toLowerCase()}`}>
        <DataTable
          caption={title}
          rows={bars.filter((bar) => bar.weight > 0)}
          columns={[
            { header: `Size in ${unit}`, cell: (bar) => formatRange(bar.from, bar.to) },
            { header: "Share of all steps", numeric: true, cell: (bar) => formatShare(bar.weight / all) },
          ]}
        />
      </Disclosure>
    </figure>
  );
}

/** A small histogram of each kind of step that the traffic has. */
export function StepShapes({ steps, busy }: { steps: Histogram; busy: boolean }): ReactElement {
  const kinds = KINDS.map((kind) => ({ ...kind, counts: steps[kind.name] ?? [] }));
  const all = totalWeight(kinds.flatMap((kind) => kind.counts));
  return (
    <div className="traffic-shapes" aria-busy={busy}>
      {kinds.map(({ name, ...kind }) => kind.counts.length > 0 && <Shape key={name} all={all} {...kind} />)}
    </div>
  );
}
