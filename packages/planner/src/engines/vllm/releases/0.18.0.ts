import { HYBRID_PREFIX_CACHING } from "../../core/gaps.ts";
import { isDual } from "../../core/modes.ts";
import { amend } from "../../core/rule.ts";
import { OLDER_GAPS, V2_NOT_MODELLED } from "../gaps.ts";
import type { VllmRelease } from "../release.ts";
import { batchDefaults, draftSlots, gpuDefaults } from "../rules/arguments.ts";
import { attentionBackend, drafterBackend, supportDowngrade } from "../rules/attention.ts";
import { BACKENDS_0_18 } from "../rules/backends.ts";
import { draftGraphs, forcedOnDeepseekV32, noMixedGraphs, separateDraftModel } from "../rules/drafter.ts";
import { ladder, specRounding } from "../rules/ladder.ts";
import { spGate } from "../rules/mode.ts";
import { alwaysV1 } from "../rules/runner-choice.ts";
import { splitting } from "../rules/splitting.ts";
import { FUSION_LIMITS, warmUpWindow } from "../rules/warm-up.ts";
import { mambaBlocksCap, V1_RUNNER } from "../rules/worker.ts";
import { idleRunsOneToken } from "../steps/v1.ts";
import { VLLM_0_23 } from "./0.23.0.ts";

const backends = { table: BACKENDS_0_18 };

export const EARLY_SPLIT_OPERATORS: string[] = [
  "plamo2_mamba_mixer",
  "kda_attention",
  "unified_attention",
  "unified_mla_attention",
  "gdn_attention_core",
];
export const EAGLE_PROPOSER = "vllm/v1/spec_decode/eagle.py";

export const VLLM_0_18: VllmRelease = {
  version: "0.18.0",
  configuration: amend(VLLM_0_23.configuration, {
    "batch-defaults": [batchDefaults({ defaultsOn: gpuDefaults() })],
    "compile-disabled": [],
    "sp-gate": [spGate({ 9: 8 })],
    "draft-slots": [draftSlots({ reserves: "for all requests", checked: false })],
    ladder: [ladder({ headroom: 2 })],
    "runner-choice": [alwaysV1],
    splitting: [
      splitting([...EARLY_SPLIT_OPERATORS, "olmo_hybrid_gdn_full_forward", "rocm_aiter_sparse_attn_indexer"]),
    ],
    "sp-unsplits": [],
  }),
  v1: {
    startUp: amend(VLLM_0_23.v1.startUp, {
      "attention-backend": [attentionBackend(backends)],
      "drafter-backend": [drafterBackend(backends, { followsNamed: true })],
      "empty-ladder-at-drafter": [],
      "support-downgrade": [{ ...supportDowngrade, file: V1_RUNNER }],
      "spec-rounding": [specRounding(isDual)],
      "drafter-blocks": [],
      "mamba-blocks": [mambaBlocksCap],
      "mla-spec-capture": [],
      "warm-up-window": [warmUpWindow({ limits: FUSION_LIMITS, withDataParallel: false })],
      "draft-graphs": [draftGraphs([forcedOnDeepseekV32, separateDraftModel, noMixedGraphs], EAGLE_PROPOSER)],
    }),
    step: [idleRunsOneToken, ...VLLM_0_23.v1.step],
  },
  gaps: [...OLDER_GAPS, V2_NOT_MODELLED, HYBRID_PREFIX_CACHING],
};
