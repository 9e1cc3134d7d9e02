import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { mlaMixedCapture, supportDowngrade } from "../rules/attention.ts";
import { blockSize } from "../rules/backend-checks.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { ladder } from "../rules/ladder.ts";
import { breakableGraphs, startingWith } from "../rules/mode.ts";
import { wholeItemsOnAmd } from "../rules/model-kinds.ts";
import { needsV2, runnerChoice, splitsPrefill, v2GapsOf } from "../rules/runner-choice.ts";
import { UNCOMPILED_0_29 } from "./0.29.0.ts";
import { BREAKABLE_0_30, prefersV2, VLLM_0_30 } from "./0.30.0.ts";

export const VLLM_0_31: VllmRelease = derive(VLLM_0_30, "0.31.0", {
  backends: currentBackends(31),
  runnerChoice: runnerChoice((state) => needsV2(state) || splitsPrefill(state) || prefersV2(state), v2GapsOf(31)),
  configuration: {
    "dense-drafter-ep": [],
    "breakable-graphs": [
      breakableGraphs({ byDefault: startingWith(BREAKABLE_0_30), onAmd: /^DeepseekV41/, uncompiled: UNCOMPILED_0_29 }),
    ],
    ladder: [ladder({ headroom: 2, blackwellCeiling: 1024, endsAt: "budget", decodeSizes: "always" })],
  },
  speculator: { eagerDraftModel: true },
  workers: {
    "block-size": [wholeItemsOnAmd, blockSize({ adapts: true })],
    "support-downgrade": [supportDowngrade, mlaMixedCapture],
  },
});
