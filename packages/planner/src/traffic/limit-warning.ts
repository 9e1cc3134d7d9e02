import { formatShare } from "../cost/figures.ts";
import { count, formatNumber } from "../deployment/index.ts";
import type { Facts } from "../engines/index.ts";
import { totalWeight } from "./counts.ts";
import type { Traffic } from "./types.ts";

/** From this share of full steps on, a replay says more about the limits than about the trace. */
const SATURATED = 0.5;

/** Says where the traffic and the deployment's limits do not go together. */
export function limitWarning({ steps, source }: Traffic, facts: Facts): string | undefined {
  const { max_decodes, max_num_batched_tokens } = facts;
  const { decode, mixed, unclassified = [] } = steps;
  const all = totalWeight([...decode, ...mixed, ...unclassified]);
  const beyond = totalWeight(decode.filter(([requests]) => requests > max_decodes));
  if (beyond > 0) {
    return `${formatShare(beyond / all)} of these steps have more than the ${count(max_decodes, "request")} that this deployment runs at once. The rest would queue, so such steps count as ${formatNumber(max_decodes)}.`;
  }
  const full = totalWeight([
    ...decode.filter(([requests]) => requests === max_decodes),
    ...mixed.filter(([tokens]) => tokens === max_num_batched_tokens),
  ]);
  if (source !== "trace" || full < SATURATED * all) return undefined;
  return `At this rate the server is saturated: ${formatShare(full / all)} of its steps are as full as it allows. If several servers share this trace, lower the rate scale to one server's part.`;
}
