import { roundDown, roundUp } from "../../../sizes.ts";
import type { Examination, Remedy } from "../../core/finding.ts";
import type { Facts } from "../../core/types.ts";
import { evenRequests, fullDecodeTokens } from "../batch-sizes.ts";
import { BUDGET, DRAFT_TOKENS, REQUESTS } from "../paths.ts";
import { set } from "./options.ts";

type Amount = (facts: Facts, examination: Examination) => number;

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

export const budgetForFullBatch: Remedy = setBudget((facts) =>
  Math.max(facts.max_num_batched_tokens, roundUp(fullDecodeTokens(facts), facts.tensor_parallel_size)),
);

export const requestsWithinBudget: Remedy = setRequests((facts) =>
  Math.min(facts.max_num_seqs, facts.max_num_batched_tokens / facts.tokens_per_request),
);

export const moreEvenRequests: Remedy = setRequests((facts) => roundUp(facts.max_num_seqs, evenRequests(facts)));

/** Up first, since that still admits every request that was asked for. */
export const evenRequestCounts: Remedy[] = [
  moreEvenRequests,
  setRequests((facts) => roundDown(facts.max_num_seqs, evenRequests(facts))),
];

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

/** The last resort against a gap: admit only the requests that have a graph. */
export const admitOnlyGraphed: Remedy = (examination) => {
  const graphed = examination.segments("decode").filter(({ mode }) => mode === "FULL");
  return setRequests(() => graphed.at(-1)?.to ?? 0)(examination);
};
