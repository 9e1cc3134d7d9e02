import { derive } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { breakableGraphs, startingWith } from "../rules/mode.ts";
import { pipelineNeedsSupport } from "../rules/parallel.ts";
import { splitting } from "../rules/splitting.ts";
import { attentionTokens } from "../steps/v2.ts";
import { UNCOMPILED_0_29 } from "./0.29.0.ts";
import { BREAKABLE_0_35, BREAKABLE_ON_AMD, VLLM_0_35 } from "./0.35.0.ts";

export const VLLM_0_36: VllmRelease = derive(VLLM_0_35, "0.36.0", {
  backends: currentBackends(36),
  configuration: {
    "breakable-graphs": [
      breakableGraphs({
        byDefault: startingWith(BREAKABLE_0_35, "ErgoFor|Qwen4Moe"),
        onAmd: startingWith(BREAKABLE_ON_AMD, "GlmMoeDsa|Qwen4Exp|Qwen4Moe"),
        uncompiled: UNCOMPILED_0_29,
      }),
    ],
    splitting: [splitting(36)],
  },
  v2: {
    "drafter-pipeline": [
      pipelineNeedsSupport(/^(?:Llama|Mistral|Qwen[23]For|Qwen3VL|DeepseekV4|KimiK3|MiniMaxM3|GptOss|Gemma4)/),
    ],
  },
  v2Steps: { "attention-tokens": [attentionTokens({ idleIsPadded: false })], "idle-draft-crash": [] },
});
