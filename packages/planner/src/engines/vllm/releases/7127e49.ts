import { HYBRID_PREFIX_CACHING } from "../../common/gaps.ts";
import { gap } from "../../core/gaps.ts";
import { derive } from "../derive.ts";
import { OLDER_GAPS } from "../gaps.ts";
import type { VllmRelease } from "../release.ts";
import { BACKENDS_7127E49 } from "../rules/backends.ts";
import { loraRecapture } from "../rules/capture.ts";
import { onV1, onV2, runnerChoice } from "../rules/runner-choice.ts";
import { cacheLayout, emptyLadderAtHandshake } from "../rules/worker.ts";
import { attentionTokens } from "../steps/v2.ts";
import { VLLM_0_18 } from "./0.18.0.ts";

export const VLLM_7127E49: VllmRelease = derive(VLLM_0_18, "7127e49", {
  build: {
    commit: "7127e49d1",
    base: "0.18.0",
    has_contents_of: 18,
    purpose: "The March 2026 commit that first kept attention tokens apart from graph tokens, on the V2 runner.",
  },
  backends: { table: BACKENDS_7127E49 },
  runnerChoice: runnerChoice(() => false),
  v2: {
    "lora-warm-up-graph": [],
    "cache-layout": [cacheLayout("hybrid", "sparse-mla")],
    "empty-ladder": [loraRecapture, emptyLadderAtHandshake],
  },
  v2Steps: {
    "attention-tokens": [attentionTokens({ idleHasMetadata: false, wholeRequests: true })],
  },
  gaps: [
    ...OLDER_GAPS,
    gap(
      "engine",
      onV1,
      "This build is modelled on its V2 runner, which needs VLLM_USE_V2_MODEL_RUNNER=1. The V1 runner of 0.18.0 is shown.",
    ),
    gap(
      "attention_backend",
      ({ decode_keys, decode_length, attention_backend = "" }) =>
        decode_keys.some((size) => size % decode_length !== 0) &&
        !["FLASH_ATTN", "FLASH_ATTN_MLA", "TRITON_ATTN"].includes(attention_backend),
      "Some decode graphs hold no whole number of requests. Whether this backend's kernels accept that is not modelled.",
    ),
    HYBRID_PREFIX_CACHING,
    gap(
      "compilation_config.pass_config.enable_sp",
      (state) => onV2(state) && state.sequence_parallel,
      "This build filters the ladder for sequence parallelism but does not pad steps for it. What then runs is not modelled.",
    ),
  ],
});
