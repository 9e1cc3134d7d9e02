import { count, formatNumber, formatRange } from "../deployment/index.ts";
import { deviceLimits, type Plan, paddingSummary, type Segment, type StartedPlan, sweep } from "../engines/index.ts";
import { replaysGraph } from "./batches.ts";
import { LATE_FAILURES } from "./catalogue/device-failures.ts";
import { TORCHAIR } from "./paths.ts";
import type { Finding, Verdict } from "./types.ts";

/** What stops a start-up that the plan of one node gets through. */
const STOP_LATE = [...Object.keys(LATE_FAILURES), "ladder-mismatch"];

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
  if (!last) return undefined;
  const kind = { FULL: "full", PIECEWISE: "piecewise" }[last.mode as string] ?? "TorchAir";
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
  if (plan.unmodelled.some(({ subject }) => subject === TORCHAIR)) {
    return { allWell: "TorchAir is off, and this release's ACL graphs are not modelled", figures: [] };
  }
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

/** Streams and events are only estimated. A risk to the start is said even where another finding ranks higher. */
function opening(plan: StartedPlan, findings: readonly Finding[]): string {
  const risk = findings.findIndex(({ code, severity }) => code === "streams" && severity === "warning");
  if (risk < 0) return "Starts, but";
  const isSpent = deviceLimits(plan).some(({ code, used, allowed }) => code === "streams" && used >= allowed);
  if (!isSpent) return "Should start, but";
  return risk === 0 ? "May not start:" : "May not start, and";
}

/** The answer in one line. `findings` are the plan's, the worst first. */
export function verdict(plan: Plan, findings: readonly Finding[]): Verdict {
  const [worst] = findings;
  if (!plan.starts) {
    return { status: "fails", headline: worst ? `Does not start: ${asClause(worst)}` : "Does not start", figures: [] };
  }
  const { allWell, figures } = describeStarted(plan);
  if (!worst || worst.severity === "note") return { status: "healthy", headline: allWell, figures };
  const fatal = findings.find(({ code, severity }) => severity === "error" && STOP_LATE.includes(code));
  if (fatal) return { status: "fails", headline: `Expected not to start: ${asClause(fatal)}`, figures };
  const status = worst.severity === "error" ? "crashes" : "degraded";
  return { status, headline: `${opening(plan, findings)} ${asClause(worst)}`, figures };
}
