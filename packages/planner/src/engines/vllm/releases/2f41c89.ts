import { gap } from "../../core/gaps.ts";
import { amend } from "../../core/rule.ts";
import { isMoe } from "../../core/state.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, draftSlots, hybridPrefixCache, NVIDIA_DEFAULTS, sizeFlags } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend } from "../rules/attention.ts";
import { BACKENDS_2F41C89 } from "../rules/backends.ts";
import { draftGraphs, draftKeys, draftsWithSeveralModules, noMixedGraphs, type Speculator } from "../rules/drafter.ts";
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
import { needsV2, V2_MIXTURES, VLLM_0_26 } from "./0.26.0.ts";

const backends = { table: BACKENDS_2F41C89 };
const speculator: Speculator = {
  ...MULTI_STEP,
  fusesWith: ["FLASH_ATTN", "TRITON_ATTN", "TRITON_MLA"],
  multiModule: true,
};

function prefersV2(state: CaptureState): boolean {
  const { architecture, attention } = state.model;
  const listed = V2_MIXTURES.test(architecture) || /^(DeepseekV32|GlmMoeDsa|DeepseekV4|KimiK3)For/.test(architecture);
  return listed || needsV2(state) || splitsPrefill(state) || (!isMoe(state) && attention !== "hybrid");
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
        devices: { ...NVIDIA_DEFAULTS, B200: { requests: 1024, tokens: 16_384 } },
        lowLatencyBudget: true,
      }),
    ],
    "size-flags": [sizeFlags, hybridPrefixCache],
    "breakable-graphs": [breakableGraphs(/^(DeepseekV32|GlmMoeDsa|DeepseekV4|KimiLinear|KimiK3|MiniMaxM3|Inkling)/)],
    "draft-slots": [draftSlots({ reserves: "one" })],
    ladder: [ladder({ headroom: 2, ceilings: { B200: 1024 }, endsAt: "budget" })],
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
    ...VLLM_0_26.gaps,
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
