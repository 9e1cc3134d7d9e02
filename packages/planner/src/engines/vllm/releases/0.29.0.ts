import { isAmd } from "../../../devices/lookup.ts";
import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { dcpBackend } from "../rules/backend-checks.ts";
import { keysApart } from "../rules/capture.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { draftGraphs, noMixedGraphs } from "../rules/drafter.ts";
import { graphsOff, ladder } from "../rules/ladder.ts";
import { breakableGraphs, startingWith } from "../rules/mode.ts";
import { blockDrafterWithDp, dcpSpecCapture } from "../rules/parallel.ts";
import { runnerChoice, v2GapsOf } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import type { CaptureState } from "../state.ts";
import { UNCOMPILED } from "./0.27.0.ts";
import { VLLM_0_28 } from "./0.28.0.ts";

/** V2 for every model, except for these on AMD. */
export function everyModelBut(onAmd: RegExp): (state: CaptureState) => boolean {
  return ({ device, model }) => !(isAmd(device) && onAmd.test(model.architecture));
}

export const UNCOMPILED_0_29 = /^(?:DeepseekV32|DeepseekV4|GlmMoeDsa|MiniMaxM3|KimiK3|KimiLinear)/;
export const BREAKABLE_0_29 = "DeepseekV4For|Dots3Note|GlmMoeDsa|HYV4For|Inkling|KimiK3|KimiLinear|MiniMaxM3";

export const VLLM_0_29: VllmRelease = derive(VLLM_0_28, "0.29.0", {
  backends: currentBackends(29),
  runnerChoice: runnerChoice(everyModelBut(/^DeepseekV(?:32|4)For/), v2GapsOf(29)),
  configuration: {
    "breakable-graphs": [
      breakableGraphs({
        byDefault: startingWith(BREAKABLE_0_29, "DeepseekV32"),
        onAmd: startingWith(BREAKABLE_0_29),
        uncompiled: UNCOMPILED_0_29,
        uncompiledOnAmd: UNCOMPILED,
      }),
    ],
    ladder: [ladder({ headroom: 2, blackwellCeiling: 1024, endsAt: "budget", decodeSizes: "speculating" })],
    "rocm-context-parallel": [],
    splitting: [splitting(29)],
  },
  workers: {
    ...without("aiter-mla-heads", "m3-rocm-capture"),
    "dcp-spec-capture": [dcpSpecCapture(/^(?:FLASHMLA|TRITON_MLA)$/)],
    "dcp-backend": [dcpBackend({ sparseTakesFp8: true, aiterMlaCan: true })],
  },
  v1: { "draft-graphs": [draftGraphs([noMixedGraphs])] },
  v2: { "graphs-off": [graphsOff, keysApart, blockDrafterWithDp] },
});
