import { applyEdits, type Deployment, type Edit, givenValue } from "../../deployment/index.ts";
import { ascending } from "../core/sizes.ts";
import { plan } from "../plan.ts";
import { nearestRelease } from "../releases.ts";
import { SIZES } from "./state.ts";

/**
 * The nearest thing to a TorchAir deployment on the newest Ascend release: full graphs for decode steps only, at the
 * sizes that were asked for, now counted in tokens.
 */
export function toAclGraph(deployment: Deployment): Deployment {
  const { tokens_per_request, max_decodes } = plan(deployment).facts;
  const given = givenValue(deployment, SIZES);
  const requests =
    Array.isArray(given) && given.length > 0
      ? [...given.map(Number).filter((size) => size < max_decodes), max_decodes]
      : undefined;
  const edits: Edit[] = [
    { path: "additional_config.torchair_graph_config", value: null },
    { path: "additional_config.ascend_scheduler_config", value: null },
    { path: "cuda_graph_sizes", value: null },
    { path: "compilation_config", value: { cudagraph_mode: "FULL_DECODE_ONLY" } },
    {
      path: "compilation_config.cudagraph_capture_sizes",
      value: requests ? ascending(requests).map((size) => size * tokens_per_request) : null,
    },
  ];
  if (tokens_per_request > 1 && givenValue(deployment, "speculative_config.method") === undefined) {
    edits.push({ path: "speculative_config.method", value: "mtp" });
  }
  const { reported_release: _, ...edited } = applyEdits(deployment, edits);
  return { ...edited, engine: nearestRelease({ platform: "ascend" }).release.id };
}
