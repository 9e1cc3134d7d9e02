import { stateBuilder } from "../../../deployment/index.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Outcome, type Rule, sourceIf } from "../../core/rule.ts";
import { hasDraftModel } from "../../core/state.ts";
import type { AttentionSupport, GraphMode } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { BATCH, type BackendTable, isKnownBackend, type Layers, SINGLE } from "./backends.ts";
import { downgrade } from "./mode.ts";
import { COMPILATION } from "./splitting.ts";

const PLATFORM = "vllm/platforms/cuda.py";
const WEAKEST_FIRST: readonly AttentionSupport[] = ["NEVER", SINGLE, BATCH, "ALWAYS"];

export const FULL_GRAPHS_FOR: Record<AttentionSupport, string> = {
  NEVER: "cannot run in a full graph",
  [SINGLE]: "runs in a full graph only for decodes of one token",
  [BATCH]: "runs in a full graph only for uniform decode batches",
  ALWAYS: "runs any batch in a full graph",
};

function weakest(...levels: AttentionSupport[]): AttentionSupport {
  return WEAKEST_FIRST.find((level) => levels.includes(level)) ?? "ALWAYS";
}

function usesFp8({ options }: CaptureState): boolean {
  return options.kv_cache_dtype?.startsWith("fp8") ?? false;
}

function targetLayers(state: CaptureState): Layers {
  const { attention, architecture } = state.model;
  return { kind: attention === "hybrid" ? "gqa" : attention, device: state.device, fp8: usesFp8(state), architecture };
}

export interface BackendChoice {
  table: BackendTable;
  readsVariable?: boolean;
}

function namedBackend({ options }: CaptureState, { readsVariable }: BackendChoice): string | undefined {
  const variable = readsVariable ? options["env.VLLM_ATTENTION_BACKEND"] : undefined;
  const name = (options.attention_backend ?? options["attention_config.backend"] ?? variable)?.toUpperCase();
  return name !== undefined && isKnownBackend(name) ? name : undefined;
}

function choose(
  table: BackendTable,
  layers: Layers,
  named: string | undefined,
): { name: string; support: AttentionSupport; fromSource?: boolean } | ReturnType<typeof fail> {
  for (const name of named === undefined ? table.order(layers) : [named]) {
    const backend = table.backends[name];
    if (backend?.kind === layers.kind && backend.valid(layers))
      return { name, support: backend.support(layers.device), fromSource: backend.fromSource?.(layers) };
  }
  const these = `this model's ${layers.kind.toUpperCase()} attention${layers.fp8 ? " with an fp8 cache" : ""} on ${layers.device}`;
  return named === undefined
    ? fail("no-attention-backend", `No attention backend of this release serves ${these}.`)
    : fail("invalid-attention-backend", `${named} cannot serve ${these}.`);
}

export function attentionBackend(choice: BackendChoice): Rule<CaptureState> {
  return {
    id: "attention-backend",
    file: PLATFORM,
    defaults: true,
    summary: (state) =>
      `On ${state.device} this model's attention is ${state.attention_backend}, and it ${FULL_GRAPHS_FOR[state.attention_support]}.`,
    apply(state) {
      const chosen = choose(choice.table, targetLayers(state), namedBackend(state, choice));
      if ("failure" in chosen) return chosen;
      const { attention } = state.model;
      const { otherLayers } = choice.table;
      const others = {
        gqa: [],
        mla: [],
        "sparse-mla": [otherLayers.indexer],
        hybrid: [otherLayers[stateBuilder(state.model)]],
      }[attention];
      return {
        attention_backend: chosen.name,
        attention_support: weakest(chosen.support, ...others),
        certainty: sourceIf(chosen.fromSource),
      };
    },
  };
}

export function drafterBackend(choice: BackendChoice, { followsNamed }: { followsNamed: boolean }): Rule<CaptureState> {
  return {
    id: "drafter-backend",
    file: PLATFORM,
    summary: (state) =>
      `The drafter's attention is ${state.drafter_backend}, which ${FULL_GRAPHS_FOR[state.attention_support]}. The weaker of the two counts.`,
    apply(state) {
      if (!hasDraftModel(state)) return undefined;
      const layers: Layers = {
        ...targetLayers(state),
        ...(state.method !== "mtp" && { kind: "gqa", architecture: "" }),
      };
      const chosen = choose(choice.table, layers, followsNamed ? namedBackend(state, choice) : undefined);
      if ("failure" in chosen) return chosen;
      return { drafter_backend: chosen.name, attention_support: weakest(state.attention_support, chosen.support) };
    },
  };
}

function backendsInUse({ attention_backend, drafter_backend }: CaptureState): (string | undefined)[] {
  return [attention_backend, drafter_backend];
}

export const tritonFp8: Rule<CaptureState> = check(
  "triton-fp8",
  "vllm/v1/attention/backends/triton_attn.py",
  (state) => {
    const { attention_backend: backend } = state;
    if (!backend?.startsWith("TRITON_") || state.device !== "A100" || !usesFp8(state)) return undefined;
    return fail(
      "triton-fp8-unsupported",
      `${backend} cannot use an fp8 cache on an A100, and the engine does not try another backend.`,
    );
  },
);

export const drafterBlocks: Rule<CaptureState> = check("drafter-blocks", "vllm/v1/worker/utils.py", (state) => {
  const pair = backendsInUse(state).join(" and ");
  if (!["TRITON_MLA and FLASHMLA", "TRITON_MLA and FLASHINFER_MLA", "CUTLASS_MLA and FLASHINFER_MLA"].includes(pair))
    return undefined;
  return fail(
    "drafter-block-size",
    `The named backend holds only for the target, so target and drafter get ${pair}, which share no cache block size.`,
  );
});

export const mlaSpecCapture: Rule<CaptureState> = check(
  "mla-spec-capture",
  "vllm/model_executor/layers/attention/mla_attention.py",
  (state) => {
    if (state.draft_tokens === 0 || state.decode_keys.length === 0 || !backendsInUse(state).includes("TRITON_MLA"))
      return undefined;
    return fail(
      "mla-spec-capture",
      `TRITON_MLA can capture only one token a request, and with speculation each has ${state.tokens_per_request}.`,
    );
  },
);

function describeSupport(state: CaptureState): string {
  const backends = [...new Set(backendsInUse(state).filter(Boolean))].join(" and ");
  const chosen = backends ? ` (${backends}${usesFp8(state) ? ", with an fp8 cache" : ""})` : "";
  return `the attention${chosen} ${FULL_GRAPHS_FOR[state.attention_support]}`;
}

function resolveSupport(state: CaptureState): Outcome<CaptureState> {
  const { attention_support: support, split } = state;
  let mode: GraphMode = state.mode;
  if (mode === "FULL" && support !== "ALWAYS") {
    if (support === "NEVER") return fail("full-graph-unsupported", `The mode is FULL, but ${describeSupport(state)}.`);
    mode = split ? "FULL_AND_PIECEWISE" : "FULL_DECODE_ONLY";
  }
  if (hasFull(mode) && support === "NEVER")
    mode = state.compile_mode === 3 && (split || state.partitioned) ? "PIECEWISE" : "NONE";
  if (hasFull(mode) && support === SINGLE && state.draft_tokens > 0) mode = split ? "PIECEWISE" : "NONE";
  return mode === state.mode ? undefined : downgrade(state, mode, describeSupport(state));
}

export const supportDowngrade: Rule<CaptureState> = {
  id: "support-downgrade",
  file: COMPILATION,
  summary: (state) => `The mode is lowered, because ${describeSupport(state)}.`,
  apply: resolveSupport,
};

/** For a runner that skips `support-downgrade`. */
export const supportUnchecked: Rule<CaptureState> = check(
  "support-downgrade",
  "vllm/v1/worker/gpu/model_runner.py",
  (state) => {
    if (resolveSupport(state) === undefined) return undefined;
    const message = `This model's attention ${FULL_GRAPHS_FOR[state.attention_support]}, but this build keeps ${state.mode} without checking. A crash at capture or wrong output is likely.`;
    return { notices: [{ code: "support-unchecked", message, certainty: "source" }] };
  },
);
