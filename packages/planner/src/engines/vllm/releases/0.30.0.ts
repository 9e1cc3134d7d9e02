import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { draftLength } from "../rules/arguments.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { capMatchesList, graphsOff } from "../rules/ladder.ts";
import { breakableGraphs, piecewiseFallsBack, startingWith, uncompiledFallsBack } from "../rules/mode.ts";
import { denseDrafterWithEp, pipelineNeedsSupport } from "../rules/parallel.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { attentionTokens } from "../steps/v2.ts";
import { idleDraftCrash } from "../steps/v2-drafter.ts";
import { UNCOMPILED } from "./0.27.0.ts";
import { BREAKABLE_0_29, everyModelBut, UNCOMPILED_0_29, VLLM_0_29 } from "./0.29.0.ts";

export const BREAKABLE_0_30 = `${BREAKABLE_0_29}|DeepseekV32|DeepseekV41|Glm5Next|Qwen4Exp`;
export const prefersV2 = everyModelBut(/^(?:DeepseekV32|DeepseekV4|GlmMoeDsa)For/);

export const VLLM_0_30: VllmRelease = derive(VLLM_0_29, "0.30.0", {
  backends: currentBackends(30),
  runnerChoice: runnerChoice(prefersV2, v2GapsOf(30)),
  configuration: {
    "breakable-graphs": [
      breakableGraphs({
        byDefault: startingWith(BREAKABLE_0_30),
        onAmd: /^DeepseekV41/,
        uncompiled: UNCOMPILED_0_29,
        uncompiledOnAmd: UNCOMPILED,
      }),
    ],
    "mtp-pipeline": [],
    "draft-length": [draftLength, denseDrafterWithEp],
    "piecewise-needs-compile": [piecewiseFallsBack("piecewise-needs-compile")],
    "cap-matches-list": [capMatchesList, piecewiseFallsBack("piecewise-needs-compile-again")],
    splitting: [splitting(30)],
  },
  speculator: { sharesRequests: "padded" },
  workers: without("flashinfer-window"),
  v2Steps: { "attention-tokens": [attentionTokens(), idleDraftCrash] },

  v2: {
    "block-drafter-dp": [],
    "graphs-off": [uncompiledFallsBack, graphsOff],
    "drafter-pipeline": [pipelineNeedsSupport(/^(?:Llama|Mistral|Qwen[23]|DeepseekV4|KimiK3)For/)],
  },
});
