import { draftModelOf, draftsInParallel, isBlockDrafter } from "../../../deployment/speculation.ts";
import { isWithin } from "../../../versions.ts";
import { isMla, isMoe, isOn, isPooling, pipelineSize, prefillContextSize } from "../../common/traits.ts";
import { check, fail, type Rule, sourceIf } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { draftSchedule } from "./dynamic-drafts.ts";
import { CONFIG } from "./mode.ts";

const isPipelined = (state: CaptureState): boolean => pipelineSize(state) > 1;
export const splitsPrefill = (state: CaptureState): boolean => prefillContextSize(state) > 1;
const usesMethod =
  (...methods: string[]) =>
  ({ method = "" }: CaptureState): boolean =>
    methods.includes(method);
const PLAIN_METHODS = [
  "eagle",
  "eagle3",
  "mtp",
  "dflash",
  "dspark",
  "extract_hidden_states",
  "draft_model",
  "ngram",
  "ngram_gpu",
  "suffix",
];

/** Something that the V2 runner lacks, and the first and the last minor release whose check says so. */
interface V2Gap {
  feature: string;
  span: readonly [first: number, last?: number];
  inUse: (state: CaptureState) => unknown;
  /** No recorded case has it. */
  fromSource?: boolean;
}

const METHOD = "this speculative method";

// biome-ignore format: a table reads best with a row a line
const V2_GAPS: V2Gap[] = [
  { feature: "hybrid models", span: [20, 22], inUse: ({ model }) => model.attention === "hybrid" && !model.architecture.startsWith("Qwen3_5") },
  { feature: "sequence parallelism", span: [22, 31], inUse: (state) => state.sequence_parallel },
  { feature: "compile mode 1", span: [22, 31], inUse: (state) => state.compile_mode === 1 },
  { feature: METHOD, span: [20, 23], inUse: usesMethod("dflash") },
  { feature: METHOD, span: [20, 24], inUse: usesMethod("dspark") },
  { feature: METHOD, span: [20, 28], inUse: usesMethod("extract_hidden_states") },
  { feature: METHOD, span: [20, 30], inUse: usesMethod("draft_model") },
  { feature: METHOD, span: [20, 31], inUse: usesMethod("ngram", "ngram_gpu") },
  { feature: METHOD, span: [20, 33], inUse: ({ method }) => method === "suffix" || (method && !PLAIN_METHODS.includes(method)) },
  { feature: "prompt embeddings", span: [22, 28], inUse: ({ options }) => options.enable_prompt_embeds },
  { feature: "logits as log-probabilities", span: [22, 25], inUse: (state) => state.options.logprobs_mode?.endsWith("_logits") && !isPooling(state) },
  ...([
    
    { feature: "EAGLE-3 with pipeline parallelism", span: [22, 29], inUse: (state) => state.method === "eagle3" && isPipelined(state) },
    { feature: "a draft length that changes with the batch", span: [24, 24], inUse: (state) => draftSchedule(state).length > 0 },
    { feature: "parallel drafting", span: [22], inUse: (state) => draftsInParallel(state) && !isBlockDrafter(state) },
    { feature: "dual batch overlap", span: [20, 29], inUse: ({ options }) => options.enable_dbo },
    { feature: "dual batch overlap unless it is forced", span: [30, 33], inUse: (state) => state.options.enable_dbo && !forcesV2(state) },
    { feature: "custom logits processors", span: [20, 30], inUse: ({ options }) => options.logits_processors },
    { feature: "KV sharing fast prefill", span: [20, 29], inUse: ({ options }) => options.kv_sharing_fast_prefill },
    { feature: "returning routed experts", span: [20, 27], inUse: ({ options }) => options.enable_return_routed_experts },
    { feature: "encoder cache transfer", span: [20, 27], inUse: ({ options }) => options.ec_transfer_config },
    { feature: "the align state cache mode", span: [23, 24], inUse: ({ options, model }) => model.attention === "hybrid" && options.mamba_cache_mode === "align" },
    { feature: "the state cache mode all", span: [30, 31], inUse: ({ options }) => options.mamba_cache_mode === "all" },
    { feature: "prefill context parallelism", span: [20, 25], inUse: splitsPrefill },
    { feature: "prefill context parallelism without MLA", span: [26, 28], inUse: (state) => splitsPrefill(state) && !isMla(state) },
    { feature: "elastic expert parallelism", span: [24, 31], inUse: ({ options }) => options.enable_elastic_ep },
    { feature: "an external launcher with pipeline parallelism", span: [24], inUse: (state) => state.options.distributed_executor_backend === "external_launcher" && isPipelined(state) },
  ] satisfies V2Gap[]).map((gap) => ({ ...gap, fromSource: true })),
];

/** What the V2 runner of a minor release is known to lack. */
export function v2GapsOf(minor: number): V2Gap[] {
  return V2_GAPS.filter(({ span }) => isWithin(minor, span));
}

/** A dflash drafter that mixes window and full layers says so in its name. */
export function needsV2({ method, options }: CaptureState): boolean {
  const mixesLayers = method === "dflash" && /\bswa\b/i.test(draftModelOf(options) ?? "");
  return method === "dspark" || mixesLayers || options.diffusion_config !== undefined;
}

export function forcesV2({ options }: CaptureState): boolean {
  return isOn(options["env.VLLM_USE_V2_MODEL_RUNNER"]);
}

/** V2 for the dense models that generate and have no state layers, and for these architectures. */
export function denseOr(architectures: RegExp): (state: CaptureState) => boolean {
  return (state) => {
    const isDense = !isMoe(state) && state.model.attention !== "hybrid";
    return needsV2(state) || (!isPooling(state) && (isDense || architectures.test(state.model.architecture)));
  };
}

function isUnrecorded({ model, options }: CaptureState): boolean {
  return /^(?:LongcatFlashNgram|Inkling)/.test(model.architecture) || options.diffusion_config !== undefined;
}

export function runnerChoice(
  prefersV2: (state: CaptureState) => boolean,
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
      const preferred = isSet(state) ? forcesV2(state) : prefersV2(state);
      if (!preferred) return { runner: "v1" };
      const inUse = gaps.filter((candidate) => candidate.inUse(state));
      const lacking = inUse.find((candidate) => !candidate.fromSource) ?? inUse[0];
      // The V2 runner never pads a step for sequence parallelism.
      if (lacking === undefined)
        return {
          runner: "v2",
          certainty: sourceIf(isUnrecorded(state)),
          ...(state.step_multiple > 1 && { step_multiple: 1 }),
        };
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

/** For a release that has only the V2 runner. */
export function onlyV2(gaps: readonly V2Gap[]): Rule<CaptureState> {
  return {
    id: "runner-choice",
    file: CONFIG,
    defaults: true,
    summary: "This release has only the V2 model runner.",
    apply(state) {
      const lacking = gaps.find((candidate) => candidate.inUse(state));
      if (!lacking) return { runner: "v2" };
      return fail(
        "v2-unsupported",
        `The model runner does not support ${lacking.feature}.`,
        sourceIf(lacking.fromSource),
      );
    },
  };
}

export const v1Removed: Rule<CaptureState> = check("v1-removed", CONFIG, (state) =>
  state.options["env.VLLM_USE_V2_MODEL_RUNNER"] === undefined || forcesV2(state)
    ? undefined
    : fail(
        "v1-runner-removed",
        "VLLM_USE_V2_MODEL_RUNNER=0 asks for the V1 model runner, which this release no longer has.",
      ),
);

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
