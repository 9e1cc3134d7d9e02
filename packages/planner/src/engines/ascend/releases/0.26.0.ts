import { methodGap } from "../../common/gaps.ts";
import { amend } from "../../core/rule.ts";
import { dsparkBlock, schedulerChecks } from "../../vllm/rules/arguments.ts";
import { forcedOnDeepseekV32 } from "../../vllm/rules/drafter.ts";
import { dcpSize, pcpWithDp } from "../../vllm/rules/parallel.ts";
import { CURRENT_ACL_GAPS } from "../gaps.ts";
import type { AclRelease } from "../release.ts";
import { cacheChecks, encoderItemBudget } from "../rules/cache.ts";
import { BASE_PROPOSER, drafterGraphs, eagerDspark } from "../rules/drafter.ts";
import { dpSkip, moeCommChoice } from "../rules/experts.ts";
import {
  dsaContext,
  dsparkOptions,
  expertsDivide,
  finegrainedSizes,
  fusedLevels,
  noPrefillContext,
  sparseDecodeContext,
} from "../rules/parallel.ts";
import { flashcomm, schedulerKeys } from "../rules/switches.ts";
import { ACL_0_23, ACL_METHODS, asksForFlashcomm, configuredPeak } from "./0.23.0.ts";

export const ACL_0_26: AclRelease = {
  version: "0.26.0",
  // There is no final 0.26.0. The cases were recorded on its release branch.
  ref: "cf0baa38df",
  rules: amend(ACL_0_23.rules, {
    "pcp-with-dp": [noPrefillContext],
    "dcp-size": [pcpWithDp, dcpSize({ spansPrefillGroup: true })],
    flashcomm: [flashcomm(asksForFlashcomm, { bySharedExperts: false })],
    "scheduler-keys": [schedulerKeys({ nested: true })],
    "scheduler-checks": [dsparkBlock, schedulerChecks],
    "pp-mtp-role": [],
    "finegrained-tp": [finegrainedSizes, fusedLevels],
    "pcp-budget": [],
    "dcp-sparse": [sparseDecodeContext({ anyCacheOnA5: true })],
    "hidden-states-connector": [],
    "balance-dense-dp": [],
    "mm-item-budget": [encoderItemBudget(0)],
    "drafter-graphs": [dsparkOptions, drafterGraphs(BASE_PROPOSER, [forcedOnDeepseekV32, eagerDspark])],
    "moe-comm": [moeCommChoice({ expertsADevice: 24, a5Gathers: true, loraUsesAllToAll: true, mostExperts: 512 })],
    "dsa-cp": [dsaContext, expertsDivide],
    "extract-mla": [],
    "cache-checks": [cacheChecks({ sparseSetsInterleave: false })],
    "dp-skip": [dpSkip(configuredPeak, { dualModeNeedsRecompute: true })],
  }),
  step: amend(ACL_0_23.step, { "pcp-split": [], "pp-async-spec": [] }),
  gaps: [methodGap(...ACL_METHODS, "dspark"), ...CURRENT_ACL_GAPS],
};
