import { isDual } from "../../core/modes.ts";
import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, draftSlots, gpuDefaults } from "../rules/arguments.ts";
import { supportUnchecked } from "../rules/attention.ts";
import { currentBackends } from "../rules/current-backends.ts";
import { specRounding } from "../rules/ladder.ts";
import { runnerChoice } from "../rules/runner-choice.ts";
import { piecewiseCheck, splitting } from "../rules/splitting.ts";
import { mambaBlocksCap, speculatorChoice } from "../rules/worker.ts";
import { VLLM_0_20 } from "./0.20.0.ts";

export const VLLM_0_19: VllmRelease = derive(VLLM_0_20, "0.19.0", {
  backends: currentBackends(19),
  runnerChoice: runnerChoice(() => false),
  configuration: {
    "batch-defaults": [batchDefaults({ defaultsOn: gpuDefaults() })],
    "draft-slots": [draftSlots({ reserves: "for all requests", checked: false })],
    splitting: [splitting(19)],
    ...without("compile-disabled", "sp-unsplits"),
  },
  speculator: { file: "vllm/v1/worker/gpu/spec_decode/eagle/speculator.py", firstPassGraphs: false, fuses: () => true },
  workers: without("aiter-mla-heads"),
  v2: {
    "piecewise-check": [piecewiseCheck({ needsSplit: false }), speculatorChoice],
    "support-downgrade": [supportUnchecked],
    ...without("spec-rounding", "mamba-blocks"),
  },
  v1: { "spec-rounding": [specRounding(isDual)], "mamba-blocks": [mambaBlocksCap] },
});
