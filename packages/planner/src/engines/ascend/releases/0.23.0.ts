import { top } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { methodGap } from "../../common/gaps.ts";
import { optionGaps } from "../../core/gaps.ts";
import { hasFull } from "../../core/modes.ts";
import type { Rank } from "../../core/step.ts";
import {
  batchDefaults,
  draftSlots,
  loraSpecCheck,
  schedulerChecks,
  sizeFlags,
  twinOptions,
} from "../../vllm/rules/arguments.ts";
import { supportDowngrade } from "../../vllm/rules/attention.ts";
import { capture, keys } from "../../vllm/rules/capture.ts";
import { forcedOnDeepseekV32 } from "../../vllm/rules/drafter.ts";
import { capMatchesList, gptOssCap, graphsOff, ladder, specRounding, spFilter } from "../../vllm/rules/ladder.ts";
import {
  configured,
  enforceEager,
  optimizationLevel,
  piecewiseNeedsCompile,
  poolingPiecewise,
} from "../../vllm/rules/mode.ts";
import { dcpHeads, dcpSize, dcpSlidingWindow, denseExternalDp, pcpWithDp } from "../../vllm/rules/parallel.ts";
import { piecewiseCheck, spUnsplits } from "../../vllm/rules/splitting.ts";
import { dpCoupling, spBudget } from "../../vllm/rules/worker.ts";
import { CURRENT_ACL_GAPS } from "../gaps.ts";
import type { AclRelease } from "../release.ts";
import {
  cacheBlock,
  cacheChecks,
  encoderItemBudget,
  hybridCacheMode,
  kernelBlock,
  transferChecks,
} from "../rules/cache.ts";
import {
  BASE_PROPOSER,
  drafterGraphs,
  draftGraphSets,
  draftModelFullCapture,
  glmDrafter,
  paddedDrafterCheck,
} from "../rules/drafter.ts";
import { decodePeak, dpSkip, mc2Capacity, moeCommChoice, noExpertParallelOn310p } from "../rules/experts.ts";
import {
  balanceOnDense,
  balanceRole,
  connectorSizes,
  dsaContext,
  finegrainedSizes,
  pipelinedMtp,
  prefillContextBudget,
  sparseDecodeContext,
} from "../rules/parallel.ts";
import {
  ascendSplitting,
  compileLevel,
  encoderDecoderPiecewise,
  flashcommChecks,
  flashcommFilter,
  fullGraphUncompiled,
  fusedHierarchy,
  hiddenStatesConnector,
  ladderRecheck,
  launchBlocking,
  layerwisePiecewise,
  recomputeRole,
  secondPass,
} from "../rules/platform.ts";
import {
  anyVariableOn,
  ascendSpGate,
  asyncSpeculation,
  flashcomm,
  fusedMc2,
  hierarchy,
  pairedDriver,
  schedulerKeys,
} from "../rules/switches.ts";
import { a5FourSizes } from "../rules/thinning.ts";
import {
  ascendSupport,
  draftTooLong,
  extractMla,
  featuresOf310p,
  loraDoubles,
  ngramOn310p,
  passSpAligned,
  RUNNER,
  specCaptureOn310p,
} from "../rules/worker.ts";
import type { AclState } from "../state.ts";
import { draftEagle, draftExtract, draftModelPadding, pipelinedAsyncDraft } from "../steps/drafter.ts";
import {
  ascendDpSync,
  chooseMoeComm,
  dispatchOr310pEager,
  mixesDecodeAndPrefill,
  speculativePrefillIsNotUniform,
  splitPrefills,
} from "../steps/target.ts";

/** Rounding for speculation respects FlashComm1, but not the sequence-parallel pass. */
export function flashcommShards(state: AclState): number {
  return state.flashcomm ? state.tensor_parallel_size : 1;
}

function mc2Tokens(state: AclState): number {
  if (state.options["additional_config.enable_prefill_mc2"]) return state.max_num_batched_tokens;
  return top(state.configured_ladder) || fullDecodeTokens(state);
}

function isEagerOn310p(rank: Rank, { draft_tokens, tokens_per_request }: AclState): boolean {
  if (draft_tokens === 0) return mixesDecodeAndPrefill(rank);
  return rank.batch.decodes === 0 || rank.batch.prefills.some((chunk) => chunk !== tokens_per_request);
}

function padsEagerRanks({ flashcomm, options }: AclState): boolean {
  const shardsOutput = options["additional_config.finegrained_tp_config.oproj_tensor_parallel_size"];
  return (
    flashcomm ||
    Boolean(shardsOutput || options["additional_config.finegrained_tp_config.embedding_tensor_parallel_size"])
  );
}

export const ACL_METHODS: string[] = [
  "ngram",
  "suffix",
  "eagle",
  "eagle3",
  "mtp",
  "draft_model",
  "extract_hidden_states",
  "dflash",
];

export function asksForFlashcomm(options: AclState["options"]): boolean {
  return options["additional_config.enable_flashcomm1"] ?? anyVariableOn(options, "env.VLLM_ASCEND_ENABLE_FLASHCOMM1");
}

export function configuredPeak(state: AclState): number {
  return decodePeak(state, state.configured_ladder);
}

export const ACL_0_23: AclRelease = {
  version: "0.23.0",
  rules: [
    twinOptions(),
    pairedDriver,
    denseExternalDp,
    dcpSize({ spansPrefillGroup: false }),
    batchDefaults({ itemBudget: true }),
    flashcomm(asksForFlashcomm),
    fusedMc2({ readsConfig: true }),
    hierarchy,
    schedulerKeys({ nested: false }),
    schedulerChecks,
    loraSpecCheck,
    sizeFlags,
    hybridCacheMode({ isDefault: false }),
    cacheBlock,
    dcpHeads,
    asyncSpeculation,
    gptOssCap,
    optimizationLevel,
    enforceEager(),
    piecewiseNeedsCompile,
    ascendSpGate,
    draftSlots({ reserves: "for all requests" }),
    poolingPiecewise,
    encoderDecoderPiecewise,
    layerwisePiecewise,
    ladder({ headroom: 1, endsAt: "budget" }),
    spFilter,
    capMatchesList,
    pcpWithDp,
    pipelinedMtp,
    finegrainedSizes,
    connectorSizes({ afterLoading: false }),
    prefillContextBudget,
    compileLevel,
    ladderRecheck,
    flashcommFilter(),
    ascendSplitting,
    piecewiseCheck({ needsSplit: true }),
    a5FourSizes,
    spUnsplits,
    launchBlocking,
    balanceRole,
    recomputeRole,
    sparseDecodeContext({ anyCacheOnA5: false }),
    transferChecks,
    flashcommChecks,
    fusedHierarchy,
    hiddenStatesConnector,
    secondPass,
    configured,
    balanceOnDense,
    dpCoupling({ onlyMoe: true }),
    encoderItemBudget(2),
    drafterGraphs(BASE_PROPOSER, [forcedOnDeepseekV32]),
    paddedDrafterCheck,
    glmDrafter,
    mc2Capacity(mc2Tokens, 512),
    moeCommChoice({ expertsADevice: 24, a5Gathers: true }),
    noExpertParallelOn310p,
    dsaContext,
    spBudget,
    extractMla,
    dcpSlidingWindow,
    cacheChecks({ sparseSetsInterleave: true }),
    ascendSupport,
    supportDowngrade,
    ngramOn310p,
    specRounding(hasFull, flashcommShards),
    graphsOff,
    keys(),
    loraDoubles,
    draftTooLong,
    featuresOf310p,
    kernelBlock,
    { ...capture({ fullNeedsWrapper: true }), file: RUNNER },
    specCaptureOn310p,
    passSpAligned,
    draftModelFullCapture,
    fullGraphUncompiled,
    draftGraphSets(BASE_PROPOSER, () => true),
    dpSkip(configuredPeak),
    connectorSizes({ afterLoading: true }),
  ],
  step: [
    splitPrefills,
    speculativePrefillIsNotUniform,
    dispatchOr310pEager(isEagerOn310p),
    ascendDpSync(padsEagerRanks),
    chooseMoeComm(),
    draftModelPadding,
    draftEagle,
    draftExtract,
    pipelinedAsyncDraft,
  ],
  gaps: [
    methodGap(...ACL_METHODS),
    ...CURRENT_ACL_GAPS,
    ...optionGaps(
      "the padding and which batches occur",
      "env.VLLM_ASCEND_FLASHCOMM2_PARALLEL_SIZE",
      "additional_config.SLO_limits_for_dynamic_batch",
    ),
  ],
};
