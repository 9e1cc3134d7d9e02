import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { mlaSpecCapture } from "../rules/attention.ts";
import { tritonFp8 } from "../rules/backend-checks.ts";
import { keys } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { draftGraphs, forcedOnDeepseekV32, noMixedGraphs, separateDraftModel } from "../rules/drafter.ts";
import { denseOr, runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { encoderOnV2 } from "../rules/worker.ts";
import { attentionTokens } from "../steps/v2.ts";
import { VLLM_0_26 } from "./0.26.0.ts";

export const VLLM_0_25: VllmRelease = derive(VLLM_0_26, "0.25.0", {
  backends: currentBackends(25),
  runnerChoice: runnerChoice(denseOr(/^(?:DeepseekV2|Qwen2Moe|GraniteMoe)For/), v2GapsOf(25)),
  configuration: { "dspark-block": [] },
  workers: { "triton-fp8": [tritonFp8(/^TRITON_ATTN/)], "flashinfer-window": [] },
  v1: {
    keys: [keys(), mlaSpecCapture],
    "draft-graphs": [draftGraphs([forcedOnDeepseekV32, separateDraftModel, noMixedGraphs])],
  },
  v2: { "breakable-capture": [encoderOnV2, mlaSpecCapture] },
  v2Steps: { "attention-tokens": [attentionTokens()] },
  speculator: { padsBreakable: false },
});
