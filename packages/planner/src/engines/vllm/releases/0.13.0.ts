import { amend } from "../../core/rule.ts";
import type { VllmRelease } from "../release.ts";
import { releaseArguments, twinOptions } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend } from "../rules/attention.ts";
import { BACKENDS_0_13 } from "../rules/backends.ts";
import { keys } from "../rules/capture.ts";
import { draftGraphs, forcedOnDeepseekV32, notCompiledPiecewise } from "../rules/drafter.ts";
import { enforceEager, spGate } from "../rules/mode.ts";
import { deepepHighThroughput, splitting } from "../rules/splitting.ts";
import { dpCoupling, emptyLadderAtCapture, mambaSpec } from "../rules/worker.ts";
import { dpSyncPadsAll, idleRunsOneToken, localDispatch, paddedIsNotUniform } from "../steps/v1.ts";
import { draftPasses, padThenDispatch } from "../steps/v1-drafter.ts";
import { EAGLE_PROPOSER, EARLY_SPLIT_OPERATORS, VLLM_0_18 } from "./0.18.0.ts";

const backends = { table: BACKENDS_0_13, readsVariable: true };

export const VLLM_0_13: VllmRelease = {
  version: "0.13.0",
  configuration: amend(VLLM_0_18.configuration, {
    "twin-options": [releaseArguments, twinOptions(["attention_backend", "env.VLLM_ATTENTION_BACKEND"])],
    "enforce-eager": [enforceEager({ keepsGivenCompileMode: true })],
    "sp-gate": [spGate()],
    "draft-slots": [],
    splitting: [splitting(EARLY_SPLIT_OPERATORS)],
    "deepep-high-throughput": [deepepHighThroughput({ onlyMoe: false, readsVariable: true })],
    "dp-coupling": [dpCoupling({ onlyMoe: false })],
  }),
  v1: {
    startUp: amend(VLLM_0_18.v1.startUp, {
      "attention-backend": [attentionBackend(backends)],
      "drafter-backend": [drafterBackend(backends, { followsNamed: true }), mambaSpec],
      "compile-sizes": [],
      "mamba-blocks": [],
      keys: [emptyLadderAtCapture, keys({ strict_dispatch: true })],
      "warm-up-window": [],
      "draft-graphs": [draftGraphs([forcedOnDeepseekV32, notCompiledPiecewise], EAGLE_PROPOSER)],
    }),
    step: [idleRunsOneToken, paddedIsNotUniform, localDispatch, dpSyncPadsAll, draftPasses(padThenDispatch)],
  },
  gaps: VLLM_0_18.gaps,
};
