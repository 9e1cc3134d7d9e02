import { detectSplitCollectives, detectUnequalDrafting } from "../ascend/detectors/experts.ts";
import { detectDeviceLimits } from "../ascend/detectors/limits.ts";
import { ASCEND } from "../ascend/family.ts";
import { mc2Marks } from "../ascend/limits/mc2.ts";
import { defineFamily } from "../core/family.ts";
import { detectPrefillDrag } from "../vllm/detectors/ranks.ts";
import { TORCHAIR_FINDINGS } from "./findings/index.ts";
import { torchairLimits } from "./limits.ts";
import { torchairRelease } from "./release.ts";
import { TORCHAIR_0_11 } from "./releases/0.11.0.ts";
import { TORCHAIR_0_12 } from "./releases/0.12-dev.ts";
import { toAclGraph } from "./to-acl-graph.ts";

export const TORCHAIR = defineFamily({
  id: "ascend-torchair",
  graphs: "TorchAir",
  driverHelp: ASCEND.driverHelp,
  label: "Ascend TorchAir",
  releases: [TORCHAIR_0_12, TORCHAIR_0_11].map(torchairRelease),
  sourceUrl: ASCEND.sourceUrl,
  findings: TORCHAIR_FINDINGS,
  detectors: {
    errors: [detectDeviceLimits],
    lesser: [detectDeviceLimits, detectPrefillDrag, detectSplitCollectives, detectUnequalDrafting],
  },
  limits: torchairLimits,
  tokenMarks: (plan, limits) => mc2Marks(plan, limits, 1),
  captureCost: ({ startup_minutes: [low, high] = [0, 0] }) => ({
    seconds: { low: 60 * low, high: 60 * high, basis: "engine" },
  }),
  switch: {
    on: "additional_config.torchair_graph_config.enabled",
    settings: "additional_config.torchair_graph_config",
  },
  successor: { id: ASCEND.id, convert: toAclGraph },
});
