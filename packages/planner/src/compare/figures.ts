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

const FULL_REACH = "Full graphs up to";
const ANY_REACH = "Any graph up to";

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

function figuresOf(plan: StartedPlan): Record<string, Figure> {
  const { admitted, full, any_graph } = decodeReach(plan);
  const padding = paddingSummary(sweep(plan, "decode"));
  return {
    Mode: plain(plan.mode),
    [FULL_REACH]: reach(full, admitted),
    [ANY_REACH]: reach(any_graph, admitted),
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
  const [earlier = {}, later = {}] = [before, after].map(
    (plan): Record<string, Figure> => ({
      Starts: { text: plan.starts ? "yes" : "no", merit: Number(plan.starts) },
      ...(plan.starts && figuresOf(plan)),
    }),
  );
  const isRedundant = (label: string): boolean => {
    if (label === "Starts") return before.starts && after.starts;
    return label === ANY_REACH && [earlier, later].every((side) => side[ANY_REACH]?.text === side[FULL_REACH]?.text);
  };
  return Object.keys({ ...earlier, ...later })
    .filter((label) => (earlier[label] ?? later[label]) && !isRedundant(label))
    .map((label) => ({
      label,
      before: earlier[label]?.text,
      after: later[label]?.text,
      trend: trendOf(earlier[label], later[label]),
    }));
}
