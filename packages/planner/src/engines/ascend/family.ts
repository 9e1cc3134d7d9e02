import { reported } from "../core/capture-cost.ts";
import { defineFamily } from "../core/family.ts";
import { optionsOf } from "../core/options-of.ts";
import { detectDowngrade } from "../vllm/detectors/lost-graphs.ts";
import { detectPrefillDrag } from "../vllm/detectors/ranks.ts";
import { VLLM } from "../vllm/family.ts";
import { tokenBudgetLimit } from "../vllm/limits.ts";
import { detectMc2Overflow, detectSplitCollectives, detectUnequalDrafting } from "./detectors/experts.ts";
import { detectDeviceLimits } from "./detectors/limits.ts";
import { detectLostAclDecodes } from "./detectors/lost-graphs.ts";
import { ASCEND_FINDINGS } from "./findings/index.ts";
import { draftLengthLimit, sizeCountLimit } from "./limits/engine-limits.ts";
import { mc2Limits, mc2Marks } from "./limits/mc2.ts";
import { eventLimit, streamLimits } from "./limits/streams.ts";
import { aclRelease } from "./release.ts";
import { ACL_0_13 } from "./releases/0.13.0.ts";
import { ACL_0_18 } from "./releases/0.18.0.ts";
import { ACL_0_23 } from "./releases/0.23.0.ts";
import { ACL_0_26 } from "./releases/0.26.0.ts";
import { ACL_0_30 } from "./releases/0.30.0.ts";
import { ACL_3E67E82 } from "./releases/3e67e82.ts";

const SECONDS = { piecewise_alone: [0.2, 0.4], piecewise: [0.9, 2], full: [1.4, 7.5] } as const;
const MIB = { piecewise: [2.5, 25], full: [16, 150] } as const;

export const ASCEND = defineFamily({
  id: "ascend-aclgraph",
  label: "Ascend ACL",
  graphs: "ACL graph",
  driverHelp: "The driver (HDK) version that npu-smi shows. It sets how many streams a device has.",
  releases: [ACL_0_30, ACL_0_26, ACL_0_23, ACL_0_18, ACL_0_13, ACL_3E67E82].map(aclRelease),
  sourceUrl: (file, refs) =>
    file.startsWith("vllm/")
      ? VLLM.sourceUrl(file, refs)
      : `https://github.com/vllm-project/vllm-ascend/blob/${refs.ascend}/${file}`,
  findings: ASCEND_FINDINGS,
  detectors: {
    errors: [detectDeviceLimits],
    lesser: [
      detectDeviceLimits,
      detectLostAclDecodes,
      detectDowngrade,
      detectMc2Overflow,
      detectPrefillDrag,
      detectSplitCollectives,
      detectUnequalDrafting,
    ],
  },
  limits: (plan) => [
    sizeCountLimit(plan),
    tokenBudgetLimit(plan),
    draftLengthLimit(plan),
    ...(plan.starts ? [...mc2Limits(plan), ...streamLimits(plan, optionsOf(plan)), eventLimit(plan)] : []),
  ],
  tokenMarks: (plan, limits) => mc2Marks(plan, limits, plan.facts.tensor_parallel_size),
  captureCost({ graphs, facts }) {
    const piecewise = (graphs.PIECEWISE?.length ?? 0) * facts.variants;
    const full = (graphs.FULL?.length ?? 0) * facts.variants;
    const piecewiseSeconds = facts.tensor_parallel_size > 1 ? SECONDS.piecewise : SECONDS.piecewise_alone;
    return {
      seconds: reported([piecewise, piecewiseSeconds], [full, SECONDS.full]),
      mib: reported([piecewise, MIB.piecewise], [full, MIB.full]),
    };
  },
});
