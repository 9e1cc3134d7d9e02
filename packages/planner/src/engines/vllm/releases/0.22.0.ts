import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { capture } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { breakableGraphs } from "../rules/mode.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { unquantised, VLLM_0_23 } from "./0.23.0.ts";

export const VLLM_0_22: VllmRelease = derive(VLLM_0_23, "0.22.0", {
  backends: currentBackends(22),
  runnerChoice: runnerChoice(unquantised(/^Qwen3ForCausalLM/), v2GapsOf(22)),
  configuration: { "breakable-graphs": [breakableGraphs({})] },
  v2: { capture: [capture({ fullNeedsWrapper: false, breaks: false })] },
});
