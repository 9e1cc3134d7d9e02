import { leastCommonMultiple } from "../../../sizes.ts";
import { gap, optionGaps } from "../../core/gaps.ts";
import { hasFull } from "../../core/modes.ts";
import { amend } from "../../core/rule.ts";
import { without } from "../../vllm/derive.ts";
import { draftSlots, schedulerChecks } from "../../vllm/rules/arguments.ts";
import type { EagerReason } from "../../vllm/rules/drafter.ts";
import { capMatchesList, specRounding } from "../../vllm/rules/ladder.ts";
import { piecewiseFallsBack } from "../../vllm/rules/mode.ts";
import { prefillIsNotUniform } from "../../vllm/steps/v2.ts";
import type { AclRelease } from "../release.ts";
import { cacheChecks, hybridCacheMode } from "../rules/cache.ts";
import { BASE_PROPOSER, drafterGraphs, eagerDspark } from "../rules/drafter.ts";
import { moeCommChoice } from "../rules/experts.ts";
import { sparseDecodeContext } from "../rules/parallel.ts";
import { defaultMaximum, flashcommFilter } from "../rules/platform.ts";
import { retiredKeys } from "../rules/retired-keys.ts";
import { flashcommForExperts, fusedMc2, hierarchyByKey, schedulerKeys } from "../rules/switches.ts";
import type { AclState } from "../state.ts";
import { chooseMoeComm, dpSyncByMoeComm } from "../steps/target.ts";
import { flashcommShards } from "./0.23.0.ts";
import { ACL_0_26 } from "./0.26.0.ts";

const notCompiled: EagerReason<AclState> = ({ compile_mode }) => compile_mode !== 3 && "its graphs need compile mode 3";

export const ACL_0_30: AclRelease = {
  version: "0.30.0",
  // The final release is not published as a package. The cases were recorded on its last candidate.
  ref: "v0.30.0rc2",
  rules: amend(ACL_0_26.rules, {
    "scheduler-checks": [schedulerChecks, retiredKeys],
    flashcomm: [flashcommForExperts],
    "fused-mc2": [fusedMc2({ readsConfig: true, readsVariable: false })],
    hierarchy: [hierarchyByKey],
    "scheduler-keys": [schedulerKeys({ nested: true, readsVariable: false })],
    "piecewise-needs-compile": [piecewiseFallsBack("piecewise-needs-compile")],
    "draft-slots": [draftSlots({ reserves: "for running requests" })],
    "cap-matches-list": [capMatchesList, defaultMaximum],
    "flashcomm-filter": [flashcommFilter({ forSharedExperts: true })],
    "drafter-graphs": [drafterGraphs(BASE_PROPOSER, [notCompiled, eagerDspark])],
    "spec-rounding": [specRounding(hasFull, flashcommShards, leastCommonMultiple)],
    "hybrid-prefix-cache": [hybridCacheMode({ isDefault: true })],
    "cache-checks": [cacheChecks({ sparseSetsInterleave: false, blockMustFit: false })],
    "dcp-sparse": [sparseDecodeContext({ anyCacheOnA5: false })],
    "moe-comm": [moeCommChoice({ expertsADevice: 24, a5Gathers: true, loraUsesAllToAll: true })],
    ...without("dspark-block", "fused-levels", "a5-four-sizes", "flashcomm-checks", "dsa-cp"),
  }),
  step: amend(ACL_0_26.step, {
    uniform: [prefillIsNotUniform],
    "dp-sync": [dpSyncByMoeComm],
    "moe-comm": [chooseMoeComm({ idleGoesByOwn: false })],
  }),
  gaps: [
    ...ACL_0_26.gaps,
    ...optionGaps("piecewise graphs, which then need no compilation", "env.VLLM_USE_BREAKABLE_CUDAGRAPH"),
    gap(
      "additional_config.enable_fused_mc2",
      ({ fused_level }) => fused_level === 2,
      "MegaMoe is not modelled. Where the model suits it, every step uses fused MC2 and the MC2 capacity is the token budget.",
    ),
  ],
};
