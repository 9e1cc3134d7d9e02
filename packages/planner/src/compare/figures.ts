import { count, formatNumber } from "../deployment/index.ts";
import { decodeReach, type Plan, paddingSummary, type Reach, type StartedPlan, sweep } from "../engines/index.ts";

export interface FigureChange {
  label: string;
  /** Absent where that side does not start, or has no such figure. */
  before?: string;
  after?: string;
  /** `changed` where neither way is plainly better. */
  trend: "same" | "changed" | "better" | "worse";
}

/** A figure in words and, where more is better, as a number. */
type Figure = { text: string; merit?: number } | undefined;

function reach({ largest, unbroken }: Reach["full"], admitted: number): Figure {
  if (largest === 0) return { text: "none", merit: 0 };
  const text = `${formatNumber(largest)} of ${count(admitted, "request")}`;
  const gaps = unbroken < largest ? `, with gaps from ${formatNumber(unbroken + 1)}` : "";
  return { text: text + gaps, merit: unbroken / admitted };
}

function waste(padded: number | undefined): Figure {
  if (padded === undefined) return undefined;
  const percent = Math.round(padded * 100);
  return { text: `${percent}%`, merit: -percent };
}

function plain(value: string | number | undefined): Figure {
  return value === undefined ? undefined : { text: typeof value === "number" ? formatNumber(value) : value };
}

function reachesFurtherPiecewise(plan: Plan): boolean {
  const { full, any_graph } = (plan.starts && decodeReach(plan)) || {};
  return full?.largest !== any_graph?.largest || full?.unbroken !== any_graph?.unbroken;
}

function figuresOf(plan: StartedPlan, withAnyGraph: boolean): Record<string, Figure> {
  const { admitted, full, any_graph } = decodeReach(plan);
  const padding = paddingSummary(sweep(plan, "decode"));
  return {
    Mode: plain(plan.mode),
    "Full graphs up to": reach(full, admitted),
    "Any graph up to": withAnyGraph ? reach(any_graph, admitted) : undefined,
    Graphs: plain(plan.graph_count),
    "Drafter's graphs": plain(plan.facts.drafter?.graph_count),
    "Worst decode padding": waste(padding?.worst.share),
    "Mean decode padding": waste(padding?.mean_share),
    "Token budget": plain(plan.max_num_batched_tokens),
    "Model runner": plain(plan.runner?.toUpperCase()),
    "Attention backend": plain(plan.attention_backend),
  };
}

function trendOf(before: Figure, after: Figure): FigureChange["trend"] {
  if (before?.text === after?.text) return "same";
  if (before?.merit === undefined || after?.merit === undefined || before.merit === after.merit) return "changed";
  return after.merit > before.merit ? "better" : "worse";
}

export function changedFigures(before: Plan, after: Plan): FigureChange[] {
  const withAnyGraph = [before, after].some(reachesFurtherPiecewise);
  const [earlier = {}, later = {}] = [before, after].map(
    (plan): Record<string, Figure> => ({
      Starts:
        before.starts && after.starts ? undefined : { text: plan.starts ? "yes" : "no", merit: Number(plan.starts) },
      ...(plan.starts && figuresOf(plan, withAnyGraph)),
    }),
  );

  return Object.keys({ ...earlier, ...later })
    .filter((label) => earlier[label] ?? later[label])
    .map((label) => ({
      label,
      before: earlier[label]?.text,
      after: later[label]?.text,
      trend: trendOf(earlier[label], later[label]),
    }));
}
