import { fail, type Rule, sourceIf } from "../../core/rule.ts";
import { hasDraftModel, isBlockDrafter, isEagle, isMla, isOn } from "../../core/state.ts";
import type { Certainty } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { CONFIG } from "./mode.ts";

/** Something that the V2 runner of a release lacks. */
export interface V2Gap {
  feature: string;
  inUse: (state: CaptureState) => boolean | undefined;
  /** No recorded case has it. */
  fromSource?: boolean;
}

export function methodsOtherThan(...more: string[]): V2Gap {
  return {
    feature: "this speculative method",
    inUse: (state) => state.method !== undefined && !isEagle(state) && !["mtp", ...more].includes(state.method),
  };
}

const isPipelined = ({ options }: CaptureState): boolean => (options.pipeline_parallel_size ?? 1) > 1;
export const splitsPrefill = ({ options }: CaptureState): boolean => (options.prefill_context_parallel_size ?? 1) > 1;

function fromSource(feature: string, inUse: V2Gap["inUse"]): V2Gap {
  return { feature, inUse, fromSource: true };
}

export const V2_NEVER_HAS: V2Gap[] = [
  { feature: "sequence parallelism", inUse: (state) => state.sequence_parallel },
  { feature: "compile mode 1", inUse: (state) => state.compile_mode === 1 },
  fromSource(
    "parallel drafting",
    (state) => hasDraftModel(state) && !isBlockDrafter(state) && state.options["speculative_config.parallel_drafting"],
  ),
  fromSource("EAGLE-3 with pipeline parallelism", (state) => state.method === "eagle3" && isPipelined(state)),
  fromSource("dual batch overlap", ({ options }) => options.enable_dbo),
  fromSource("custom logits processors", ({ options }) => options.logits_processors !== undefined),
  fromSource("KV sharing fast prefill", ({ options }) => options.kv_sharing_fast_prefill),
];

export const V2_LACKS_EXTRA_IO: V2Gap[] = [
  { feature: "prompt embeddings", inUse: ({ options }) => options.enable_prompt_embeds },
  fromSource("returning routed experts", ({ options }) => options.enable_return_routed_experts),
  fromSource("encoder cache transfer", ({ options }) => options.ec_transfer_config !== undefined),
];

export const V2_FIRST_LACKED: V2Gap[] = [
  {
    feature: "logits as log-probabilities",
    inUse: ({ options }) => ["raw_logits", "processed_logits"].includes(options.logprobs_mode ?? ""),
  },
  fromSource(
    "the align state cache mode",
    ({ options, model }) => model.attention === "hybrid" && options.mamba_cache_mode === "align",
  ),
  fromSource("prefill context parallelism", splitsPrefill),
];

export const V2_LATER_LACKS: V2Gap[] = [
  fromSource("prefill context parallelism without MLA", (state) => splitsPrefill(state) && !isMla(state)),
  fromSource("elastic expert parallelism", ({ options }) => options.enable_elastic_ep),
  fromSource(
    "an external launcher with pipeline parallelism",
    (state) => state.options.distributed_executor_backend === "external_launcher" && isPipelined(state),
  ),
];

/** A dflash drafter that mixes window and full layers says so in its name. */
export function needsV2({ method, options }: CaptureState): boolean {
  const mixesLayers = method === "dflash" && /\bswa\b/i.test(options["speculative_config.model"] ?? "");
  return method === "dspark" || mixesLayers || options.diffusion_config !== undefined;
}

export function forcesV2({ options }: CaptureState): boolean {
  return isOn(options["env.VLLM_USE_V2_MODEL_RUNNER"]);
}

/** `prefersV2` gives how well that preference is known, or false where the engine prefers V1. */
export function runnerChoice(
  prefersV2: (state: CaptureState) => Certainty | false,
  gaps: readonly V2Gap[] = [],
): Rule<CaptureState> {
  const isSet = ({ options }: CaptureState): boolean => options["env.VLLM_USE_V2_MODEL_RUNNER"] !== undefined;
  return {
    id: "runner-choice",
    file: CONFIG,
    defaults: true,
    summary: (state) =>
      `${isSet(state) ? "VLLM_USE_V2_MODEL_RUNNER picks" : "For this model and these options the engine picks"} the ${state.runner?.toUpperCase()} model runner.`,
    apply(state) {
      const preferred = isSet(state) ? forcesV2(state) && "exact" : prefersV2(state);
      if (!preferred) return { runner: "v1" };
      const inUse = gaps.filter((candidate) => candidate.inUse(state));
      const lacking = inUse.find((candidate) => !candidate.fromSource) ?? inUse[0];
      // The V2 runner never pads a step for sequence parallelism.
      if (lacking === undefined)
        return { runner: "v2", certainty: preferred, ...(state.step_multiple > 1 && { step_multiple: 1 }) };
      const certainty = sourceIf(lacking.fromSource);
      if (isSet(state) || needsV2(state))
        return fail(
          "v2-unsupported",
          `The V2 runner is forced, and it does not support ${lacking.feature}.`,
          certainty,
        );
      const message = `This model would run on the V2 runner, but that does not support ${lacking.feature}, so V1 runs.`;
      return { runner: "v1", certainty, notices: [{ code: "runner-fallback", message }] };
    },
  };
}

/** Whether a choice of runner ends with V1, for a rule that comes before it. */
export function picksV1(choice: Rule<CaptureState>): (state: CaptureState) => boolean {
  return (state) => {
    const outcome = choice.apply(state);
    return outcome !== undefined && "runner" in outcome && outcome.runner === "v1";
  };
}

/** For a release whose V2 runner is not modelled. */
export const alwaysV1: Rule<CaptureState> = {
  id: "runner-choice",
  file: CONFIG,
  defaults: true,
  summary: "This release runs the V1 model runner.",
  apply: () => ({ runner: "v1" }),
};

export const onV1 = ({ runner }: CaptureState): boolean => runner === "v1";
export const onV2 = ({ runner }: CaptureState): boolean => runner === "v2";
