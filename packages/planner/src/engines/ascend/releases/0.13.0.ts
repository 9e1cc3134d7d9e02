import { top } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { isMla } from "../../common/traits.ts";
import { amend } from "../../core/rule.ts";
import type { StepRule } from "../../core/step.ts";
import { keys } from "../../vllm/rules/capture.ts";
import { ladder } from "../../vllm/rules/ladder.ts";
import { enforceEager } from "../../vllm/rules/mode.ts";
import { draftModelUnsupported } from "../../vllm/rules/release-contents.ts";
import { dpCoupling } from "../../vllm/rules/worker.ts";
import { localDispatch } from "../../vllm/steps/v1.ts";
import type { AclRelease } from "../release.ts";
import {
  drafterGraphs,
  EAGLE_PROPOSER,
  eagleProfile,
  flashcommDrafter,
  mtpFullCapture,
  mtpWhileAsync,
} from "../rules/drafter.ts";
import { dpSkip, expertParallelDevice, moeCommChoice } from "../rules/experts.ts";
import { flashcommFilter } from "../rules/platform.ts";
import { asyncScheduling, flashcomm } from "../rules/switches.ts";
import { streamBudget } from "../rules/thinning.ts";
import type { AclState } from "../state.ts";
import { draftFullUpdate, draftPadded } from "../steps/drafter.ts";
import { ascendDpSyncPadsAll, chooseOwnMoeComm, idleFull } from "../steps/target.ts";
import { ACL_0_18, flashcommByVariable } from "./0.18.0.ts";

export function skipPeak(state: AclState): number {
  return top(state.ladder) || fullDecodeTokens(state);
}

export const DRAFTER_0_13: StepRule<AclState>[] = [
  draftPadded({ isUniform: (rank, state) => rank.uniform && !state.flashcomm, earlyMtp: true }),
  draftFullUpdate((state) => !isMla(state)),
];

export const ACL_0_13: AclRelease = {
  version: "0.13.0",
  rules: amend(ACL_0_18.rules, {
    "twin-options": [draftModelUnsupported],
    flashcomm: [
      flashcomm(
        (options) => flashcommByVariable(options) || Boolean(options["compilation_config.pass_config.enable_sp"]),
      ),
    ],
    hierarchy: [],
    "async-scheduling": [asyncScheduling({ onByDefault: false })],
    "enforce-eager": [enforceEager({ keepsGivenCompileMode: true })],
    "draft-slots": [],
    ladder: [
      { ...ladder({ headroom: 1, endsAt: "cap" }), file: "vllm_ascend/patch/platform/patch_set_cudagraph_sizes.py" },
    ],
    "flashcomm-filter": [flashcommFilter({ evenWithoutGraphs: true, strict: true })],
    "stream-budget": [streamBudget("target's layers")],
    "recompute-role": [],
    "fused-hierarchy": [],
    "dp-coupling": [dpCoupling({ onlyMoe: false })],
    "drafter-graphs": [drafterGraphs(EAGLE_PROPOSER, [mtpWhileAsync], { ignoresEagerOnV32: true })],
    "draft-model-reconfigure": [],
    "moe-comm": [moeCommChoice({ fusedNeedsW8a8: true }), expertParallelDevice, eagleProfile],
    "310p-ngram": [],
    keys: [keys({ strict_dispatch: true })],
    "310p-features": [],
    "pass-sp-aligned": [mtpFullCapture],
    "draft-model-full-capture": [flashcommDrafter],
    "dp-skip": [dpSkip(skipPeak, { denseSkips: true })],
  }),
  step: [localDispatch, ascendDpSyncPadsAll, idleFull, chooseOwnMoeComm, ...DRAFTER_0_13],
  gaps: ACL_0_18.gaps,
};
