import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { fusesOn } from "../rules/drafter.ts";
import { breakableGraphs, startingWith } from "../rules/mode.ts";
import { UNCOMPILED_0_29 } from "./0.29.0.ts";
import { BREAKABLE_0_30 } from "./0.30.0.ts";
import { FUSING_0_32, VLLM_0_32 } from "./0.32.0.ts";

export const BREAKABLE_0_33 = `${BREAKABLE_0_30}|AliceAI|BeamFor|MuseSpark|Step5`;

export const FUSING_0_33 = [...FUSING_0_32, "FLASHINFER_MLA_SPARSE", "FLASH_ATTN_MLA_SPARSE_FA4"];

export const VLLM_0_33: VllmRelease = derive(VLLM_0_32, "0.33.0", {
  backends: currentBackends(33),
  speculator: { fuses: fusesOn(...FUSING_0_33), sharesRequests: "real" },
  configuration: {
    "breakable-graphs": [
      breakableGraphs({ byDefault: startingWith(BREAKABLE_0_33), onAmd: /^DeepseekV41/, uncompiled: UNCOMPILED_0_29 }),
    ],
  },
});
