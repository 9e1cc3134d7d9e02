import { hasFull } from "../../core/modes.ts";
import { BREAKABLE_GAPS, CURRENT_GAPS } from "../gaps.ts";
import type { VllmRelease } from "../release.ts";
import {
  batchDefaults,
  draftLength,
  draftSlots,
  dsparkBlock,
  gpuDefaults,
  loraSpecCheck,
  modelLength,
  schedulerChecks,
  sizeFlags,
  twinOptions,
} from "../rules/arguments.ts";
import { attentionBackend, drafterBackend, supportDowngrade } from "../rules/attention.ts";
import {
  aiterMlaHeads,
  blockSize,
  dataTypes,
  dcpBackend,
  drafterBlockUnit,
  flashinferWindow,
  flexBlocks,
  m3RocmCapture,
  tritonFp8,
} from "../rules/backend-checks.ts";
import { capture, keys, loraVariants } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { draftGraphs, draftKeys, forcedOnDeepseekV32, noMixedGraphs, type Speculator } from "../rules/drafter.ts";
import { dynamicDraftCrash, dynamicDraftMode } from "../rules/dynamic-drafts.ts";
import { capMatchesList, gptOssCap, graphsOff, ladder, specRounding, spFilter } from "../rules/ladder.ts";
import {
  breakableGraphs,
  compileDisabled,
  configured,
  enforceEager,
  optimizationLevel,
  piecewiseNeedsCompile,
  poolingPiecewise,
  spGate,
} from "../rules/mode.ts";
import {
  alignedBlockFits,
  connectorCache,
  encoderDecoderMode,
  hybridPrefixCache,
  itemBudget,
  layerwisePiecewise,
} from "../rules/model-kinds.ts";
import {
  allToAllBackend,
  dcpHeads,
  dcpSize,
  dcpSlidingWindow,
  dcpSpecCapture,
  denseExternalDp,
  drafterPipeline,
  mtpPipeline,
  pcpWithDp,
  prefillContext,
  rocmContextParallel,
} from "../rules/parallel.ts";
import { denseOr, picksV1, runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { deepepHighThroughput, piecewiseCheck, splitting, spUnsplits } from "../rules/splitting.ts";
import { breakableCapture, FUSION_LIMITS_0_26, warmUpWindow } from "../rules/warm-up.ts";
import {
  compileSizes,
  dpCoupling,
  emptyLadderAtDrafter,
  emptyLadderAtHandshake,
  mambaBlocksCheck,
  spBudget,
} from "../rules/worker.ts";
import { encoderInputIsEager, microBatches, shorterDrafts } from "../steps/batch-shapes.ts";
import { dpSync, localDispatch } from "../steps/v1.ts";
import { dispatchThenAgree, draftLateCapture, draftPasses } from "../steps/v1-drafter.ts";
import { attentionTokens, dpSyncV2, localDispatchV2 } from "../steps/v2.ts";
import { speculatorPasses } from "../steps/v2-drafter.ts";

const backends = currentBackends(26);
const BACKEND_CHECKS = [tritonFp8(/^TRITON_/), flashinferWindow, aiterMlaHeads, dcpBackend(), alignedBlockFits];
const BLOCK_SIZE = blockSize({ exactForDeepseekV4: true });
const LAST_CHECKS = [
  dcpSpecCapture(/^(?:FLASHMLA|FLASHINFER_MLA|TRITON_MLA)$/),
  m3RocmCapture,
  drafterPipeline,
  dcpSlidingWindow,
  emptyLadderAtHandshake,
];

const speculator: Speculator = {
  padsBreakable: true,
  file: "vllm/v1/worker/gpu/spec_decode/autoregressive/speculator.py",
  firstPassGraphs: true,
};

const RUNNER_CHOICE = runnerChoice(
  denseOr(/^(?:DeepseekV2|Qwen2Moe|GraniteMoe|LongcatFlashNgram|Inkling)For/),
  v2GapsOf(26),
);

/** The one release that is written out. Later ones are derived forwards from it, and earlier ones backwards. */
export const VLLM_0_26: VllmRelease = {
  version: "0.26.0",
  backends,
  speculator,
  configuration: [
    modelLength,
    dataTypes,
    denseExternalDp,
    pcpWithDp,
    dcpSize({ spansPrefillGroup: true }),
    dcpHeads,
    draftLength,
    dsparkBlock,
    mtpPipeline,
    allToAllBackend,
    connectorCache,
    twinOptions(),
    batchDefaults({ defaultsOn: gpuDefaults(), lowLatencyBudget: true, itemBudget: true }),
    schedulerChecks,
    hybridPrefixCache({ isDefault: false }),
    loraSpecCheck,
    sizeFlags,
    gptOssCap,
    optimizationLevel,
    enforceEager(),
    compileDisabled,
    breakableGraphs({ byDefault: /^(?:DeepseekV4|MiniMaxM3|Inkling)/, uncompiled: /^(?:DeepseekV4|MiniMaxM3|KimiK3)/ }),
    dynamicDraftMode(picksV1(RUNNER_CHOICE)),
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
    RUNNER_CHOICE,
    prefillContext({ needsV2: false }),
    splitting(26),
    spUnsplits,
    deepepHighThroughput(),
    configured,
    dpCoupling({ onlyMoe: true }),
  ],
  v1: {
    startUp: [
      piecewiseCheck({ needsSplit: true }),
      itemBudget,
      attentionBackend(backends),
      ...BACKEND_CHECKS,
      drafterBackend(backends),
      BLOCK_SIZE,
      flexBlocks,
      emptyLadderAtDrafter,
      spBudget,
      supportDowngrade,
      specRounding(hasFull),
      graphsOff,
      compileSizes,
      drafterBlockUnit,
      mambaBlocksCheck,
      keys(),
      loraVariants({ unspecialised: 1 }),
      capture({ fullNeedsWrapper: true }),
      warmUpWindow({ limits: FUSION_LIMITS_0_26, withDataParallel: true }),
      draftGraphs([forcedOnDeepseekV32, noMixedGraphs]),
      ...LAST_CHECKS,
    ],
    step: [
      encoderInputIsEager,
      shorterDrafts,
      localDispatch,
      dpSync,
      draftPasses(dispatchThenAgree),
      microBatches,
      draftLateCapture,
    ],
  },
  v2: {
    startUp: [
      piecewiseCheck({ needsSplit: false }),
      attentionBackend(backends),
      ...BACKEND_CHECKS,
      drafterBackend(backends),
      BLOCK_SIZE,
      flexBlocks,
      drafterBlockUnit,
      supportDowngrade,
      dynamicDraftCrash,
      graphsOff,
      mambaBlocksCheck,
      keys({ roundsDecodeKeys: true }),
      loraVariants({ unspecialised: 2 }),
      breakableCapture,
      capture({ fullNeedsWrapper: false }),
      draftKeys(speculator),
      itemBudget,
      ...LAST_CHECKS,
    ],
    step: [
      encoderInputIsEager,
      shorterDrafts,
      localDispatchV2,
      dpSyncV2,
      attentionTokens({ padsBreakable: true }),
      speculatorPasses(speculator),
    ],
  },
  gaps: [...BREAKABLE_GAPS, ...CURRENT_GAPS],
};
