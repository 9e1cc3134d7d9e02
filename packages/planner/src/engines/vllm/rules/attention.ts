import { stateBuilder } from "../../../deployment/index.ts";
import { hasDraftModel, isBlockDrafter } from "../../../deployment/speculation.ts";
import { isBlackwell, isHopper } from "../../../devices/index.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { backendArgument, isGemma4, isMiniMaxM3 } from "../../common/traits.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Outcome, type Rule, restingOn, sourceIf } from "../../core/rule.ts";
import type { Assumption, AttentionSupport, GraphMode } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { BATCH, type BackendChoice, type BackendTable, type Chosen, SINGLE } from "./backends.ts";
import { isKnownBackend } from "./current-backends.ts";
import { backendsInUse, drafterLayers, isDrafterKindKnown, type Layers, targetLayers } from "./layers.ts";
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

function namedBackend({ options }: CaptureState, { readsVariable }: BackendChoice): string | undefined {
  const variable = readsVariable ? options["env.VLLM_ATTENTION_BACKEND"] : undefined;
  const name = (backendArgument(options) ?? variable)?.toUpperCase();
  return name !== undefined && isKnownBackend(name) ? name : undefined;
}

/** The first kind of layer gives the name, and the weakest the support. */
function chooseForAll(table: BackendTable, kinds: readonly Layers[], named: string | undefined): Chosen {
  const all = kinds.map((layers) => choose(table, layers, named));
  const [first] = all as [Chosen];
  const support = weakest(...all.flatMap((each) => ("failure" in each ? [] : each.support)));
  return (
    all.find((each) => "failure" in each) ?? {
      ...first,
      support,
      others: all.flatMap((each) => ("failure" in each ? [] : each.name)),
    }
  );
}

/** Gemma 4's two head sizes must share a backend, and only these devices have one besides Triton. */
function targetBackend(state: CaptureState, choice: BackendChoice): string | undefined {
  const needsTriton =
    isGemma4(state) && (choice.has.gemma4AlwaysOnTriton || !(isHopper(state.device) || isBlackwell(state.device)));
  return namedBackend(state, choice) ?? (needsTriton ? "TRITON_ATTN" : undefined);
}

function choose(table: BackendTable, layers: Layers, named: string | undefined): Chosen {
  for (const name of named === undefined ? table.order(layers) : [named]) {
    const backend = table.backends[name];
    if (backend?.kind === layers.kind && backend.valid(layers))
      return { name, support: backend.support(layers), unit: backend.unit, fromSource: backend.fromSource?.(layers) };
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
      const named = targetBackend(state, choice);
      const own = choice.own?.(state, named);
      const chosen = own ?? chooseForAll(choice.table, targetLayers(state, choice.has), named);
      if ("failure" in chosen) return chosen;
      const { attention } = state.model;
      const others = {
        gqa: [],
        mla: [],
        "sparse-mla": [choice.table.indexer(state)],
        hybrid: [choice.table.stateLayers[stateBuilder(state.model)]],
      }[attention];
      return {
        attention_backend: chosen.name,
        attention_support: state.model.attention_chunk_size
          ? "NEVER"
          : weakest(chosen.support, ...others, isMiniMaxM3(state) ? BATCH : "ALWAYS"),
        other_backends: chosen.others,
        block_unit: chosen.unit,
        certainty: sourceIf(chosen.fromSource),
      };
    },
  };
}

export function drafterBackend(choice: BackendChoice): Rule<CaptureState> {
  return {
    id: "drafter-backend",
    file: PLATFORM,
    summary: (state) =>
      `The drafter's attention is ${state.drafter_backend}, which ${FULL_GRAPHS_FOR[state.attention_support]}. The weaker of the two counts.`,
    apply(state) {
      if (!hasDraftModel(state)) return undefined;
      const [target, option] = [
        targetBackend(state, choice),
        state.options["speculative_config.attention_backend"]?.toUpperCase(),
      ];
      const own = option !== undefined && isKnownBackend(option) ? option : undefined;
      const follows =
        (state.runner === "v2" || choice.has.drafterFollowsOnV1) && !(own && choice.has.obeysDrafterOption);
      const followed = follows ? target : isGemma4(state) && state.method === "mtp" ? (target ?? own) : own;
      const chosen =
        choice.own?.(state, target) ??
        chooseForAll(choice.table, drafterLayers(state), isBlockDrafter(state) ? own : followed);
      if ("failure" in chosen) return restingOn(drafterAssumption(state), chosen);
      const attention_support = weakest(state.attention_support, chosen.support);
      return { drafter_backend: chosen.name, drafter_block_unit: chosen.unit, attention_support };
    },
  };
}

export function drafterAssumption(state: CaptureState): Assumption | undefined {
  const message = "This holds only if the drafter has the kind of attention that is assumed, which is not verified.";
  return isDrafterKindKnown(state) ? undefined : { subject: "drafter", message };
}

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

/** FLASHINFER_MLA claims to take any batch, and its capture asserts that each request is a decode. */
export const mlaMixedCapture: Rule<CaptureState> = check(
  "mla-mixed-capture",
  "vllm/model_executor/layers/attention/mla_attention.py",
  (state) => {
    const [top = 0] = state.ladder.slice(-1);
    if (state.mode !== "FULL" || state.attention_backend !== "FLASHINFER_MLA" || top <= fullDecodeTokens(state))
      return undefined;
    return fail(
      "mla-spec-capture",
      `In mode FULL the engine captures ${top} tokens for ${state.max_num_seqs} requests, and FLASHINFER_MLA can capture only decodes.`,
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
