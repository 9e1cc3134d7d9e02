import { isAmd } from "../../../devices/lookup.ts";
import { isMoe } from "../../common/traits.ts";
import { gap } from "../../core/gaps.ts";
import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { draftGraphs, draftsWithSeveralModules, noMixedGraphs } from "../rules/drafter.ts";
import { breakableGraphs } from "../rules/mode.ts";
import { needsV2, onV2, runnerChoice, splitsPrefill, v2GapsOf } from "../rules/runner-choice.ts";
import type { CaptureState } from "../state.ts";
import { UNCOMPILED } from "./0.27.0.ts";
import { VLLM_0_28 } from "./0.28.0.ts";

const MORE_ON_V2 = /^(?:DeepseekV(?:2|32|4)|GlmMoeDsa|Qwen2Moe|GraniteMoe|LongcatFlashNgram|KimiK3|Inkling)For/;

function prefersV2(state: CaptureState): boolean {
  const { architecture, attention } = state.model;
  if (needsV2(state) || splitsPrefill(state)) return true;
  if (isAmd(state.device) && /^DeepseekV(?:32|4)For/.test(architecture)) return false;
  return (!isMoe(state) && attention !== "hybrid") || MORE_ON_V2.test(architecture);
}

export const VLLM_2F41C89: VllmRelease = derive(VLLM_0_28, "2f41c89", {
  build: {
    commit: "2f41c894e",
    base: "0.26.0",
    has_contents_of: 28,
    purpose: "Upstream's main branch of August 2026, just after 0.28.0 branched, with fused drafting on the V2 runner.",
  },
  runnerChoice: runnerChoice(prefersV2, v2GapsOf(29)),
  configuration: {
    "breakable-graphs": [
      breakableGraphs({
        byDefault: /^(?:DeepseekV32|GlmMoeDsa|DeepseekV4|KimiLinear|KimiK3|MiniMaxM3|Inkling)/,
        onAmd: /^(?:GlmMoeDsa|DeepseekV4|KimiLinear|KimiK3|MiniMaxM3|Inkling)/,
        uncompiled: UNCOMPILED,
      }),
    ],
  },
  workers: without("aiter-mla-heads", "m3-rocm-capture"),
  v1: { "draft-graphs": [draftGraphs([noMixedGraphs])] },
  gaps: [
    ...VLLM_0_28.gaps,
    gap(
      "model",
      (state) => onV2(state) && draftsWithSeveralModules(state),
      "Drafting with several MTP layers is read from the source. No recorded case backs it.",
    ),
    gap(
      "env.VLLM_USE_BREAKABLE_CUDAGRAPH",
      ({ model, breakable }) => model.attention === "sparse-mla" && !breakable,
      "This build never compiles a sparse-attention model, so without breakable graphs its piecewise sizes probably replay nothing.",
    ),
  ],
});
