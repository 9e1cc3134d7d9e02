import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { fusesOn } from "../rules/drafter.ts";
import { stockCompileIsEager } from "../rules/mode.ts";
import { pipelineNeedsSupport } from "../rules/parallel.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { VLLM_0_31 } from "./0.31.0.ts";

export const FUSING_0_32 = ["FLASH_ATTN", "TRITON_MLA", "FLASHINFER", "FLASH_ATTN_MLA_SPARSE"];

export const VLLM_0_32: VllmRelease = derive(VLLM_0_31, "0.32.0", {
  backends: currentBackends(32),
  runnerChoice: runnerChoice(() => true, v2GapsOf(32)),
  configuration: { ...without("sp-gate", "sp-filter", "sp-unsplits"), splitting: [stockCompileIsEager, splitting(32)] },
  speculator: { fuses: fusesOn(...FUSING_0_32) },

  v2: {
    "drafter-pipeline": [pipelineNeedsSupport(/^(?:Llama|Mistral|Qwen[23]For|DeepseekV4|KimiK3|MiniMaxM3|Sarvam)/)],
  },
  v1: without("sp-budget"),
});
