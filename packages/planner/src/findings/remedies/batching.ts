import type { Facts } from "../../engines/index.ts";
import { leastCommonMultiple, roundUp } from "../../sizes.ts";
import type { Examination } from "../examination.ts";
import { BUDGET, DRAFT_TOKENS, REQUESTS } from "../paths.ts";
import { type Remedy, set } from "./options.ts";

type Amount = (facts: Facts, examination: Examination) => number;

export function roundDown(value: number, multiple: number): number {
  return value - (value % multiple);
}

function positive(amount: number): number | undefined {
  return amount >= 1 ? amount : undefined;
}

function changed(amount: number, present: number): number | undefined {
  return amount === present ? undefined : positive(amount);
}

export function setBudget(tokens: Amount): Remedy {
  return set(BUDGET, (examination) => {
    const { facts } = examination.plan;
    return changed(tokens(facts, examination), facts.max_num_batched_tokens);
  });
}

export function setRequests(requests: Amount): Remedy {
  return set(REQUESTS, (examination) => {
    const { facts } = examination.plan;
    return changed(Math.floor(requests(facts, examination)), facts.max_num_seqs);
  });
}

export function setDraftTokens(tokens: (facts: Facts) => number): Remedy {
  return set(DRAFT_TOKENS, ({ plan }) => (plan.facts.drafter ? positive(tokens(plan.facts)) : undefined));
}

/** The tokens of a step in which every admitted request decodes. */
export function fullBatch(facts: Facts): number {
  return facts.max_num_seqs * facts.tokens_per_request;
}

/** The smallest size that holds whole requests and splits evenly over the tensor-parallel devices. */
export function evenSize(facts: Facts): number {
  return leastCommonMultiple(facts.tokens_per_request, facts.tensor_parallel_size);
}

/** The smallest number of requests whose tokens split evenly. */
export function evenRequests(facts: Facts): number {
  return evenSize(facts) / facts.tokens_per_request;
}

export const budgetForFullBatch: Remedy = setBudget((facts) =>
  Math.max(facts.max_num_batched_tokens, roundUp(fullBatch(facts), facts.tensor_parallel_size)),
);

/** TorchAir sizes MC2 for its largest graph, spare slots and alignment included. The trace has it where start-up fails. */
export const budgetForLargestGraph: Remedy = setBudget((facts, { plan }) => {
  const capacity = plan.trace.flatMap(({ changes }) => changes).findLast(({ name }) => name === "mc2_tokens_capacity");
  return Math.max(facts.max_num_batched_tokens, Number(capacity?.to ?? 0));
});

export const requestsWithinBudget: Remedy = setRequests((facts) =>
  Math.min(facts.max_num_seqs, facts.max_num_batched_tokens / facts.tokens_per_request),
);

export const moreEvenRequests: Remedy = setRequests((facts) => roundUp(facts.max_num_seqs, evenRequests(facts)));

/** Up first, since that still admits every request that was asked for. */
export const evenRequestCounts: Remedy[] = [
  moreEvenRequests,
  setRequests((facts) => roundDown(facts.max_num_seqs, evenRequests(facts))),
];

/** Enough to pass every remainder of the usual tensor parallel sizes. */
const NEIGHBOURS = 16;

/** Where the engine adds request slots of its own, the count that comes out even is found by trying the neighbours. */
export const neighbouringRequestCounts: Remedy[] = [1, -1].flatMap((direction) =>
  Array.from({ length: NEIGHBOURS }, (_, index) =>
    setRequests((facts) => (index < evenRequests(facts) ? facts.max_num_seqs + direction * (index + 1) : 0)),
  ),
);

/** The draft length nearest to the operator's at which a request's tokens divide the devices, or the reverse. */
export const evenDraftTokens: Remedy = setDraftTokens(
  ({ tokens_per_request: given, tensor_parallel_size: devices }) => {
    const fits = (tokens: number): boolean => tokens > 1 && (devices % tokens === 0 || tokens % devices === 0);
    for (let distance = 1; distance < given; distance += 1) {
      const tokens = [given - distance, given + distance].find(fits);
      if (tokens) return tokens - 1;
    }
    return 0;
  },
);
