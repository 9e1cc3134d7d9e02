import { formatSizes } from "../../../deployment/index.ts";
import { ascending, top } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { connectorsOf, isGemma4, isMoe } from "../../common/traits.ts";
import { hasFull, hasPiecewise } from "../../core/modes.ts";
import { check, fail, noticeIf, type Outcome, type Rule } from "../../core/rule.ts";
import { keepShardable } from "../../vllm/rules/ladder.ts";
import { CONFIG, downgrade } from "../../vllm/rules/mode.ts";
import { ENGINE_CORE, emptyLadder, finalEmpty } from "../../vllm/rules/worker.ts";
import type { AclState } from "../state.ts";
import { sharedExpertsNeedFlashcomm } from "./switches.ts";

export const PLATFORM = "vllm_ascend/platform.py";

const LAYERWISE_CONNECTORS = [
  "AscendStoreConnector",
  "MooncakeConnectorStoreV1",
  "LMCacheConnectorV1",
  "LMCacheAscendConnector",
];

function isLayerwise(state: AclState): boolean {
  return connectorsOf(state).some(({ name = "", layerwise }) => layerwise && LAYERWISE_CONNECTORS.includes(name));
}

export const encoderDecoderPiecewise: Rule<AclState> = {
  id: "encoder-decoder-mode",
  file: PLATFORM,
  summary: "On Ascend an encoder-decoder model has only piecewise graphs.",
  apply: (state) =>
    state.model.kind === "encoder-decoder" && state.mode !== "NONE"
      ? downgrade(
          state,
          state.compile_mode === 0 ? "NONE" : "PIECEWISE",
          "an encoder-decoder model has only piecewise graphs",
        )
      : undefined,
};

export const layerwisePiecewise: Rule<AclState> = {
  id: "layerwise-piecewise",
  file: CONFIG,
  summary: "A connector that moves the KV cache layer by layer cannot work inside a full graph.",
  apply: (state) =>
    isLayerwise(state) && hasFull(state.mode)
      ? downgrade(state, "PIECEWISE", "the layer-wise connector cannot work inside a full graph")
      : undefined,
};

export const compileLevel: Rule<AclState> = {
  id: "compile-level",
  file: PLATFORM,
  summary: "Ascend captures no graphs at compile modes 1 and 2.",
  apply({ compile_mode, mode }) {
    if ((compile_mode !== 1 && compile_mode !== 2) || mode === "NONE") return undefined;
    const message = `Ascend does not support compile mode ${compile_mode}, so ${mode} becomes NONE and no graph is captured.`;
    return { mode: "NONE", ladder: [], notices: [{ code: "compile-off", message }] };
  },
};

export const defaultMaximum: Rule<AclState> = {
  id: "default-max",
  file: PLATFORM,
  summary: ({ ladder }) => `The default ladder ends exactly at its maximum, ${top(ladder)}.`,
  apply(state) {
    const { mode, given_sizes, given_cap, model_cap, ladder, max_num_batched_tokens: budget } = state;
    if (mode === "NONE" || (given_sizes ?? given_cap ?? model_cap) !== undefined) return undefined;
    return { ladder: ascending([...ladder, Math.min(fullDecodeTokens(state), 512, budget)]) };
  },
};

export const ladderRecheck: Rule<AclState> = emptyLadder("ladder-recheck", PLATFORM, finalEmpty);

function checkExpertsAreSpread(state: AclState): Outcome<AclState> {
  // The engine only looks for a config key that has "expert" in it, and dense Gemma 4 has one.
  if (!(isMoe(state) || isGemma4(state)) || state.expert_parallel) return undefined;
  return fail("flashcomm-needs-ep", "FlashComm1 on a mixture of experts needs expert parallelism.");
}

/** `evenWithoutGraphs`: only `enforce_eager` skips it. `strict`: it checks the experts first, and may not lower the top. */
export function flashcommFilter({
  evenWithoutGraphs = false,
  strict = false,
  forSharedExperts = false,
} = {}): Rule<AclState> {
  return {
    id: "flashcomm-filter",
    file: PLATFORM,
    summary: (state) =>
      `FlashComm1 keeps only multiples of the tensor parallel size, ${state.tensor_parallel_size}. The others are dropped, not rounded.`,
    apply(state) {
      const { tensor_parallel_size: shards, ladder } = state;
      const isOn = state.flashcomm || (forSharedExperts && sharedExpertsNeedFlashcomm(state));
      if (!isOn || shards === 1 || (evenWithoutGraphs ? state.enforce_eager : state.mode === "NONE")) return undefined;
      const unspread = strict ? checkExpertsAreSpread(state) : undefined;
      if (unspread) return unspread;
      const kept = keepShardable(state, "FlashComm1");
      if (kept.ladder.length === 0) {
        const sizes = ladder.length === 0 ? "mode NONE has no sizes at all" : `none of ${formatSizes(ladder)} is one`;
        return fail("flashcomm-no-multiple", `FlashComm1 needs a size that is a multiple of ${shards}, and ${sizes}.`);
      }
      if (!strict || top(kept.ladder) === top(ladder)) return kept;
      return fail(
        "flashcomm-top-dropped",
        `FlashComm1 drops the largest size, ${top(ladder)}, as it is no multiple of ${shards}. The engine then finds that its maximum and its list disagree.`,
      );
    },
  };
}

export const noDualPiecewise: Rule<AclState> = {
  id: "no-dual-piecewise",
  file: PLATFORM,
  summary: "This release has no FULL_AND_PIECEWISE. Full graphs exist only where you ask for FULL or FULL_DECODE_ONLY.",
  apply(state) {
    if (state.mode !== "FULL_AND_PIECEWISE") return undefined;
    const asked = state.options["compilation_config.cudagraph_mode"] !== undefined;
    return asked
      ? downgrade(state, "PIECEWISE", "this release cannot combine full and piecewise graphs")
      : { mode: "PIECEWISE" };
  },
};

/** Unlike plain vLLM, Ascend leaves the model whole unless the mode has piecewise graphs. */
export const ascendSplitting: Rule<AclState> = check("splitting", PLATFORM, ({ mode }) => ({
  split: hasPiecewise(mode),
}));

export const launchBlocking: Rule<AclState> = check("launch-blocking", PLATFORM, ({ options, mode }) =>
  options["env.ASCEND_LAUNCH_BLOCKING"] === "1" && mode !== "NONE"
    ? fail("launch-blocking", `ASCEND_LAUNCH_BLOCKING=1 cannot be used with graphs, and the mode is ${mode}.`)
    : undefined,
);

export const recomputeRole: Rule<AclState> = check("recompute-role", PLATFORM, ({ recompute, kv_role }) => {
  if (!recompute || kv_role === "kv_consumer" || kv_role === "kv_producer") return undefined;
  return fail(
    "recompute-not-consumer",
    `The recompute scheduler is for decode nodes (kv_consumer), and this server ${kv_role ? "is kv_both" : "has no KV role"}.`,
  );
});

export const flashcommChecks: Rule<AclState> = check("flashcomm-checks", PLATFORM, (state) => {
  if (!state.flashcomm) return undefined;
  return state.tensor_parallel_size === 1
    ? fail("flashcomm-needs-tp", "FlashComm1 needs a tensor parallel size above 1.")
    : checkExpertsAreSpread(state);
});

export const fusedHierarchy: Rule<AclState> = check("fused-hierarchy", PLATFORM, ({ fused_level, options }) =>
  fused_level !== 0 && options["additional_config.enable_mc2_hierarchy_comm"]
    ? fail("fused-mc2-hierarchy", "Fused MC2 cannot be combined with enable_mc2_hierarchy_comm.")
    : undefined,
);

export const hiddenStatesConnector: Rule<AclState> = check(
  "hidden-states-connector",
  CONFIG,
  ({ options, chunked_prefill }) =>
    options["kv_transfer_config.kv_connector"] === "ExampleHiddenStatesConnector" && chunked_prefill
      ? fail(
          "hidden-states-chunked-prefill",
          "The hidden-states connector needs whole prompts, and chunked prefill is on.",
        )
      : undefined,
);

export const secondPass: Rule<AclState> = {
  id: "second-pass",
  file: ENGINE_CORE,
  summary:
    "The engine checks its configuration again. The layer-wise connector rules out full graphs, and the model is no longer split for piecewise ones.",
  apply: (state) =>
    isLayerwise(state) && state.mode === "FULL"
      ? downgrade(
          state,
          "NONE",
          "the layer-wise connector rules out full graphs and sequence parallelism rules out piecewise ones",
        )
      : undefined,
};

export const fullGraphUncompiled: Rule<AclState> = check(
  "full-graph-uncompiled",
  PLATFORM,
  ({ mode, compile_mode }) => ({
    notices: noticeIf(
      hasFull(mode) && compile_mode === 0,
      "full-graph-uncompiled",
      () =>
        `${mode} is kept at compile mode 0, but the tables that attention fills during capture are never made. Expect a crash at start-up.`,
      "source",
    ),
  }),
);
