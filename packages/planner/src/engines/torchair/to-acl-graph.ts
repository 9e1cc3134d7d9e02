import { applyEdits, type Deployment, type Edit, givenValue } from "../../deployment/index.ts";
import { ladderEdits, requestedLadder } from "../ladder-edits.ts";
import { plan } from "../plan.ts";
import { nearestRelease } from "../releases.ts";
import { SIZES } from "./state.ts";

const TORCHAIR_ONLY = [
  "additional_config.torchair_graph_config",
  "additional_config.ascend_scheduler_config",
  "cuda_graph_sizes",
];

/**
 * The nearest thing to a TorchAir deployment on the newest Ascend release: full graphs for decode steps only, at the
 * sizes that were asked for or else the default ones, and, as on TorchAir, one for the fullest batch.
 */
export function toAclGraph(deployment: Deployment): Deployment {
  const torchair = plan(deployment);
  const { tokens_per_request, max_decodes, drafter } = torchair.facts;
  const edits: Edit[] = [
    ...TORCHAIR_ONLY.map((path) => ({ path, value: null })),
    { path: "compilation_config", value: { cudagraph_mode: "FULL_DECODE_ONLY" } },
    ...(drafter?.method === "mtp" ? [{ path: "speculative_config.method", value: "mtp" }] : []),
  ];
  const { reported_release: _, ...edited } = applyEdits(deployment, edits);
  const acl = plan({ ...edited, engine: nearestRelease({ platform: "ascend" }).release.id });

  const fullest = max_decodes * tokens_per_request;
  const sizes = requestedLadder(givenValue(deployment, SIZES) === undefined ? acl : torchair);
  if (sizes.at(-1) === fullest && givenValue(deployment, SIZES) === undefined) return acl.deployment;
  return applyEdits(acl.deployment, ladderEdits(acl, [...sizes.filter((size) => size < fullest), fullest]));
}
