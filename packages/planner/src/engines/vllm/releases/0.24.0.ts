import { isPooling } from "../../common/traits.ts";
import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { keys } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { specRounding } from "../rules/ladder.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { VLLM_0_25 } from "./0.25.0.ts";

const ON_V2 = /^(?:Qwen3|Llama|Mistral|DeepseekV2|Qwen2Moe|GraniteMoe)ForCausalLM/;

export const VLLM_0_24: VllmRelease = derive(VLLM_0_25, "0.24.0", {
  backends: currentBackends(24),
  runnerChoice: runnerChoice((state) => !isPooling(state) && ON_V2.test(state.model.architecture), v2GapsOf(24)),
  configuration: { splitting: [splitting(24)] },
  v2: { "dynamic-draft-crash": [specRounding(() => true)], keys: [keys()] },
});
