import { count, formatNumber } from "../deployment/index.ts";
import { type Batch, IDLE, type StartedPlan, type Step, schedulableTokens } from "../engines/index.ts";
import { commonest, fitStep, foldRanks, isDecodeOnly, sameStep } from "./rank-groups.ts";

export interface Situation {
  id: "balanced" | "prefilling" | "idle" | "saturated";
  label: string;
  step: Step;
}

/** Off the round numbers that ladders hold, so that the first step shown has padding to show. */
const USUAL_LOAD = 0.6;

/** The steps worth a look. They keep the load of `current`, unless that is saturated. */
export function situations(plan: StartedPlan, current?: Step): Situation[] {
  const { max_decodes, max_num_seqs, max_model_len, tokens_per_request, data_parallel_size } = plan.facts;
  const held = commonest(foldRanks(current ?? { ranks: [] }))?.batch.decodes ?? 0;
  const decodes = held > 0 && held < max_decodes ? held : Math.max(1, Math.floor(max_decodes * USUAL_LOAD));
  const decoding: Batch = { decodes, prefills: [] };
  const largest = schedulableTokens(plan.facts, Math.min(decodes + 1, max_num_seqs));
  const beside = Math.max(0, Math.min(decodes, max_num_seqs - 1, Math.floor((largest - 2) / tokens_per_request)));
  const prompt = Math.max(1, Math.min(largest - beside * tokens_per_request, max_model_len - 1));
  const step = (...ranks: Batch[]): Step => fitStep({ ranks }, data_parallel_size);
  const several = data_parallel_size > 1;
  const all: Situation[] = [
    { id: "balanced", label: several ? "Balanced" : "Decoding", step: step(decoding) },
    {
      id: "prefilling",
      label: several ? "One rank prefilling" : "Prefilling",
      step: step({ decodes: beside, prefills: [prompt] }, decoding),
    },
    { id: "idle", label: "One rank idle", step: step(IDLE, decoding) },
    { id: "saturated", label: "Saturated", step: step({ decodes: Math.max(1, max_decodes), prefills: [] }) },
  ];
  return all.filter(({ id }) => several || id !== "idle");
}

/** The step to inspect: the one asked for on the plan's ranks, or else a balanced one. */
export function chooseStep(
  plan: StartedPlan,
  asked?: Step,
): { step: Step; situations: Situation[]; situation?: Situation["id"] } {
  const fitted = asked?.ranks.length ? fitStep(asked, plan.facts.data_parallel_size) : undefined;
  const offered = situations(plan, fitted);
  const step = fitted ?? offered[0]?.step ?? { ranks: [IDLE] };
  return { step, situations: offered, situation: offered.findLast((other) => sameStep(other.step, step))?.id };
}

/** Why the scheduler would never form this batch, if it would not. */
export function schedulerExcess(plan: StartedPlan, batch: Batch): string | undefined {
  const { max_num_seqs, max_decodes, max_model_len, tokens_per_request } = plan.facts;
  const requests = batch.decodes + batch.prefills.length;
  const admitted = isDecodeOnly(batch) ? Math.max(max_num_seqs, max_decodes) : max_num_seqs;
  if (requests > admitted) return `${count(requests, "request")}, and the scheduler admits ${formatNumber(admitted)}`;
  const tokens = batch.prefills.reduce((sum, chunk) => sum + chunk, batch.decodes * tokens_per_request);
  const largest = schedulableTokens(plan.facts, requests);
  if (tokens > largest) return `${count(tokens, "token")}, and the scheduler's budget is ${formatNumber(largest)}`;
  const tooLong = batch.prefills.find((chunk) => chunk > max_model_len);
  if (tooLong === undefined) return undefined;
  return `a prefill of ${count(tooLong, "token")}, and the context length is ${formatNumber(max_model_len)}`;
}
