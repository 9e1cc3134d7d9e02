import { top } from "../../../sizes.ts";
import { methodGap } from "../../common/gaps.ts";
import { isDual } from "../../core/modes.ts";
import { amend } from "../../core/rule.ts";
import { batchDefaults, draftSlots, sizeFlags } from "../../vllm/rules/arguments.ts";
import { ladder, specRounding } from "../../vllm/rules/ladder.ts";
import { EARLY_ACL_GAPS } from "../gaps.ts";
import type { AclRelease } from "../release.ts";
import {
  drafterGraphs,
  draftGraphSets,
  draftModelReconfigure,
  EAGLE_PROPOSER,
  mtpWhileAsync,
  unpaddedMtp,
} from "../rules/drafter.ts";
import { decodePeak, dpSkip, eagerPeak, mc2Capacity, moeCommChoice } from "../rules/experts.ts";
import { flashcommFilter, noDualPiecewise } from "../rules/platform.ts";
import { anyVariableOn, asyncScheduling, flashcomm, fusedMc2, recompute } from "../rules/switches.ts";
import { streamBudget, thinning } from "../rules/thinning.ts";
import type { AclState } from "../state.ts";
import { draftFullUpdate, draftPadded, draftStaleTop } from "../steps/drafter.ts";
import {
  ascendDpSync,
  chooseMoeComm,
  dispatchOr310pEager,
  mixesDecodeAndPrefill,
  speculativePrefillIsNotUniform,
} from "../steps/target.ts";
import { ACL_0_23, flashcommShards } from "./0.23.0.ts";

export function flashcommByVariable(options: AclState["options"]): boolean {
  return anyVariableOn(options, "env.VLLM_ASCEND_ENABLE_FLASHCOMM1", "env.VLLM_ASCEND_ENABLE_FLASHCOMM");
}

/** Rules of 0.23 that were not compared with this release. Its gaps speak for them. */
// biome-ignore format: a list of names
const NOT_COMPARED = [
  "paired-driver", "dense-external-dp", "dcp-size", "hybrid-prefix-cache", "block-size", "dcp-heads", "async-scheduling",
  "pooling-piecewise", "encoder-decoder-mode", "pcp-with-dp", "pp-mtp-role", "finegrained-tp", "connector-sizes", "pcp-budget",
  "balance-role", "dcp-sparse", "transfer-checks", "balance-dense-dp", "mm-item-budget", "dsa-cp", "dcp-sliding-window",
  "cache-checks", "kernel-block", "connector-sizes-again",
];

export const ACL_0_18: AclRelease = {
  version: "0.18.0",
  rules: amend(ACL_0_23.rules, {
    ...Object.fromEntries(NOT_COMPARED.map((id) => [id, []])),
    "batch-defaults": [batchDefaults()],
    "scheduler-keys": [recompute],
    flashcomm: [flashcomm(flashcommByVariable)],
    "fused-mc2": [fusedMc2({ readsConfig: false })],
    "size-flags": [sizeFlags, asyncScheduling({ onByDefault: true })],
    "draft-slots": [draftSlots({ reserves: "for all requests", checked: false })],
    "layerwise-piecewise": [],
    ladder: [ladder({ headroom: 1 })],
    "flashcomm-filter": [flashcommFilter({ evenWithoutGraphs: true }), noDualPiecewise],
    "piecewise-check": [],
    "a5-four-sizes": [streamBudget("own layers"), thinning],
    "sp-unsplits": [],
    "hidden-states-connector": [],
    "second-pass": [],
    "drafter-graphs": [drafterGraphs(EAGLE_PROPOSER, [mtpWhileAsync, unpaddedMtp], { ignoresEagerOnV32: true })],
    "padded-drafter": [draftModelReconfigure],
    "glm-drafter": [],
    "mc2-capacity": [mc2Capacity((state) => top(state.configured_ladder) || eagerPeak(state))],
    "moe-comm": [moeCommChoice({ expertsADevice: 24 })],
    "310p-no-ep": [],
    "extract-mla": [],
    "spec-rounding": [specRounding(isDual, flashcommShards)],
    "310p-spec-capture": [],
    "draft-graph-sets": [draftGraphSets(EAGLE_PROPOSER, ({ method }) => method !== "mtp")],
    "dp-skip": [dpSkip((state) => decodePeak(state, state.ladder))],
  }),
  step: [
    speculativePrefillIsNotUniform,
    dispatchOr310pEager(
      (rank, { draft_tokens }) => mixesDecodeAndPrefill(rank) || (rank.batch.decodes > 0 && draft_tokens > 0),
    ),
    ascendDpSync((state) => state.flashcomm),
    chooseMoeComm(),
    draftStaleTop,
    draftPadded({ isUniform: ({ result }) => result.mode === "FULL" }),
    draftFullUpdate(({ model }) => model.attention === "sparse-mla"),
  ],
  gaps: [methodGap("ngram", "eagle", "eagle3", "mtp", "draft_model"), ...EARLY_ACL_GAPS],
};
