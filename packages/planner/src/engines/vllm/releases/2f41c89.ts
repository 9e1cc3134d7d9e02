import { isAmd } from "../../../devices/index.ts";
import { gap } from "../../core/gaps.ts";
import { amend, sourceIf } from "../../core/rule.ts";
import { isDeepseekV4, isMoe } from "../../core/state.ts";
import type { Certainty } from "../../core/types.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, draftSlots, gpuDefaults } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend } from "../rules/attention.ts";
import { blockSize, dcpBackend, deepseekV4 } from "../rules/backend-checks.ts";
import { BACKENDS_2F41C89 } from "../rules/current-backends.ts";
import {
  draftGraphs,
  draftKeys,
  draftsForGemma4,
  draftsWithSeveralModules,
  noMixedGraphs,
  type Speculator,
} from "../rules/drafter.ts";
import { dynamicDraftMode } from "../rules/dynamic-drafts.ts";
import { ladder } from "../rules/ladder.ts";
import { breakableGraphs } from "../rules/mode.ts";
import { hybridPrefixCache, textOnlyLosesPrefix } from "../rules/model-kinds.ts";
import { prefillContext } from "../rules/parallel.ts";
import {
  methodsOtherThan,
  needsV2,
  onV2,
  picksV1,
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
import { VLLM_0_26 } from "./0.26.0.ts";

const backends = { table: BACKENDS_2F41C89, own: deepseekV4({ alwaysOnBlackwell: true }) };
const CHANGED_CHECKS = {
  "attention-backend": [attentionBackend(backends)],
  "aiter-mla-heads": [],
  "dcp-backend": [dcpBackend({ sparseTakesFp8: true })],
  "aligned-block": [],
  "block-size": [blockSize({ exactForDeepseekV4: false })],
  "m3-rocm-capture": [],
};
const SPARSE_MODELS = /^(DeepseekV32|GlmMoeDsa)For/;
const MORE_V2_MODELS = /^(DeepseekV[24]|Qwen2Moe|GraniteMoe|LongcatFlashNgram|KimiK3|Inkling)For/;

function fuses(state: CaptureState): boolean {
  const { drafter_backend: backend, options } = state;
  if (backend === "TRITON_ATTN" || draftsForGemma4(state) || (isDeepseekV4(state) && !isAmd(state.device))) return true;
  return (backend === "FLASH_ATTN" || backend === "TRITON_MLA") && (options.decode_context_parallel_size ?? 1) === 1;
}

const speculator: Speculator = { ...MULTI_STEP, fuses, multiModule: true, blocksOnRtx: true };

function prefersV2(state: CaptureState): Certainty | false {
  const { architecture, attention } = state.model;
  if (needsV2(state) || splitsPrefill(state)) return sourceIf(state.options.diffusion_config !== undefined);
  if (isAmd(state.device) && /^DeepseekV(?:32|4)For/.test(architecture)) return false;
  if (SPARSE_MODELS.test(architecture) || (!isMoe(state) && attention !== "hybrid")) return "exact";
  return MORE_V2_MODELS.test(architecture) && "source";
}

const RUNNER_CHOICE = runnerChoice(prefersV2, [
  ...V2_NEVER_HAS,
  methodsOtherThan("dflash", "dspark", "extract_hidden_states"),
  ...V2_LATER_LACKS,
]);

export const VLLM_2F41C89: VllmRelease = {
  version: "2f41c89",
  build: {
    commit: "2f41c894e",
    base: "0.26.0",
    purpose: "Upstream's main branch of August 2026, after 0.26.0, with fused drafting on the V2 runner.",
  },
  configuration: amend(VLLM_0_26.configuration, {
    "prefill-context": [prefillContext({ needsV2: true })],
    "dspark-block": [],
    "hybrid-prefix-cache": [hybridPrefixCache({ isDefault: true })],
    "dynamic-draft-mode": [dynamicDraftMode(picksV1(RUNNER_CHOICE))],
    "batch-defaults": [
      textOnlyLosesPrefix,
      batchDefaults({
        itemBudget: "unless text-only",
        defaultsOn: gpuDefaults({ hugeBudget: 16_384 }),
        lowLatencyBudget: true,
      }),
    ],

    "breakable-graphs": [
      breakableGraphs({ recorded: SPARSE_MODELS, fromSource: /^(DeepseekV4|KimiLinear|KimiK3|MiniMaxM3|Inkling)/ }),
    ],
    "draft-slots": [draftSlots({ reserves: "for running requests" })],
    ladder: [ladder({ headroom: 2, blackwellCeiling: 1024, endsAt: "budget" })],
    "runner-choice": [RUNNER_CHOICE],
    splitting: [splitting([...SPLIT_OPERATORS, "qwen_gdn_attention_core_fused_norm_packed", "hpc_rope_norm_forward"])],
  }),
  v1: {
    startUp: amend(VLLM_0_26.v1.startUp, {
      ...CHANGED_CHECKS,
      "drafter-backend": [drafterBackend(backends, { followsNamed: false })],
      "draft-graphs": [draftGraphs([noMixedGraphs])],
    }),
    step: VLLM_0_26.v1.step,
  },
  v2: {
    startUp: amend(VLLM_0_26.v2.startUp, {
      ...CHANGED_CHECKS,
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
