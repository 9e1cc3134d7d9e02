import type { OptionPath } from "../../deployment/index.ts";
import { lacksDraftLength } from "../../deployment/speculation.ts";
import { type BaseState, isDeepseekV4 } from "./state.ts";
import type { Unmodelled } from "./types.ts";

/** Something that a release's rules leave out: it says so where a deployment has it. */
export type Gap<State> = (state: State) => Unmodelled | undefined;

function isInUse(path: OptionPath, value: unknown): boolean {
  if (value === undefined || value === false || value === 0 || value === "0" || value === "") return false;
  return !(value === 1 && path.endsWith("_parallel_size"));
}

/** Options that are in use as soon as they are on, or above 1 for a parallel size. */
export function optionGaps(effect: string, ...paths: OptionPath[]): Gap<BaseState>[] {
  return paths.map((path) => (state) => {
    if (!isInUse(path, state.options[path])) return undefined;
    return { subject: path, message: `${path.replace("env.", "")} is not modelled. It can change ${effect}.` };
  });
}

export function gap<State>(
  subject: OptionPath | "model" | "engine",
  holds: (state: State) => boolean,
  message: string,
): Gap<State> {
  return (state) => (holds(state) ? { subject, message } : undefined);
}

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
export const FIRST_GROUND_GAPS: Gap<BaseState>[] = [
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

/** No release models these. */
export const COMMON_GAPS: Gap<BaseState>[] = [
  ...optionGaps(
    "the model's facts",
    "hf_overrides.architectures",
    "hf_overrides.text_config",
    "hf_overrides.num_hidden_layers",
  ),

  gap(
    "speculative_config.num_speculative_tokens",
    lacksDraftLength,
    "The draft length comes from the draft model's config, which is not read. 1 is assumed.",
  ),
];
