import { isMoe, isPooling } from "../../common/traits.ts";
import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { FUSION_LIMITS_0_23, warmUpWindow } from "../rules/warm-up.ts";
import type { CaptureState } from "../state.ts";
import { VLLM_0_24 } from "./0.24.0.ts";

/** Only the checkpoint's own quantisation counts, and not the option. */
export function unquantised(architectures: RegExp): (state: CaptureState) => boolean {
  return (state) =>
    architectures.test(state.model.architecture) && !state.model.quantized && !isMoe(state) && !isPooling(state);
}

export const VLLM_0_23: VllmRelease = derive(VLLM_0_24, "0.23.0", {
  backends: currentBackends(23),
  runnerChoice: runnerChoice(unquantised(/^(?:Llama|Mistral|Qwen3)ForCausalLM/), v2GapsOf(23)),
  configuration: without("dynamic-draft-mode"),
  workers: without("triton-fp8"),
  v1: {
    "warm-up-window": [warmUpWindow({ limits: FUSION_LIMITS_0_23, withDataParallel: true })],
  },
  v2: without("lora-variants"),
});
