import { count, formatNumber, formatSizes } from "@rungs/planner/deployment";
import { asPrinted, deviceLimits, type Plan, plan as planFor, type StartedPlan } from "@rungs/planner/engines";
import type { Observed } from "../../launch/types.ts";
import { loggedFailure } from "./failures.ts";

export interface Comparison {
  label: string;
  predicted: string;
  observed: string;
  agrees: boolean;
}

function describeSizes(sizes: number[]): string {
  return sizes.length === 0 ? "no sizes" : `${count(sizes.length, "size")}: ${formatSizes(sizes, 12)}`;
}

function without(sizes: number[], others: number[]): number[] {
  const known = new Set(others);
  return sizes.filter((size) => !known.has(size));
}

function compareLadder(plan: StartedPlan, logged: number[] | undefined): Comparison[] {
  if (logged === undefined) return [];
  const printed = asPrinted(plan).ladder;
  const [extra, missing] = [without(logged, printed), without(printed, logged)];
  const differences = [
    extra.length > 0 && `only in the log: ${formatSizes(extra)}`,
    missing.length > 0 && `only predicted: ${formatSizes(missing)}`,
  ].filter(Boolean);
  const later =
    String(printed) === String(plan.ladder) ? "" : ` (the workers then make it ${formatSizes(plan.ladder) || "empty"})`;
  const observed = describeSizes(logged) + (differences.length > 0 ? ` (${differences.join("; ")})` : "");
  return [
    {
      label: "Ladder, as logged",
      predicted: describeSizes(printed) + later,
      observed,
      agrees: differences.length === 0,
    },
  ];
}

function compareSizes(label: string, predicted: number[] | undefined, observed: number[] | undefined): Comparison[] {
  if (!predicted || !observed) return [];
  const agrees = String(predicted) === String(observed);
  return [{ label, predicted: describeSizes(predicted), observed: describeSizes(observed), agrees }];
}

function compareMode(plan: StartedPlan, observed: string | undefined): Comparison[] {
  const { mode } = asPrinted(plan);
  const predicted = mode === plan.mode ? mode : `${mode} (the workers then make it ${plan.mode})`;
  return observed === undefined ? [] : [{ label: "Mode, as logged", predicted, observed, agrees: observed === mode }];
}

function compareName(label: string, predicted: string | undefined, observed: string | undefined): Comparison[] {
  return predicted && observed ? [{ label, predicted, observed, agrees: predicted === observed }] : [];
}

function compareNumber(label: string, predicted: number | undefined, observed: number | undefined): Comparison[] {
  if (observed === undefined) return [];
  const expected = predicted === undefined ? "none" : formatNumber(predicted);
  return [{ label, predicted: expected, observed: formatNumber(observed), agrees: predicted === observed }];
}

/** A progress bar counts capture passes, and a pass also runs where the model was not compiled for its mode. */
function capturePasses(plan: StartedPlan, mode: keyof StartedPlan["graphs"]): number {
  if (mode === "TORCHAIR") return plan.ladder_raw?.length ?? 0;
  const sizes = plan.graphs[mode]?.length ?? 0;
  const isHollow = sizes === 0 && mode === "PIECEWISE" && plan.mode.includes(mode);
  return (isHollow ? (plan.prefill_sizes ?? plan.ladder).length : sizes) * plan.facts.variants;
}

function compareGraphs(plan: StartedPlan, { graph_counts, capture_seconds }: Observed): Comparison[] {
  const labels = { PIECEWISE: "Piecewise graphs", FULL: "Full graphs", TORCHAIR: "TorchAir graphs" } as const;
  return (["PIECEWISE", "FULL", "TORCHAIR"] as const).flatMap((mode) => {
    const predicted = capturePasses(plan, mode);
    // A missing bar counts as none only in a log that has bars and goes on to the end of capture.
    const isComplete = graph_counts !== undefined && capture_seconds !== undefined;
    return compareNumber(
      labels[mode],
      predicted,
      graph_counts?.[mode] ?? (isComplete && predicted > 0 ? 0 : undefined),
    );
  });
}

function compareOutcome(plan: Plan, observed: Observed): Comparison[] {
  const { failure, captured_before_failure: captured, capture_seconds } = observed;
  const label = "Start-up";
  const progress = captured === undefined ? "" : ` after ${count(captured, "graph")}`;
  const predicted = plan.starts ? "starts" : `fails: ${loggedFailure(plan.error)}`;
  if (failure === undefined) {
    if (capture_seconds !== undefined)
      return [{ label, predicted, observed: "captured every graph", agrees: plan.starts }];
    if (captured !== undefined) return [{ label, predicted, observed: `stops${progress}`, agrees: !plan.starts }];
    return plan.starts ? [] : [{ label, predicted, observed: "shows no such failure so far", agrees: false }];
  }
  const seen = `failed${progress}: ${failure}`;
  if (!plan.starts) return [{ label, predicted, observed: seen, agrees: loggedFailure(plan.error) === failure }];
  const limit = deviceLimits(plan).find(({ code, status }) => code === failure && status !== "ok");
  if (limit === undefined) return [{ label, predicted, observed: seen, agrees: false }];
  const usage = `${formatNumber(limit.used)} of ${formatNumber(limit.allowed)} ${limit.unit}`;
  const warning = limit.certainty === "estimate" ? `may fail: an estimated ${usage}` : `fails: ${usage}`;
  return [{ label, predicted: warning, observed: seen, agrees: true }];
}

/** Each figure of a start-up log beside its prediction. What the log does not show has no row. */
export function compareObserved(shown: Plan, observed: Observed): Comparison[] {
  const plan = shown.deployment.logged ? planFor({ ...shown.deployment, logged: undefined }) : shown;
  const configured = [
    ...compareNumber("Token budget", plan.facts.max_num_batched_tokens, observed.max_num_batched_tokens),
    ...compareNumber("Layers", plan.deployment.model.num_hidden_layers, observed.num_hidden_layers),
  ];
  if (!plan.starts) return [...compareOutcome(plan, observed), ...configured];
  return [
    ...compareOutcome(plan, observed),
    ...compareMode(plan, observed.mode),
    ...compareName("Mode in the workers", plan.mode, observed.final_mode),
    ...compareName("Attention backend", plan.attention_backend, observed.attention_backend),
    ...compareName("Runner", plan.runner, observed.runner),
    ...compareLadder(plan, observed.ladder),
    ...compareSizes("Prefill sizes, in tokens", plan.prefill_sizes, observed.prefill_sizes),
    ...compareSizes("Decode sizes, in requests", plan.decode_request_sizes, observed.decode_request_sizes),
    ...compareGraphs(plan, observed),
    ...compareNumber("Size budget", plan.size_budget, observed.size_budget),
    ...compareNumber(
      "Cap truncated to",
      asPrinted(plan).ladder.at(-1),
      observed.ladder ? undefined : observed.truncated_to,
    ),
    ...configured,
  ];
}
