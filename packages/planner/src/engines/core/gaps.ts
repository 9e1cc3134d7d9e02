import type { OptionPath } from "../../deployment/index.ts";
import { lacksDraftLength } from "../../deployment/speculation.ts";
import type { BaseState } from "./state.ts";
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
