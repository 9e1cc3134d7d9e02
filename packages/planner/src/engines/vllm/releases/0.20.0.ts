import { hasFull } from "../../core/modes.ts";
import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { graphsOff, ladder, specRounding } from "../rules/ladder.ts";
import { cacheLayout } from "../rules/worker.ts";
import { VLLM_0_21 } from "./0.21.0.ts";

export const VLLM_0_20: VllmRelease = derive(VLLM_0_21, "0.20.0", {
  backends: currentBackends(20),
  v2: { "graphs-off": [graphsOff, cacheLayout("hybrid")], "spec-rounding": [specRounding(hasFull)] },
  configuration: { ladder: [ladder({ headroom: 2 })] },
});
