import { applyEdits, type Deployment, type Edit, givenValue } from "../../deployment/index.ts";
import { ladderEdits, requestedLadder } from "../common/ladder-edits.ts";
import { BATCH_SIZES } from "../common/paths.ts";
import type { Plan } from "../core/types.ts";

const TORCHAIR_ONLY = [
  "additional_config.torchair_graph_config",
  "additional_config.ascend_scheduler_config",
  "cuda_graph_sizes",
];

/**
 * The nearest thing to a TorchAir deployment on the newest Ascend release: full graphs for decode steps only, at the
 * sizes that were asked for or else the default ones, and, as on TorchAir, one for the fullest batch.
 */
export function toAclGraph(torchair: Plan, planAnew: (edited: Deployment) => Plan): Deployment {
  const { deployment } = torchair;
  const { tokens_per_request, max_decodes, drafter } = torchair.facts;
  const edits: Edit[] = [
    ...TORCHAIR_ONLY.map((path) => ({ path, value: null })),
    { path: "compilation_config", value: { cudagraph_mode: "FULL_DECODE_ONLY" } },
    ...(drafter?.method === "mtp" ? [{ path: "speculative_config.method", value: "mtp" }] : []),
  ];
  const acl = planAnew(applyEdits(deployment, edits));

  const fullest = max_decodes * tokens_per_request;
  const sizes = requestedLadder(givenValue(deployment, BATCH_SIZES) === undefined ? acl : torchair);
  if (sizes.at(-1) === fullest && givenValue(deployment, BATCH_SIZES) === undefined) return acl.deployment;
  return applyEdits(acl.deployment, ladderEdits(acl, [...sizes.filter((size) => size < fullest), fullest]));
}
