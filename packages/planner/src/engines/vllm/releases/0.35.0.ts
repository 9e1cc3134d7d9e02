import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { keysOfTwoLadders } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { fusesOn } from "../rules/drafter.ts";
import { breakableGraphs, startingWith } from "../rules/mode.ts";
import { splitting } from "../rules/splitting.ts";
import { UNCOMPILED_0_29 } from "./0.29.0.ts";
import { FUSING_0_33 } from "./0.33.0.ts";
import { BREAKABLE_0_34, VLLM_0_34 } from "./0.34.0.ts";

export const BREAKABLE_0_35 = `${BREAKABLE_0_34}|HYV4Flash|MiniCPM5MoE`;
export const BREAKABLE_ON_AMD = "DeepseekV41|HYV4For|HYV4VL|Qwen3_5";

export const VLLM_0_35: VllmRelease = derive(VLLM_0_34, "0.35.0", {
  backends: currentBackends(35),
  configuration: {
    "breakable-graphs": [
      breakableGraphs({
        byDefault: startingWith(BREAKABLE_0_35),
        onAmd: startingWith(BREAKABLE_ON_AMD),
        uncompiled: UNCOMPILED_0_29,
      }),
    ],
    splitting: [splitting(35)],
  },
  speculator: { fuses: fusesOn(...FUSING_0_33, "ROCM_AITER_UNIFIED_ATTN") },
  v2: { keys: [keysOfTwoLadders({ withinContext: true })] },
});
