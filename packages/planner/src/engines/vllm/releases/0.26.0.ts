import { HYBRID_PREFIX_CACHING } from "../../core/gaps.ts";
import { amend } from "../../core/rule.ts";
import { isMoe } from "../../core/state.ts";
import type { Certainty } from "../../core/types.ts";
import { BREAKABLE_GAPS, REMOVED_ARCHITECTURES } from "../gaps.ts";
import type { Runner, VllmRelease } from "../release.ts";
import { architectureRemoved } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend, tritonFp8 } from "../rules/attention.ts";
import { BACKENDS_0_26 } from "../rules/backends.ts";
import { keys, loraVariants } from "../rules/capture.ts";
import { draftGraphs, forcedOnDeepseekV32, noMixedGraphs } from "../rules/drafter.ts";
import { breakableGraphs, compileDisabled } from "../rules/mode.ts";
import {
  methodsOtherThan,
  runnerChoice,
  V2_LACKS_EXTRA_IO,
  V2_LATER_LACKS,
  V2_NEVER_HAS,
} from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { breakableCapture, FUSION_LIMITS_0_26, warmUpWindow } from "../rules/warm-up.ts";
import type { CaptureState } from "../state.ts";
import { draftLateCapture } from "../steps/v1-drafter.ts";
import { attentionTokens } from "../steps/v2.ts";
import { speculatorPasses } from "../steps/v2-drafter.ts";
import { MULTI_STEP, SPLIT_OPERATORS, VLLM_0_23 } from "./0.23.0.ts";

const backends = { table: BACKENDS_0_26 };

const V2_MIXTURES = /^(DeepseekV2|Qwen2Moe|GraniteMoe)For/;
const MORE_V2_MIXTURES = /^(LongcatFlashNgram|Inkling)For/;

export function needsV2({ method, options }: CaptureState): boolean {
  return method === "dspark" || options.diffusion_config !== undefined;
}

function prefersV2(state: CaptureState): Certainty | false {
  const { architecture, attention } = state.model;
  if (needsV2(state)) return "source";
  if (state.options.runner === "pooling" || attention === "hybrid") return false;
  if (!isMoe(state) || V2_MIXTURES.test(architecture)) return "exact";
  return MORE_V2_MIXTURES.test(architecture) && "source";
}

export const VLLM_0_26: VllmRelease & { v2: Runner } = {
  version: "0.26.0",
  configuration: [
    architectureRemoved,
    ...amend(VLLM_0_23.configuration, {
      "compile-disabled": [compileDisabled, breakableGraphs({ fromSource: /^(DeepseekV4|MiniMaxM3|Inkling)/ })],
      "runner-choice": [
        runnerChoice(prefersV2, [
          ...V2_NEVER_HAS,
          methodsOtherThan("dflash", "dspark"),
          ...V2_LACKS_EXTRA_IO,
          ...V2_LATER_LACKS,
        ]),
      ],
      splitting: [splitting([...SPLIT_OPERATORS, "plamo2_mamba_mixer", "kda_attention", "hpc_rope_norm_forward"])],
    }),
  ],
  v1: {
    startUp: amend(VLLM_0_23.v1.startUp, {
      "attention-backend": [attentionBackend(backends), tritonFp8],
      "drafter-backend": [drafterBackend(backends, { followsNamed: false })],
      "mla-spec-capture": [],
      "warm-up-window": [warmUpWindow({ limits: FUSION_LIMITS_0_26, withDataParallel: true })],
      "draft-graphs": [draftGraphs([forcedOnDeepseekV32, noMixedGraphs])],
    }),
    step: [...VLLM_0_23.v1.step, draftLateCapture],
  },
  v2: {
    startUp: amend(VLLM_0_23.v2.startUp, {
      "attention-backend": [attentionBackend(backends), tritonFp8],
      "drafter-backend": [drafterBackend(backends, { followsNamed: true })],
      "spec-rounding": [],
      keys: [keys({ roundsDecodeKeys: true }), loraVariants({ unspecialised: 2 }), breakableCapture],
      "mla-spec-capture": [],
    }),
    step: amend(VLLM_0_23.v2.step, {
      "attention-tokens": [attentionTokens({ padsBreakable: true })],
      "draft-passes": [speculatorPasses(MULTI_STEP, { padsBreakable: true })],
    }),
  },
  gaps: [...BREAKABLE_GAPS, REMOVED_ARCHITECTURES, HYBRID_PREFIX_CACHING],
};
