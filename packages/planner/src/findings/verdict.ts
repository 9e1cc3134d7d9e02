import { count, formatNumber, formatRange } from "../deployment/index.ts";
import { GRAPH_KINDS } from "../engines/core/modes.ts";
import {
  deviceLimits,
  type Plan,
  paddingSummary,
  replaysGraph,
  type Segment,
  type StartedPlan,
  sweep,
} from "../engines/index.ts";
import { definitionOf } from "./catalogue.ts";
import type { Finding, Verdict } from "./types.ts";

/** A title as the rest of a sentence. Names such as TorchAir and MC2 keep their capital. */
function asClause({ title }: Finding): string {
  return title.replace(/^[A-Z](?=[a-z]*[ '-])/, (initial) => initial.toLowerCase());
}

/** The best kind of graph that any decode step replays, and the largest batch that does. */
function bestGraphs(segments: Segment[]): { kind: string; requests: number; whole: boolean } | undefined {
  const graphed = segments.filter(replaysGraph);
  const whole = graphed.filter(({ mode }) => mode !== "PIECEWISE");
  const best = whole.length > 0 ? whole : graphed;
  const last = best.at(-1);
  if (!last || last.mode === "NONE" || last.mode === "CRASH") return undefined;
  const kind = GRAPH_KINDS[last.mode];
  return { kind, requests: last.to, whole: best.length === segments.length };
}

/** A healthy ladder may end below the fullest batch, and the verdict still says what happens there. */
function describeReach(requests: number, segments: Segment[]): string {
  const above = segments.filter(({ from }) => from > requests);
  const graph = above.some(replaysGraph) ? "a full graph" : "a graph";
  const reach = `${graph} up to ${count(requests, "request")}`;
  const last = above.at(-1);
  return last ? `${reach}; ${formatRange(requests + 1, last.to)} run without one` : reach;
}

function describeStarted(plan: StartedPlan): { allWell: string; figures: string[] } {
  const decodes = sweep(plan, "decode");
  const reach = bestGraphs(decodes.segments);
  const admitted = count(plan.facts.max_decodes, "request");
  const drafterGraphs = plan.facts.drafter?.graph_count ?? 0;
  const graphs =
    count(plan.graph_count, "graph") + (drafterGraphs > 0 ? ` and ${formatNumber(drafterGraphs)} for the drafter` : "");
  if (plan.facts.unplanned) return { allWell: plan.facts.unplanned, figures: [] };
  if (!reach) {
    return { allWell: "Starts, and runs every step without a graph", figures: [`up to ${admitted}`, graphs] };
  }
  const padding = Math.round(100 * (paddingSummary(decodes)?.worst.share ?? 0));
  return {
    allWell: reach.whole
      ? `Starts, and decodes on a graph all the way to ${admitted}`
      : `Starts, and decodes on ${describeReach(reach.requests, decodes.segments)}`,
    figures: [
      `${reach.kind} graphs to ${formatNumber(reach.requests)} of ${admitted}`,
      graphs,
      padding > 0 ? `padding up to ${padding}%` : "no padding",
    ],
  };
}

/** A limit that is only estimated can be a risk to the start, which is said even where another finding ranks higher. */
function opening(plan: StartedPlan, findings: readonly Finding[]): string {
  const atRisk = deviceLimits(plan).filter(({ code }) => code && definitionOf(code).rank === "start-risk");
  const risk = findings.findIndex(
    ({ code, severity }) => severity === "warning" && atRisk.some((limit) => limit.code === code),
  );
  if (risk < 0) return "Starts, but";
  if (atRisk.every(({ used, allowed }) => used < allowed)) return "Should start, but";
  return risk === 0 ? "May not start:" : "May not start, and";
}

/** The answer in one line. `findings` are the plan's, the worst first. */
export function verdict(plan: Plan, findings: readonly Finding[]): Verdict {
  const [worst] = findings;
  const started = plan.starts ? describeStarted(plan) : undefined;
  const figures = started?.figures ?? [];
  if (worst?.rests_on) {
    const doubt = worst.step ? "May crash" : "May not start";
    return { status: "degraded", headline: `${doubt}: ${asClause(worst)}`, figures };
  }
  if (!plan.starts || !started) {
    return { status: "fails", headline: worst ? `Does not start: ${asClause(worst)}` : "Does not start", figures };
  }
  if (!worst || worst.severity === "note") return { status: "healthy", headline: started.allWell, figures };
  const fatal = findings.find(
    ({ code, severity }) => severity === "error" && definitionOf(code).rank === "late-failure",
  );
  if (fatal) return { status: "fails", headline: `Expected not to start: ${asClause(fatal)}`, figures };
  const status = worst.severity === "error" ? "crashes" : "degraded";
  return { status, headline: `${opening(plan, findings)} ${asClause(worst)}`, figures };
}
