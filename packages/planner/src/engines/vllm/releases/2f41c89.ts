import { gap } from "../../core/gaps.ts";
import { amend } from "../../core/rule.ts";
import { isMoe } from "../../core/state.ts";
import type { Certainty } from "../../core/types.ts";
import { BREAKABLE_GAPS, REMOVED_ARCHITECTURES } from "../gaps.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, draftSlots, gpuDefaults, hybridPrefixCache, sizeFlags } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend } from "../rules/attention.ts";
import { BACKENDS_2F41C89 } from "../rules/backends.ts";
import {
  draftGraphs,
  draftKeys,
  draftsForGemma4,
  draftsWithSeveralModules,
  noMixedGraphs,
  type Speculator,
} from "../rules/drafter.ts";
import { ladder } from "../rules/ladder.ts";
import { breakableGraphs } from "../rules/mode.ts";
import {
  methodsOtherThan,
  onV2,
  runnerChoice,
  splitsPrefill,
  V2_LATER_LACKS,
  V2_NEVER_HAS,
} from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { warmUpBudget } from "../rules/warm-up.ts";
import type { CaptureState } from "../state.ts";
import { attentionTokens, prefillIsNotUniform } from "../steps/v2.ts";
import { speculatorPasses } from "../steps/v2-drafter.ts";
import { MULTI_STEP, SPLIT_OPERATORS } from "./0.23.0.ts";
import { needsV2, VLLM_0_26 } from "./0.26.0.ts";

const backends = { table: BACKENDS_2F41C89 };
const SPARSE_MODELS = /^(DeepseekV32|GlmMoeDsa)For/;
const MORE_V2_MODELS = /^(DeepseekV[24]|Qwen2Moe|GraniteMoe|LongcatFlashNgram|KimiK3|Inkling)For/;

function fuses(state: CaptureState): boolean {
  const { drafter_backend: backend, options } = state;
  if (backend === "TRITON_ATTN" || draftsForGemma4(state)) return true;
  return (backend === "FLASH_ATTN" || backend === "TRITON_MLA") && (options.decode_context_parallel_size ?? 1) === 1;
}

const speculator: Speculator = { ...MULTI_STEP, fuses, multiModule: true };

function prefersV2(state: CaptureState): Certainty | false {
  const { architecture, attention } = state.model;
  if (SPARSE_MODELS.test(architecture) || (!isMoe(state) && attention !== "hybrid")) return "exact";
  return (MORE_V2_MODELS.test(architecture) || needsV2(state) || splitsPrefill(state)) && "source";
}

export const VLLM_2F41C89: VllmRelease = {
  version: "2f41c89",
  build: {
    commit: "2f41c894e",
    base: "0.26.0",
    purpose: "Upstream's main branch of August 2026, after 0.26.0, with fused drafting on the V2 runner.",
  },
  configuration: amend(VLLM_0_26.configuration, {
    "batch-defaults": [
      batchDefaults({
        defaultsOn: gpuDefaults({ hugeBudget: 16_384 }),
        lowLatencyBudget: true,
      }),
    ],
    "size-flags": [sizeFlags, hybridPrefixCache],
    "breakable-graphs": [
      breakableGraphs({ recorded: SPARSE_MODELS, fromSource: /^(DeepseekV4|KimiLinear|KimiK3|MiniMaxM3|Inkling)/ }),
    ],
    "draft-slots": [draftSlots({ reserves: "for running requests" })],
    ladder: [ladder({ headroom: 2, blackwellCeiling: 1024, endsAt: "budget" })],
    "runner-choice": [
      runnerChoice(prefersV2, [
        ...V2_NEVER_HAS,
        methodsOtherThan("dflash", "dspark", "extract_hidden_states"),
        ...V2_LATER_LACKS,
      ]),
    ],
    splitting: [splitting([...SPLIT_OPERATORS, "qwen_gdn_attention_core_fused_norm_packed", "hpc_rope_norm_forward"])],
  }),
  v1: {
    startUp: amend(VLLM_0_26.v1.startUp, {
      "attention-backend": [attentionBackend(backends)],
      "drafter-backend": [drafterBackend(backends, { followsNamed: false })],
      "draft-graphs": [draftGraphs([noMixedGraphs])],
    }),
    step: VLLM_0_26.v1.step,
  },
  v2: {
    startUp: amend(VLLM_0_26.v2.startUp, {
      "attention-backend": [attentionBackend(backends)],
      "drafter-backend": [drafterBackend(backends, { followsNamed: true })],
      "breakable-capture": [],
      "draft-keys": [draftKeys(speculator), warmUpBudget],
    }),
    step: [
      prefillIsNotUniform,
      ...amend(VLLM_0_26.v2.step, {
        "attention-tokens": [attentionTokens()],
        "draft-passes": [speculatorPasses(speculator)],
      }),
    ],
  },
  gaps: [
    ...BREAKABLE_GAPS,
    REMOVED_ARCHITECTURES,
    gap(
      "model",
      (state) => onV2(state) && draftsWithSeveralModules(state),
      "Drafting with several MTP layers is read from the source. No recorded case backs it.",
    ),
    gap(
      "env.VLLM_USE_BREAKABLE_CUDAGRAPH",
      ({ model, breakable }) => model.attention === "sparse-mla" && !breakable,
      "This build never compiles a sparse-attention model, so without breakable graphs its piecewise sizes probably replay nothing.",
    ),
  ],
};
