import { type Model, traitsOf } from "../../../deployment/index.ts";
import { knownFact } from "../../../deployment/model.ts";
import { hasDraftModel, isBlockDrafter } from "../../../deployment/speculation.ts";
import { isAmd } from "../../../devices/index.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import {
  decodeContextSize,
  isDeepseekV4,
  isMla,
  isMoe,
  isTextOnly,
  pipelineSize,
  prefillContextSize,
} from "../../common/traits.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Rule, restingOn, sourceIf } from "../../core/rule.ts";
import type { BaseState } from "../../core/state.ts";
import type { CaptureState } from "../state.ts";
import { backendsInUse, usesAiter } from "./layers.ts";
import { downgrade } from "./mode.ts";

const PARALLEL = "vllm/config/parallel.py";

export const denseExternalDp: Rule<BaseState> = check("dense-external-dp", "vllm/engine/arg_utils.py", (state) => {
  const ranked = state.options.data_parallel_rank !== undefined;
  if (isMoe(state) || state.data_parallel_size === 1 || !(ranked || state.options.data_parallel_external_lb))
    return undefined;
  return fail(
    "dense-external-dp",
    `The ${state.data_parallel_size} ranks of a dense model share nothing, so the engine refuses to start them one by one as a data-parallel group.`,
    sourceIf(!ranked),
  );
});

export const pcpWithDp: Rule<BaseState> = check("pcp-with-dp", PARALLEL, (state) =>
  prefillContextSize(state) > 1 && state.data_parallel_size > 1
    ? fail("pcp-with-dp", "Prefill context parallelism cannot be combined with data parallelism.")
    : undefined,
);

/** `spansPrefillGroup`: with prefill context parallelism, the decode group is that group or all the devices. */
export function dcpSize({ spansPrefillGroup }: { spansPrefillGroup: boolean }): Rule<BaseState> {
  return check("dcp-size", PARALLEL, (state) => {
    const [decode, prefill, shards] = [decodeContextSize(state), prefillContextSize(state), state.tensor_parallel_size];
    if (spansPrefillGroup && prefill > 1) {
      if ([1, prefill, shards * prefill].includes(decode)) return undefined;
      return fail(
        "dcp-size",
        `With a prefill context parallel size of ${prefill}, the decode context parallel size must be 1, ${prefill} or ${shards * prefill}, and it is ${decode}.`,
      );
    }
    if (shards % decode === 0) return undefined;
    return fail(
      "dcp-size",
      `The decode context parallel size, ${decode}, does not divide the tensor parallel size, ${shards}.`,
    );
  });
}

function whyHeadsDoNotFit(model: Model, shards: number, size: number): string | undefined {
  const { num_key_value_heads: kvHeads, num_attention_heads: heads } = model;
  if (kvHeads === undefined) return undefined;
  const copies = Math.floor(shards / kvHeads);
  if (size > copies)
    return `A decode context parallel size of ${size} needs that many copies of each KV head. With ${kvHeads} KV heads that is a tensor parallel size of ${size * kvHeads}, and it is ${shards}.`;
  if (heads === undefined || Math.floor(heads / kvHeads) % size === 0) return undefined;
  return `The decode context parallel size, ${size}, does not divide the ${Math.floor(heads / kvHeads)} query heads that share a KV head.`;
}

export const dcpHeads: Rule<BaseState> = check("dcp-heads", "vllm/config/model.py", (state) => {
  const size = decodeContextSize(state);
  const why = size > 1 && !isMla(state) && whyHeadsDoNotFit(state.model, state.tensor_parallel_size, size);
  return why ? fail("dcp-heads", why) : undefined;
});

export const dcpSlidingWindow: Rule<BaseState> = check(
  "dcp-sliding-window",
  "vllm/v1/kv_cache_interface.py",
  (state) =>
    decodeContextSize(state) > 1 && (isDeepseekV4(state) || traitsOf(state.model).sliding_window)
      ? fail(
          "dcp-sliding-window",
          "Some of this model's layers use a sliding window, which decode context parallelism does not support. It fails after the weights have loaded.",
          sourceIf(!isDeepseekV4(state)),
        )
      : undefined,
);

export const rocmContextParallel: Rule<CaptureState> = {
  id: "rocm-context-parallel",
  file: "vllm/platforms/rocm.py",
  summary: "On AMD, context parallelism cannot run in a full graph.",
  apply: (state) =>
    isAmd(state.device) && hasFull(state.mode) && decodeContextSize(state) * prefillContextSize(state) > 1
      ? downgrade(state, "PIECEWISE", "on AMD context parallelism cannot run in a full graph")
      : undefined,
};

export function prefillContext({ needsV2 }: { needsV2: boolean }): Rule<CaptureState> {
  return check("prefill-context", PARALLEL, (state) => {
    if (prefillContextSize(state) === 1) return undefined;
    const { model, mode, runner } = state;
    const unsupported = (what: string): ReturnType<typeof fail> =>
      fail("pcp-unsupported", `Prefill context parallelism does not support ${what}.`);
    if (!isMla(state))
      return fail("no-attention-backend", "No backend for ordinary attention supports prefill context parallelism.");
    if (model.attention === "hybrid") return unsupported("a hybrid model");
    if (runner === "v1") return needsV2 ? unsupported("the V1 runner") : undefined;
    if (pipelineSize(state) > 1) return unsupported("pipeline parallelism");
    if (state.method !== undefined) return unsupported("speculation");
    if (model.mm_item_tokens && !isTextOnly(state)) return unsupported("multimodal input");
    return hasFull(mode) || (model.attention === "sparse-mla" && mode !== "NONE")
      ? unsupported(`the mode ${mode}`)
      : undefined;
  });
}

export const allToAllBackend: Rule<CaptureState> = check("all2all-backend", PARALLEL, (state) => {
  const { all2all_backend: backend = "", enable_dbo, ubatch_size = 0 } = state.options;
  if ((enable_dbo || ubatch_size > 1) && !["deepep_low_latency", "deepep_high_throughput", "nixl_ep"].includes(backend))
    return fail("dbo-backend", "Dual batch overlap needs a DeepEP or NIXL all-to-all backend.", sourceIf(!enable_dbo));
  if (backend.startsWith("mori_") && state.data_parallel_size > 1 && state.expert_parallel && !usesAiter(state, "MOE"))
    return fail("mori-needs-aiter", `${backend} works only with AITER's expert kernels, which are off.`);
  return undefined;
});

export const denseDrafterWithEp: Rule<BaseState> = check("dense-drafter-ep", "vllm/config/speculative.py", (state) =>
  state.expert_parallel && hasDraftModel(state) && state.method !== "mtp" && !isDeepseekV4(state)
    ? fail(
        "dense-drafter-ep",
        `This release checks the ${state.method} drafter for expert parallelism too, and it has no experts.`,
      )
    : undefined,
);

export const blockDrafterWithDp: Rule<CaptureState> = check("block-drafter-dp", "vllm/forward_context.py", (state) =>
  state.coupled && state.method === "dflash" && state.max_num_batched_tokens !== fullDecodeTokens(state)
    ? fail(
        "block-drafter-dp",
        `In the profiling run the ranks agree on ${state.max_num_batched_tokens} tokens, and the dflash drafter, which runs fewer, asserts that it has as many.`,
      )
    : undefined,
);

/** `cannot` matches the MLA backends that then take only one token a request. */
export function dcpSpecCapture(cannot: RegExp): Rule<CaptureState> {
  return check("dcp-spec-capture", "vllm/model_executor/layers/attention/mla_attention.py", (state) => {
    const backend = backendsInUse(state).find((name) => cannot.test(name ?? ""));
    if (!backend || decodeContextSize(state) === 1 || state.draft_tokens === 0 || state.decode_keys.length === 0)
      return undefined;
    return fail(
      "mla-spec-capture",
      `With decode context parallelism ${backend} can capture only one token a request, and with speculation each has ${state.tokens_per_request}.`,
    );
  });
}

const MTP_MAY_PIPELINE = /^(?:Glm4MoeLite|GlmOcr|NemotronH)/;

export const mtpPipeline: Rule<BaseState> = check("mtp-pipeline", "vllm/config/speculative.py", (state) =>
  state.method === "mtp" && pipelineSize(state) > 1 && !MTP_MAY_PIPELINE.test(state.model.architecture)
    ? fail(
        "drafter-pipeline",
        `This model's MTP layer does not support a pipeline, and there are ${pipelineSize(state)} stages.`,
      )
    : undefined,
);

/** V2 can pipeline a drafter. One that reads the target's inner layers needs a target among `passesStates`. */
export function pipelineNeedsSupport(passesStates: RegExp): Rule<CaptureState> {
  return check("drafter-pipeline", "vllm/v1/worker/gpu/model_runner.py", (state) => {
    const {
      method,
      model: { architecture },
    } = state;
    const readsLayers = method === "eagle3" || isBlockDrafter(state);
    if (pipelineSize(state) === 1 || !readsLayers || passesStates.test(architecture)) return undefined;
    return fail(
      "drafter-pipeline",
      `This model cannot draft by ${method} over ${pipelineSize(state)} pipeline stages.`,
    );
  });
}

export const drafterPipeline: Rule<CaptureState> = check(
  "drafter-pipeline",
  "vllm/v1/worker/gpu_model_runner.py",
  (state) => {
    const { method, model, runner } = state;
    if (pipelineSize(state) === 1 || method === undefined) return undefined;

    const failure = fail(
      "drafter-pipeline",
      `With ${pipelineSize(state)} pipeline stages, the first looks for a drafter that only the last has.`,
    );
    if (method === "mtp" && runner === "v2" && MTP_MAY_PIPELINE.test(model.architecture))
      return restingOn(
        { subject: "drafter", message: "This holds unless this model's drafter supports a pipeline, which it may." },
        failure,
      );
    const failsLater =
      ["ngram", "ngram_gpu", "suffix"].includes(method) &&
      !state.graphs.FULL?.length &&
      state.attention_backend !== "FLASHINFER" &&
      !isDeepseekV4(state);
    const message = `${failure.failure.message} The server starts, and its first request fails.`;
    return failsLater ? { notices: [{ code: "drafter-pipeline", message, certainty: "source" }] } : failure;
  },
);

const TAKEN_FOR_DENSE = {
  subject: "model",
  message: "This holds if the model is dense, which is only gathered from its name.",
} as const;

export const epNeedsExperts: Rule<BaseState> = check("ep-needs-experts", "vllm/config/model.py", (state) => {
  if (!state.expert_parallel || isMoe(state)) return undefined;
  const isKnown = (["num_experts", "num_hidden_layers"] as const).every(
    (fact) => knownFact(state.model, fact) !== undefined,
  );
  const failure = fail("ep-on-dense", "Expert parallelism is on, and this model has no experts.");
  return restingOn(isKnown ? undefined : TAKEN_FOR_DENSE, failure);
});
