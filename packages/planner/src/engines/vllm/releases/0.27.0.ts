import { isAmd } from "../../../devices/lookup.ts";
import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, gpuDefaults } from "../rules/arguments.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { breakableGraphs } from "../rules/mode.ts";
import { textOnlyLosesPrefix } from "../rules/model-kinds.ts";
import { prefillContext } from "../rules/parallel.ts";
import { denseOr, needsV2, runnerChoice, splitsPrefill, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import type { CaptureState } from "../state.ts";
import { attentionTokens } from "../steps/v2.ts";
import { VLLM_0_26 } from "./0.26.0.ts";

export const UNCOMPILED = /^(?:DeepseekV4|MiniMaxM3|KimiK3|KimiLinear)/;
const preferred = denseOr(/^(?:DeepseekV2|Qwen2Moe|GraniteMoe|LongcatFlashNgram|Inkling|KimiK3)For/);

function prefersV2(state: CaptureState): boolean {
  if (isAmd(state.device) && state.model.architecture.startsWith("KimiK3")) return needsV2(state);
  return splitsPrefill(state) || preferred(state);
}

export const VLLM_0_27: VllmRelease = derive(VLLM_0_26, "0.27.0", {
  backends: currentBackends(27),
  runnerChoice: runnerChoice(prefersV2, v2GapsOf(27)),
  configuration: {
    "breakable-graphs": [
      breakableGraphs({ byDefault: /^(?:DeepseekV4|MiniMaxM3|Inkling|KimiK3|KimiLinear)/, uncompiled: UNCOMPILED }),
    ],
    "batch-defaults": [
      textOnlyLosesPrefix,
      batchDefaults({ itemBudget: "unless text-only", defaultsOn: gpuDefaults(), lowLatencyBudget: true }),
    ],
    "prefill-context": [prefillContext({ needsV2: true })],
    splitting: [splitting(27)],
  },
  workers: without("aligned-block"),
  speculator: { padsBreakable: false, multiModule: true },
  v2: without("breakable-capture"),
  v2Steps: { "attention-tokens": [attentionTokens()] },
});
