import { HYBRID_PREFIX_CACHING } from "../../core/gaps.ts";
import { hasFull } from "../../core/modes.ts";
import { sourceIf } from "../../core/rule.ts";
import { isMoe } from "../../core/state.ts";
import type { Certainty } from "../../core/types.ts";
import { BREAKABLE_NOT_MODELLED, OLDER_GAPS } from "../gaps.ts";
import type { Runner, VllmRelease } from "../release.ts";
import {
  batchDefaults,
  draftSlots,
  gpuDefaults,
  loraSpecCheck,
  schedulerChecks,
  sizeFlags,
  twinOptions,
} from "../rules/arguments.ts";
import {
  attentionBackend,
  drafterBackend,
  drafterBlocks,
  mlaSpecCapture,
  supportDowngrade,
} from "../rules/attention.ts";
import { BACKENDS_0_23 } from "../rules/backends.ts";
import { capture, keys, loraVariants } from "../rules/capture.ts";
import {
  draftGraphs,
  draftKeys,
  forcedOnDeepseekV32,
  noMixedGraphs,
  type Speculator,
  separateDraftModel,
} from "../rules/drafter.ts";
import { capMatchesList, gptOssCap, graphsOff, ladder, specRounding, spFilter } from "../rules/ladder.ts";
import {
  compileDisabled,
  configured,
  enforceEager,
  optimizationLevel,
  piecewiseNeedsCompile,
  poolingPiecewise,
  spGate,
} from "../rules/mode.ts";
import { encoderDecoderMode, layerwisePiecewise } from "../rules/model-kinds.ts";
import { rocmContextParallel } from "../rules/parallel.ts";
import {
  methodsOtherThan,
  runnerChoice,
  V2_FIRST_LACKED,
  V2_LACKS_EXTRA_IO,
  V2_NEVER_HAS,
} from "../rules/runner-choice.ts";
import { deepepHighThroughput, piecewiseCheck, splitting, spUnsplits } from "../rules/splitting.ts";
import { FUSION_LIMITS_0_23, warmUpWindow } from "../rules/warm-up.ts";
import {
  compileSizes,
  dpCoupling,
  emptyLadderAtDrafter,
  emptyLadderAtHandshake,
  mambaBlocksCheck,
  spBudget,
} from "../rules/worker.ts";
import type { CaptureState } from "../state.ts";
import { dpSync, localDispatch } from "../steps/v1.ts";
import { dispatchThenAgree, draftPasses } from "../steps/v1-drafter.ts";
import { attentionTokens, dpSyncV2, localDispatchV2 } from "../steps/v2.ts";
import { speculatorPasses } from "../steps/v2-drafter.ts";

const backends = { table: BACKENDS_0_23 };

export const SPLIT_OPERATORS: string[] = [
  "olmo_hybrid_gdn_full_forward",
  "rocm_aiter_sparse_attn_indexer",
  "qwen_gdn_attention_core",
  "gdn_attention_core_xpu",
  "deepseek_v4_attention",
];

export const MULTI_STEP: Speculator = {
  file: "vllm/v1/worker/gpu/spec_decode/autoregressive/speculator.py",
  firstPassGraphs: true,
};

function prefersV2(state: CaptureState): Certainty | false {
  const { architecture, quantized } = state.model;
  const listed = ["LlamaForCausalLM", "MistralForCausalLM", "Qwen3ForCausalLM"].includes(architecture);
  if (!listed || quantized || isMoe(state) || state.options.runner === "pooling") return false;
  // Only the checkpoint's own quantisation counts.
  return sourceIf(state.options.quantization !== undefined);
}

export const VLLM_0_23: VllmRelease & { v2: Runner } = {
  version: "0.23.0",
  configuration: [
    twinOptions(),
    batchDefaults({ defaultsOn: gpuDefaults(), lowLatencyBudget: true, itemBudget: true }),
    schedulerChecks,
    loraSpecCheck,
    sizeFlags,
    gptOssCap,
    optimizationLevel,
    enforceEager(),
    compileDisabled,
    piecewiseNeedsCompile,
    spGate({ 9: 8, 10: 32 }),
    draftSlots({ reserves: "for all requests" }),
    poolingPiecewise,
    encoderDecoderMode,
    layerwisePiecewise,
    ladder({ headroom: 2, endsAt: "budget" }),
    rocmContextParallel,
    spFilter,
    capMatchesList,
    runnerChoice(prefersV2, [...V2_NEVER_HAS, methodsOtherThan(), ...V2_LACKS_EXTRA_IO, ...V2_FIRST_LACKED]),
    splitting([...SPLIT_OPERATORS, "plamo2_mamba_mixer", "kda_attention"]),
    spUnsplits,
    deepepHighThroughput(),
    configured,
    dpCoupling({ onlyMoe: true }),
  ],
  v1: {
    startUp: [
      piecewiseCheck({ needsSplit: true }),
      attentionBackend(backends),
      drafterBackend(backends, { followsNamed: false }),
      emptyLadderAtDrafter,
      spBudget,
      supportDowngrade,
      specRounding(hasFull),
      graphsOff,
      compileSizes,
      drafterBlocks,
      mambaBlocksCheck,
      keys(),
      mlaSpecCapture,
      loraVariants({ unspecialised: 1 }),
      capture({ fullNeedsWrapper: true }),
      warmUpWindow({ limits: FUSION_LIMITS_0_23, withDataParallel: true }),
      draftGraphs([forcedOnDeepseekV32, separateDraftModel, noMixedGraphs]),
      emptyLadderAtHandshake,
    ],
    step: [localDispatch, dpSync, draftPasses(dispatchThenAgree)],
  },
  v2: {
    startUp: [
      piecewiseCheck({ needsSplit: false }),
      attentionBackend(backends),
      drafterBackend(backends, { followsNamed: true }),
      supportDowngrade,
      specRounding(() => true),
      graphsOff,
      mambaBlocksCheck,
      keys(),
      capture({ fullNeedsWrapper: false }),
      mlaSpecCapture,
      draftKeys(MULTI_STEP),
      emptyLadderAtHandshake,
    ],
    step: [localDispatchV2, dpSyncV2, attentionTokens(), speculatorPasses(MULTI_STEP)],
  },
  gaps: [...OLDER_GAPS, ...BREAKABLE_NOT_MODELLED, HYBRID_PREFIX_CACHING],
};
