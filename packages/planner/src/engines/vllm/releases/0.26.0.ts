import { amend, sourceIf } from "../../core/rule.ts";
import { isMoe, isPooling } from "../../core/state.ts";
import type { Certainty } from "../../core/types.ts";
import { BREAKABLE_GAPS, CURRENT_GAPS, REMOVED_ARCHITECTURES } from "../gaps.ts";
import type { Runner, VllmRelease } from "../release.ts";
import { architectureRemoved, draftLength, dsparkBlock, modelLength, schedulerChecks } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend } from "../rules/attention.ts";
import {
  aiterMlaHeads,
  blockSize,
  dataTypes,
  dcpBackend,
  deepseekV4,
  drafterBlockUnit,
  flashinferWindow,
  m3RocmCapture,
  tritonFp8,
} from "../rules/backend-checks.ts";
import { keys, loraVariants } from "../rules/capture.ts";
import { BACKENDS_0_26 } from "../rules/current-backends.ts";
import { draftGraphs, forcedOnDeepseekV32, noMixedGraphs } from "../rules/drafter.ts";
import { dynamicDraftCrash, dynamicDraftMode } from "../rules/dynamic-drafts.ts";
import { breakableGraphs, compileDisabled, piecewiseNeedsCompile } from "../rules/mode.ts";
import { alignedBlockFits, connectorCache, hybridPrefixCache, itemBudget } from "../rules/model-kinds.ts";
import {
  allToAllBackend,
  dcpHeads,
  dcpSize,
  dcpSlidingWindow,
  denseExternalDp,
  drafterPipeline,
  pcpWithDp,
  prefillContext,
} from "../rules/parallel.ts";
import {
  methodsOtherThan,
  needsV2,
  picksV1,
  runnerChoice,
  V2_LACKS_EXTRA_IO,
  V2_LATER_LACKS,
  V2_NEVER_HAS,
} from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { breakableCapture, FUSION_LIMITS_0_26, warmUpWindow } from "../rules/warm-up.ts";
import { emptyLadderAtHandshake } from "../rules/worker.ts";
import type { CaptureState } from "../state.ts";
import { microBatches, shorterDrafts } from "../steps/batch-shapes.ts";
import { draftLateCapture } from "../steps/v1-drafter.ts";
import { attentionTokens, localDispatchV2 } from "../steps/v2.ts";
import { speculatorPasses } from "../steps/v2-drafter.ts";
import { MULTI_STEP, SPLIT_OPERATORS, VLLM_0_23 } from "./0.23.0.ts";

const backends = { table: BACKENDS_0_26, own: deepseekV4() };
const BACKEND_CHECKS = [tritonFp8, flashinferWindow, aiterMlaHeads, dcpBackend(), alignedBlockFits];
const BLOCK_SIZE = blockSize({ exactForDeepseekV4: true });
const LAST_CHECKS = [m3RocmCapture, drafterPipeline, dcpSlidingWindow, emptyLadderAtHandshake];

const V2_MIXTURES = /^(DeepseekV2|Qwen2Moe|GraniteMoe)For/;
const MORE_V2_MIXTURES = /^(LongcatFlashNgram|Inkling)For/;

function prefersV2(state: CaptureState): Certainty | false {
  const { architecture, attention } = state.model;
  if (needsV2(state)) return sourceIf(state.method === undefined);
  if (isPooling(state) || attention === "hybrid") return false;
  if (!isMoe(state) || V2_MIXTURES.test(architecture)) return "exact";
  return MORE_V2_MIXTURES.test(architecture) && "source";
}

const RUNNER_CHOICE = runnerChoice(prefersV2, [
  ...V2_NEVER_HAS,
  methodsOtherThan("dflash", "dspark"),
  ...V2_LACKS_EXTRA_IO,
  ...V2_LATER_LACKS,
]);

export const VLLM_0_26: VllmRelease & { v2: Runner } = {
  version: "0.26.0",
  configuration: [
    architectureRemoved,
    modelLength,
    dataTypes,
    denseExternalDp,
    pcpWithDp,
    dcpSize({ spansPrefillGroup: true }),
    dcpHeads,
    draftLength,
    dsparkBlock,
    allToAllBackend,
    connectorCache,
    ...amend(VLLM_0_23.configuration, {
      "scheduler-checks": [schedulerChecks, itemBudget, hybridPrefixCache({ isDefault: false })],
      "piecewise-needs-compile": [dynamicDraftMode(picksV1(RUNNER_CHOICE)), piecewiseNeedsCompile],
      "compile-disabled": [compileDisabled, breakableGraphs({ fromSource: /^(DeepseekV4|MiniMaxM3|Inkling)/ })],
      "runner-choice": [RUNNER_CHOICE, prefillContext({ needsV2: false })],
      splitting: [splitting([...SPLIT_OPERATORS, "plamo2_mamba_mixer", "kda_attention", "hpc_rope_norm_forward"])],
    }),
  ],
  v1: {
    startUp: amend(VLLM_0_23.v1.startUp, {
      "attention-backend": [attentionBackend(backends), ...BACKEND_CHECKS],
      "drafter-backend": [drafterBackend(backends, { followsNamed: false }), BLOCK_SIZE],
      "drafter-blocks": [drafterBlockUnit],
      [emptyLadderAtHandshake.id]: LAST_CHECKS,
      "mla-spec-capture": [],
      "warm-up-window": [warmUpWindow({ limits: FUSION_LIMITS_0_26, withDataParallel: true })],
      "draft-graphs": [draftGraphs([forcedOnDeepseekV32, noMixedGraphs])],
    }),
    step: [shorterDrafts, ...VLLM_0_23.v1.step, microBatches, draftLateCapture],
  },
  v2: {
    startUp: amend(VLLM_0_23.v2.startUp, {
      "attention-backend": [attentionBackend(backends), ...BACKEND_CHECKS],
      "drafter-backend": [drafterBackend(backends, { followsNamed: true }), BLOCK_SIZE, drafterBlockUnit],
      [emptyLadderAtHandshake.id]: LAST_CHECKS,
      "spec-rounding": [dynamicDraftCrash],
      keys: [keys({ roundsDecodeKeys: true }), loraVariants({ unspecialised: 2 }), breakableCapture],
      "mla-spec-capture": [],
    }),
    step: amend(VLLM_0_23.v2.step, {
      "local-dispatch": [shorterDrafts, localDispatchV2],
      "attention-tokens": [attentionTokens({ padsBreakable: true })],
      "draft-passes": [speculatorPasses(MULTI_STEP, { padsBreakable: true })],
    }),
  },
  gaps: [...BREAKABLE_GAPS, REMOVED_ARCHITECTURES, ...CURRENT_GAPS],
};
