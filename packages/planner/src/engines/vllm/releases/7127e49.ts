import { gap, HYBRID_PREFIX_CACHING } from "../../core/gaps.ts";
import { amend } from "../../core/rule.ts";
import { OLDER_GAPS } from "../gaps.ts";
import type { VllmRelease } from "../release.ts";
import { attentionBackend, drafterBackend, supportUnchecked } from "../rules/attention.ts";
import { BACKENDS_7127E49 } from "../rules/backends.ts";
import { loraRecapture } from "../rules/capture.ts";
import { draftKeys, type Speculator } from "../rules/drafter.ts";
import { onV1, onV2, runnerChoice } from "../rules/runner-choice.ts";
import { cacheLayout, speculatorChoice } from "../rules/worker.ts";
import { attentionTokens } from "../steps/v2.ts";
import { speculatorPasses } from "../steps/v2-drafter.ts";
import { VLLM_0_18 } from "./0.18.0.ts";
import { VLLM_0_23 } from "./0.23.0.ts";

const backends = { table: BACKENDS_7127E49 };
const speculator: Speculator = {
  file: "vllm/v1/worker/gpu/spec_decode/eagle/speculator.py",
  firstPassGraphs: false,
  fuses: () => true,
};

export const VLLM_7127E49: VllmRelease = {
  version: "7127e49",
  build: {
    commit: "7127e49d1",
    base: "0.18.0",
    purpose: "The March 2026 commit that first kept attention tokens apart from graph tokens, on the V2 runner.",
  },
  configuration: amend(VLLM_0_18.configuration, { "runner-choice": [runnerChoice(() => false)] }),
  v1: VLLM_0_18.v1,
  v2: {
    startUp: amend(VLLM_0_23.v2.startUp, {
      "attention-backend": [speculatorChoice, attentionBackend(backends)],
      "drafter-backend": [drafterBackend(backends, { followsNamed: true }), cacheLayout],
      "support-downgrade": [supportUnchecked],
      "spec-rounding": [],
      "mamba-blocks": [],
      "mla-spec-capture": [loraRecapture],
      "draft-keys": [draftKeys(speculator)],
    }),
    step: amend(VLLM_0_23.v2.step, {
      "attention-tokens": [attentionTokens({ idleHasMetadata: false })],
      "draft-passes": [speculatorPasses(speculator)],
    }),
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
};
