import { derive, without } from "../derive.ts";
import type { VllmRelease } from "../release.ts";
import { twinOptions } from "../rules/arguments.ts";
import { BACKENDS_0_13 } from "../rules/backends.ts";
import { keys } from "../rules/capture.ts";
import { draftGraphs, forcedOnDeepseekV32, notCompiledPiecewise } from "../rules/drafter.ts";
import { enforceEager, spGate } from "../rules/mode.ts";
import { draftModelUnsupported } from "../rules/release-contents.ts";
import { deepepHighThroughput, splitting } from "../rules/splitting.ts";
import { dpCoupling, emptyLadderAtCapture, mambaSpec, spBudget } from "../rules/worker.ts";
import { dpSyncPadsAll, localDispatch, paddedIsNotUniform } from "../steps/v1.ts";
import { draftPasses, padThenDispatch } from "../steps/v1-drafter.ts";
import { EAGLE_PROPOSER, VLLM_0_18 } from "./0.18.0.ts";

export const VLLM_0_13: VllmRelease = derive(VLLM_0_18, "0.13.0", {
  backends: { table: BACKENDS_0_13, readsVariable: true },
  configuration: {
    "twin-options": [draftModelUnsupported, twinOptions(["attention_backend", "env.VLLM_ATTENTION_BACKEND"])],
    "enforce-eager": [enforceEager({ keepsGivenCompileMode: true })],
    "sp-gate": [spGate()],
    "draft-slots": [],
    splitting: [splitting(13)],
    "deepep-high-throughput": [deepepHighThroughput({ onlyMoe: false, readsVariable: true })],
    "dp-coupling": [dpCoupling({ onlyMoe: false })],
  },
  v1: {
    "sp-budget": [mambaSpec, spBudget],
    ...without("compile-sizes", "mamba-blocks", "warm-up-window"),
    keys: [emptyLadderAtCapture, keys({ strict_dispatch: true })],
    "draft-graphs": [draftGraphs([forcedOnDeepseekV32, notCompiledPiecewise], EAGLE_PROPOSER)],
  },
  v1Steps: {
    "local-dispatch": [paddedIsNotUniform, localDispatch],
    "dp-sync": [dpSyncPadsAll],
    "draft-passes": [draftPasses(padThenDispatch)],
  },
  v2: null,
});
