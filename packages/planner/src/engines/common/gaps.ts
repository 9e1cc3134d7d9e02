import type { Gap } from "../core/gaps.ts";
import { gap, optionGaps } from "../core/gaps.ts";
import type { BaseState } from "../core/state.ts";
import { isDeepseekV4 } from "./traits.ts";

export function methodGap(...modelled: string[]): Gap<BaseState> {
  return ({ method }) => {
    if (method === undefined || modelled.includes(method)) return undefined;
    const message =
      method === "unnamed"
        ? "The speculative method is not named, so the drafter's passes are not modelled."
        : `The speculative method ${method} is not modelled here. The ladder follows its draft length; its own passes are left out.`;
    return { subject: "speculative_config.method", message };
  };
}

export function hasArchitecture(pattern: RegExp): (state: BaseState) => boolean {
  return ({ model }) => pattern.test(model.architecture);
}

export const HYBRID_PREFIX_CACHING: Gap<BaseState> = gap(
  "enable_prefix_caching",
  ({ model, options }) => model.attention === "hybrid" && options.enable_prefix_caching === true,
  "Prefix caching on a hybrid model is not modelled. It adds start-up checks.",
);

/** For releases that were recorded only on text models, with tensor and data parallelism. */
export const TEXT_MODEL_ONLY_GAPS: Gap<BaseState>[] = [
  ...optionGaps(
    "the attention backend, the runner and the graphs",
    "pipeline_parallel_size",
    "decode_context_parallel_size",
    "prefill_context_parallel_size",
  ),
  gap(
    "model",
    hasArchitecture(/ForConditionalGeneration$/),
    "A multimodal model is taken as its language model. Its encoder can raise the token budget and add graphs.",
  ),
  gap(
    "model",
    ({ model }) => (model.kind ?? "generate") !== "generate",
    "A pooling or encoder model is taken as one that generates. The engine gives it fewer graphs, or none.",
  ),
  gap(
    "model",
    isDeepseekV4,
    "DeepSeek V4's compressed attention is not modelled. It can change the mode and the graphs.",
  ),
];

/** No block of a model whose state size is known reaches this many tokens. */
export const LARGEST_ALIGNED_BLOCK = 8192;
export const STATE_SIZE_UNKNOWN =
  "This model's state size is not known. With prefix caching its cache block may not fit the token budget, and then it does not start.";
