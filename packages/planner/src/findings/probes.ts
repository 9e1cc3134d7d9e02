import {
  type Axis,
  type Batch,
  decoding,
  type Examination,
  IDLE,
  isSchedulable,
  prefilling,
  replaysGraph,
  type StartedPlan,
  type Step,
} from "../engines/index.ts";

function prompts(amount: number, length: number): Batch {
  return { decodes: 0, prefills: Array<number>(amount).fill(length) };
}

/** Speculation lets the numbers of requests and of tokens part ways, which neither sweep varies. */
function unevenBatches(examination: Examination<StartedPlan>): Batch[] {
  const { plan } = examination;
  const { max_decodes, max_num_seqs, max_num_batched_tokens, tokens_per_request } = plan.facts;
  const segments = examination.segments("decode");
  const most = Math.min(max_num_seqs, max_num_batched_tokens);
  const singles = [2, (plan.ladder_raw ?? plan.ladder)[0] ?? 1, (plan.ladder.at(-1) ?? 0) + 1, most];
  const padded = segments.find(({ from, size = 0 }) => size >= (from + 1) * tokens_per_request);
  const roomForPrompt = Math.floor((max_num_batched_tokens - 2) / tokens_per_request);
  return [
    ...[...new Set(singles.map((amount) => Math.min(amount, most)))].map((amount) => prompts(amount, 1)),
    ...[1, padded?.from ?? 2, (padded?.from ?? 2) + 1].map((amount) => prompts(amount, tokens_per_request)),
    decoding(Math.min(max_decodes, max_num_seqs - 1, roomForPrompt), 2),
  ];
}

/** The steps, beyond the two sweeps, in which engines crash. Each is one that the scheduler can produce. */
export function crashProbes(examination: Examination<StartedPlan>): Step[] {
  const { plan, options } = examination;
  const { drafter, coupled, max_decodes, tokens_per_request } = plan.facts;
  const steps = drafter ? unevenBatches(examination).map((batch) => [batch]) : [];
  if (coupled) {
    const top = plan.ladder.at(-1) ?? 1;
    // The largest batches that survive alone, so that no other crash hides what a second rank adds.
    const largest = (axis: Axis): number => examination.segments(axis).findLast(replaysGraph)?.to ?? 1;
    const busy = [decoding(1), decoding(max_decodes), prefilling(plan, largest("mixed")), prefilling(plan, top + 1)];
    const piecewise = drafter && examination.segments("decode").findLast(({ mode }) => mode === "PIECEWISE");
    if (piecewise) busy.push(decoding(piecewise.to));
    steps.push(...busy.map((batch) => [batch, IDLE]));
    const beside = drafter ? [largest("decode"), max_decodes] : [];
    steps.push(...beside.map((decodes) => [prompts(1, tokens_per_request), decoding(decodes)]));
    if (options.enable_lora) {
      const unpadded = examination.segments("mixed").find(({ mode, to }) => mode === "NONE" && to > 2)?.from ?? 1;
      const sizes = [3, 5, unpadded + 2, top - 1];
      steps.push(...sizes.map((size) => [prefilling(plan, size), { ...prefilling(plan, 1), loras: 1 }]));
    }
  }
  return steps.filter((ranks) => ranks.every((batch) => isSchedulable(plan, batch))).map((ranks) => ({ ranks }));
}
