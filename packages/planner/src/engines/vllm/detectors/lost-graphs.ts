import { count, formatNumber } from "../../../deployment/index.ts";
import { fullestRung } from "../../common/batch-sizes.ts";
import { isHarmlessMiss } from "../../common/harmless-miss.ts";
import { DECODE_LIST } from "../../common/paths.ts";
import { type Batches, batchAt, batchesOf, batchesRun, decoding, describeBatches } from "../../core/batches.ts";
import { type Detector, type Examination, joinNotices, type Severity, type Symptom } from "../../core/finding.ts";
import type { Segment, StartedPlan } from "../../core/types.ts";

type Started = Examination<StartedPlan>;

/** For what only the fullest decode batches meet, from this many requests on. */
export function severityFrom(requests: number, { plan }: Started): Severity {
  return isHarmlessMiss(plan, requests) ? "note" : "warning";
}

function located(batches: Batches): Pick<Symptom, "batches" | "step"> {
  const [first] = batches;
  return { batches, step: first && { ranks: [batchAt(first.axis, first.from)] } };
}

function describeMiss(missed: Segment[]): string {
  const eager = missed.every(({ mode, hollow }) => mode === "NONE" || hollow);
  return `${batchesRun(batchesOf("decode", missed))} without a ${eager ? "" : "full "}graph`;
}

function describeFallback(missed: Segment[]): string {
  const piecewise = missed.filter(({ mode, hollow }) => mode === "PIECEWISE" && !hollow).length;
  if (piecewise === 0) return "run eagerly, which can be several times slower";
  return piecewise === missed.length
    ? "fall back to slower piecewise graphs"
    : "run piecewise or eagerly, which is slower";
}

function gapAdvice(examination: Started): string {
  const { facts, mode } = examination.plan;
  const rung = fullestRung(facts);
  const requests = rung / facts.tokens_per_request;
  // A rung above the fullest batch gets no decode graph.
  const needsRequests = requests > facts.max_num_seqs && mode !== "FULL" && mode !== "PIECEWISE";
  const side = facts.ladder_rules.sides?.decode;
  if (side?.list === DECODE_LIST)
    return `Let the decode sizes reach ${count(requests, "request")}, or admit only as many as they hold.`;
  const raise = needsRequests ? ` and raise max_num_seqs to ${requests}` : "";
  return `Give the ladder a rung at ${rung}${raise}, or admit only as many requests as it holds.`;
}

function decodeGap(missed: Segment[], last: Segment | undefined, examination: Started): Symptom {
  const { facts } = examination.plan;
  const { max_decodes, tokens_per_request } = facts;
  const batches = batchesOf("decode", missed);
  const inTokens = (tokens: number): string => (tokens_per_request > 1 ? ` (${count(tokens, "token")})` : "");
  const admitted = `The scheduler admits ${count(max_decodes, "request")}${inTokens(max_decodes * tokens_per_request)}`;
  const reach = last
    ? `the largest graph that a decode step can use holds ${formatNumber(last.to)}${inTokens(last.size ?? 0)}`
    : "no full graph fits a decode step";
  const padded = batches.length > 1 || last?.to === max_decodes;
  const cause = padded
    ? `Sequence parallelism pads steps to a multiple of ${facts.step_multiple}, and a padded step no longer counts as a decode step`
    : `${admitted}, but ${reach}`;
  return {
    code: "decode-gap",
    title: describeMiss(missed),
    severity: severityFrom(missed[0]?.from ?? 1, examination),
    message: `${cause}. Steps of ${describeBatches(batches)} ${describeFallback(missed)}.`,
    advice: padded ? "Turn sequence parallelism off, or upgrade." : gapAdvice(examination),
    ...located(batches),
  };
}

function decodeShadowed(missed: Segment[], { plan }: Started): Symptom {
  const batches = batchesOf("decode", missed);
  const { tokens_per_request } = plan.facts;
  const [first] = missed;
  const requests = first?.from ?? 1;
  return {
    code: "decode-shadowed",
    title: describeMiss(missed),
    message: `The runner tries only the next size up. For ${count(requests, "request")} (${count(requests * tokens_per_request, "token")}) that is ${first?.size}, which has only a piecewise graph because ${tokens_per_request} does not divide it, so the full graph above is never reached.`,
    ...located(batches),
  };
}

/** Graphs exist, yet no decode step is sent to one. */
function neverGraphed({ plan, options, run }: Started, segments: Segment[]): Symptom | undefined {
  const where = located(batchesOf("decode", segments));
  const graphs = count(plan.graph_count, "graph");
  if (plan.graph_count === 0) {
    const fullest = count(plan.facts.max_decodes * plan.facts.tokens_per_request, "token");
    const message = `The mode is ${plan.mode}, but no size suits a decode step of at most ${fullest}, so every step runs eagerly.`;
    return { code: "no-graphs", message, ...where };
  }
  const withAdapter = options.enable_lora && run({ ...decoding(1), loras: 1 })[0];
  if (withAdapter && withAdapter.result.mode !== "NONE") {
    const message = `With cudagraph_specialize_lora off, all ${graphs} are for batches with an adapter. Any other batch runs eagerly.`;
    return { code: "base-model-eager", message, ...where };
  }
  return undefined;
}

/** Decode batches that miss the kind of graph that the mode promises them. */
export const detectLostDecodes: Detector = (examination) => {
  const { plan } = examination;
  if (plan.mode === "NONE") return [];
  const segments = examination.segments("decode").filter(({ mode }) => mode !== "CRASH");
  const promised = plan.mode === "PIECEWISE" ? "PIECEWISE" : "FULL";
  const missed = segments.filter(({ mode }) => mode !== promised);
  if (missed.length === 0) return [];
  const allEager = examination.segments("decode").every(({ mode }) => mode === "NONE");
  const total = allEager && neverGraphed(examination, segments);
  if (total) return [total];
  const last = segments.findLast(({ mode }) => mode === promised);
  const isShadowed = ({ from }: Segment): boolean => plan.runner === "v2" && from < (last?.from ?? 0);
  const shadowed = missed.filter(isShadowed);
  const gap = missed.filter((segment) => !isShadowed(segment));
  return [
    ...(gap.length > 0 ? [decodeGap(gap, last, examination)] : []),
    ...(shadowed.length > 0 ? [decodeShadowed(shadowed, examination)] : []),
  ];
};

/** Mixed batches that run eagerly although a larger piecewise graph would hold them. */
export const detectLostMixed: Detector = (examination) => {
  if (examination.plan.runner !== "v2") return [];
  const segments = examination.segments("mixed");
  const top = segments.findLast(({ mode }) => mode === "PIECEWISE")?.to ?? 0;
  const batches = batchesOf(
    "mixed",
    segments.filter(({ mode, to }) => mode === "NONE" && to < top),
  );
  if (batches.length === 0) return [];
  return [
    {
      code: "mixed-shadowed",
      title: `Prefill steps of ${describeBatches(batches)} run without a graph`,
      message: `A prefill step of ${describeBatches(batches)} finds only a decode graph at the next size up, and runs eagerly although a larger piecewise graph exists.`,
      ...located(batches),
    },
  ];
};

/** The engine notices a downgrade itself. This puts the outcome in the title. */
export const detectDowngrade: Detector = ({ plan }) =>
  joinNotices(plan.notices).flatMap((symptom): Symptom | [] => {
    const isOff = plan.mode === "NONE";
    if (symptom.code === "mode-downgraded")
      return {
        ...symptom,
        title: isOff ? "A downgrade turns every graph off" : `The engine changes the mode to ${plan.mode}`,
      };
    if (symptom.code !== "compile-off" || isOff) return [];
    const advice = "Decode steps keep their graphs. If that is enough, ask for cudagraph_mode FULL_DECODE_ONLY.";
    return { ...symptom, title: "Prefill steps run without a graph, as the model is not compiled", advice };
  });
