import type { Device, OptionPath } from "../../../deployment/index.ts";
import { knownFact } from "../../../deployment/model.ts";
import { draftModelOf, draftsInParallel, givenDraftTokens } from "../../../deployment/speculation.ts";
import { deviceFacts } from "../../../devices/index.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { isTextOnly } from "../../common/traits.ts";
import type { FindingCode } from "../../core/codes.ts";
import { check, fail, noticeIf, type Rule, sourceIf } from "../../core/rule.ts";
import { type BaseState, longestContext } from "../../core/state.ts";

export const ARG_UTILS = "vllm/engine/arg_utils.py";

type Twins = readonly [OptionPath, OptionPath];

function givenTwice(id: string, code: FindingCode, pairs: readonly Twins[]): Rule<BaseState> {
  return check(id, ARG_UTILS, ({ options }) => {
    const pair = pairs.find((paths) => paths.every((path) => options[path] !== undefined));
    return (
      pair &&
      fail(code, `${pair.join(" and ").replace("env.", "")} set the same thing, and the engine refuses both at once.`)
    );
  });
}

export const sizeFlags: Rule<BaseState> = givenTwice("size-flags", "sizes-given-twice", [
  ["cudagraph_capture_sizes", "compilation_config.cudagraph_capture_sizes"],
  ["max_cudagraph_capture_size", "compilation_config.max_cudagraph_capture_size"],
]);

export function twinOptions(...more: Twins[]): Rule<BaseState> {
  const rule = givenTwice("twin-options", "option-given-twice", [
    ["spec_method", "speculative_config.method"],
    ["spec_model", "speculative_config.model"],
    ["spec_tokens", "speculative_config.num_speculative_tokens"],
    ["attention_backend", "attention_config.backend"],
    ...more,
  ]);
  return { ...rule, certainty: "source" };
}

export interface BatchDefaults {
  requests: number;
  tokens: number;
}

export const SMALL_DEFAULTS: BatchDefaults = { requests: 256, tokens: 2048 };
const LARGE_DEFAULTS: BatchDefaults = { requests: 1024, tokens: 8192 };
const LARGE_GIB = 70;
const HUGE_GIB = 160;

/** The engine names the A100 as an exception, and falls back to the small defaults where it cannot ask for the memory. */
export function gpuDefaults({ hugeBudget = LARGE_DEFAULTS.tokens } = {}): (device: Device) => BatchDefaults {
  return (device) => {
    const { memory_gib, shares_host_memory } = deviceFacts(device);
    if (memory_gib < LARGE_GIB || shares_host_memory || device === "A100") return SMALL_DEFAULTS;
    return memory_gib < HUGE_GIB ? LARGE_DEFAULTS : { ...LARGE_DEFAULTS, tokens: hugeBudget };
  };
}

const ENGINE_DEFAULTS: BatchDefaults = { requests: 128, tokens: 2048 };

/** Python's entry points have defaults of their own, and a logged budget shows which the server really took. */
function defaultsFor({ entrypoint, logged, options }: BaseState, ofServer: BatchDefaults): BatchDefaults {
  if (entrypoint === "engine") return ENGINE_DEFAULTS;
  if (entrypoint === "llm") return { ...ofServer, tokens: ofServer === SMALL_DEFAULTS ? 8192 : 16_384 };
  const tokens =
    options.max_num_batched_tokens === undefined && !options.performance_mode && logged?.max_num_batched_tokens;
  return tokens
    ? ([SMALL_DEFAULTS, LARGE_DEFAULTS].find((each) => each.tokens === tokens) ?? { ...ofServer, tokens })
    : ofServer;
}

export const modelLength: Rule<BaseState> = check(
  "model-length",
  "vllm/config/model.py",
  ({ model, options, max_model_len }) => {
    const longest = longestContext(model, options);
    const mayBeLonger =
      knownFact(model, "max_position_embeddings") === undefined ||
      options["hf_overrides.rope_scaling"] ||
      options["hf_overrides.text_config"] ||
      options["hf_overrides.rope_parameters.factor"] ||
      /^(?:1|true)$/i.test(options["env.VLLM_ALLOW_LONG_MAX_MODEL_LEN"] ?? "");
    if (max_model_len <= longest || mayBeLonger) return undefined;
    // The variable that allows it is often set where the command does not show it, so planning goes on.
    const message = `The context length of ${max_model_len} is above the model's own, ${longest}, and the engine refuses that unless VLLM_ALLOW_LONG_MAX_MODEL_LEN=1.`;
    return { notices: [{ code: "context-too-long", message, certainty: "source" }] };
  },
);

const LOW_LATENCY_TOKENS = 256;

function usesLowLatencyExperts({ options, data_parallel_size, expert_parallel }: BaseState): boolean {
  return (
    data_parallel_size > 1 &&
    expert_parallel &&
    ["deepep_low_latency", "nixl_ep"].includes(options.all2all_backend ?? "")
  );
}

export function batchDefaults({
  defaultsOn = () => SMALL_DEFAULTS,
  lowLatencyBudget = false,
  itemBudget = false,
}: {
  defaultsOn?: (device: Device) => BatchDefaults;
  lowLatencyBudget?: boolean;
  /** The default budget holds a whole item, where an item's tokens attend both ways. */
  itemBudget?: boolean | "unless text-only";
} = {}): Rule<BaseState> {
  return {
    id: "batch-defaults",
    file: ARG_UTILS,
    defaults: true,
    summary: ({ device }) => `Scheduler limits that were not given take their defaults for ${device}.`,
    apply(state) {
      const { options } = state;
      const defaults = defaultsFor(state, defaultsOn(state.device));
      const scale = options.performance_mode === "throughput" ? 2 : 1;
      const requests = options.max_num_seqs ?? defaults.requests * scale;
      if (options.max_num_batched_tokens !== undefined) {
        return options.max_num_seqs === undefined
          ? { max_num_seqs: Math.min(requests, options.max_num_batched_tokens) }
          : undefined;
      }
      const lowLatency = lowLatencyBudget && usesLowLatencyExperts(state);
      const base = (lowLatency ? LOW_LATENCY_TOKENS : defaults.tokens) * scale;
      const item =
        itemBudget && state.model.mm_prefix && (itemBudget === true || !isTextOnly(state))
          ? (state.model.mm_item_tokens ?? 0)
          : 0;
      const tokens = Math.min(
        Math.max(base, item, state.chunked_prefill ? 0 : state.max_model_len),
        requests * state.max_model_len,
      );
      return {
        ...(options.max_num_seqs === undefined && { max_num_seqs: Math.min(requests, tokens) }),
        max_num_batched_tokens: tokens,
        notices: noticeIf(
          lowLatency && tokens === base,
          "low-latency-budget",
          () =>
            `With ${options.all2all_backend} the default token budget is ${tokens}, not ${defaults.tokens * scale}, and nothing is logged. No step and no rung can be larger.`,
        ),
      };
    },
  };
}

export function checkWholePromptsFit(state: BaseState): ReturnType<typeof fail> | undefined {
  if (state.chunked_prefill || state.max_num_batched_tokens >= state.max_model_len) return undefined;
  return fail(
    "budget-below-model-len",
    `Without chunked prefill a whole prompt must fit one step, but the token budget is ${state.max_num_batched_tokens} and the context length ${state.max_model_len}.`,
  );
}

export const schedulerChecks: Rule<BaseState> = check("scheduler-checks", "vllm/config/scheduler.py", (state) => {
  const { max_num_seqs: requests, max_num_batched_tokens: tokens } = state;
  const tooFew = tokens < requests;
  return (
    checkWholePromptsFit(state) ??
    (tooFew
      ? fail(
          "budget-below-seqs",
          `The token budget of ${tokens} is less than one token for each of ${requests} requests.`,
        )
      : undefined)
  );
});

export const loraSpecCheck: Rule<BaseState> = check("lora-spec-check", ARG_UTILS, (state) => {
  const needed = fullDecodeTokens(state);
  if (!state.options.enable_lora || state.draft_tokens === 0 || state.max_num_batched_tokens >= needed)
    return undefined;
  return fail(
    "lora-spec-budget",
    `LoRA with speculation needs a token budget of ${needed} (${state.max_num_seqs} requests of ${state.tokens_per_request} tokens), and it is ${state.max_num_batched_tokens}.`,
  );
});

export const draftLength: Rule<BaseState> = check(
  "draft-length",
  "vllm/config/speculative.py",
  ({ method, options }) => {
    const hasModel = draftModelOf(options) !== undefined;
    if (method === undefined || method === "suffix" || hasModel || givenDraftTokens(options) !== undefined)
      return undefined;
    return fail("draft-length-missing", `The method ${method} has no draft length of its own.`);
  },
);

export const dsparkBlock: Rule<BaseState> = check(
  "dspark-block",
  "vllm/config/speculative.py",
  ({ method, draft_tokens, model: { dspark_block_size: block = 0 } }) =>
    method === "dspark" && draft_tokens < block
      ? fail(
          "dspark-block",
          `This model's dspark drafter works in blocks of ${block} tokens, and the draft has ${draft_tokens}.`,
        )
      : undefined,
);

function slotsARequest(state: BaseState, dflashTakesAll: boolean): number {
  const { method, draft_tokens } = state;
  if (dflashTakesAll && method === "dflash") return draft_tokens;
  return (draftsInParallel(state) ? draft_tokens - 1 : 0) + (method === "draft_model" ? 1 : 0);
}

/** Some drafters take slots out of the token budget: for each request that could run, or for each that does. */
export function draftSlots({
  reserves,
  checked = true,
}: {
  reserves: "for all requests" | "for running requests";
  checked?: boolean;
}): Rule<BaseState> {
  const forAll = reserves === "for all requests";
  return {
    id: "draft-slots",
    file: "vllm/config/vllm.py",
    summary: (state) =>
      `Of the ${state.max_num_batched_tokens} tokens of a step, the drafter keeps ${state.reserved_tokens}${forAll ? "" : " for each running request"}.`,
    apply(state) {
      const { max_num_seqs, max_num_batched_tokens: budget } = state;
      const draft_slots = slotsARequest(state, !forAll);
      if (draft_slots === 0) return undefined;
      const reserved_tokens = forAll ? draft_slots * max_num_seqs : draft_slots;
      if (!checked || budget > reserved_tokens) return { reserved_tokens, draft_slots, certainty: sourceIf(!forAll) };
      const each = forAll ? ` (${draft_slots} for each of ${max_num_seqs} requests)` : "";
      return fail(
        "draft-slots-exhaust-budget",
        `The drafter keeps ${reserved_tokens} tokens${each} of a budget of ${budget}, which leaves none to schedule.`,
      );
    },
  };
}
