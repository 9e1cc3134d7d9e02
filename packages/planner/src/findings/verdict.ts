import { count, formatNumber } from "../deployment/index.ts";
import { type Plan, paddingSummary, type Segment, type StartedPlan, sweep } from "../engines/index.ts";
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
      : `Starts, and decodes on a graph up to ${count(reach.requests, "request")}`,
    figures: [
      `${reach.kind} graphs to ${formatNumber(reach.requests)} of ${admitted}`,
      graphs,
      padding > 0 ? `padding up to ${padding}%` : "no padding",
    ],
  };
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
  return {
    status,
    headline: `${worst.code === "streams" ? "Should start" : "Starts"}, but ${asClause(worst)}`,
    figures,
  };
}
