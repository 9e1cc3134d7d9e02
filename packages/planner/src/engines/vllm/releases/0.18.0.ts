import { HYBRID_PREFIX_CACHING } from "../../common/gaps.ts";
import { derive, without } from "../derive.ts";
import { OLDER_GAPS, V2_NOT_MODELLED } from "../gaps.ts";
import type { VllmRelease } from "../release.ts";
import { supportDowngrade } from "../rules/attention.ts";
import { BACKENDS_0_18 } from "../rules/backends.ts";
import { draftGraphs, forcedOnDeepseekV32, noMixedGraphs, separateDraftModel } from "../rules/drafter.ts";
import { spGate } from "../rules/mode.ts";
import { alwaysV1 } from "../rules/runner-choice.ts";
import { FUSION_LIMITS, warmUpWindow } from "../rules/warm-up.ts";
import { V1_RUNNER } from "../rules/worker.ts";
import { idleRunsOneToken } from "../steps/v1.ts";
import { VLLM_0_19 } from "./0.19.0.ts";

export const EAGLE_PROPOSER = "vllm/v1/spec_decode/eagle.py";

/** This and the older releases were recorded only on text models, so `OLDER_GAPS` stands in for the other checks. */
export const VLLM_0_18: VllmRelease = derive(VLLM_0_19, "0.18.0", {
  backends: { table: BACKENDS_0_18, own: undefined },
  runnerChoice: alwaysV1,
  configuration: {
    ...without(
      "model-length",
      "data-types",
      "dense-external-dp",
      "pcp-with-dp",
      "dcp-size",
      "dcp-heads",
      "draft-length",
    ),
    ...without("mtp-pipeline", "all2all-backend", "connector-cache", "hybrid-prefix-cache", "prefill-context"),
    "sp-gate": [spGate({ 9: 8 })],
  },
  workers: without(
    ...["mm-item-budget", "dcp-backend", "aligned-block", "block-size"],
    ...[
      "drafter-blocks",
      "mla-spec-capture",
      "dcp-spec-capture",
      "m3-rocm-capture",
      "drafter-pipeline",
      "dcp-sliding-window",
    ],
  ),
  v1: {
    "empty-ladder-at-drafter": [],
    "support-downgrade": [{ ...supportDowngrade, file: V1_RUNNER }],
    "warm-up-window": [warmUpWindow({ limits: FUSION_LIMITS, withDataParallel: false })],
    "draft-graphs": [draftGraphs([forcedOnDeepseekV32, separateDraftModel, noMixedGraphs], EAGLE_PROPOSER)],
  },
  v1Steps: { "dynamic-drafts": [idleRunsOneToken], ...without("micro-batches", "draft-late-capture") },
  gaps: [...OLDER_GAPS, V2_NOT_MODELLED, HYBRID_PREFIX_CACHING],
});
