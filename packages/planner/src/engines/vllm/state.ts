import type { OptionPath } from "../../deployment/index.ts";
import type { Options } from "../../deployment/options/table.ts";
import type { Deployment } from "../../deployment/schema.ts";
import { blockWidth, isBlockDrafter } from "../../deployment/speculation.ts";
import { leastCommonMultiple, top } from "../../sizes.ts";
import { DECODE_CAP, DECODE_LIST, PREFILL_CAP, PREFILL_LIST } from "../common/paths.ts";
import { hasFull } from "../core/modes.ts";
import type { EffectiveValues, Engine } from "../core/release.ts";
import { BaseState } from "../core/state.ts";
import type { AttentionSupport, EffectiveValue, GraphMode } from "../core/types.ts";
import { draftSchedule } from "./rules/dynamic-drafts.ts";
import { ladderSides, type TwoLadders } from "./rules/two-ladders.ts";

const SIZES = "compilation_config.cudagraph_capture_sizes";

/** What the server chose for itself counts as if it had been asked for, unless the operator asks for something else. */
function withLogged(options: Options, logged: Deployment["logged"]): Options {
  if (!logged) return options;
  const { attention_backend, runner, kv_cache_dtype } = logged;
  return {
    ...(attention_backend && !options["attention_config.backend"] && { attention_backend }),
    ...(runner && { "env.VLLM_USE_V2_MODEL_RUNNER": runner === "v2" ? "1" : "0" }),
    ...(kv_cache_dtype && { kv_cache_dtype }),
    ...options,
  };
}

/** The state of an engine that captures graphs with vLLM's machinery, on any platform. */
export class CaptureState extends BaseState {
  override mode: GraphMode = this.options["compilation_config.cudagraph_mode"] ?? "NONE";
  given_sizes: number[] | undefined = this.options[SIZES] ?? this.options.cudagraph_capture_sizes;
  given_cap: number | undefined =
    this.options["compilation_config.max_cudagraph_capture_size"] ?? this.options.max_cudagraph_capture_size;
  /** A cap that the model's own config sets. */
  model_cap?: number;
  compile_mode: number = this.options["compilation_config.mode"] ?? 0;
  /** Piecewise graphs are cut at run time, without the compiler. */
  breakable = false;
  /** The model's code has no compiled form, whatever the compile mode. */
  never_compiled?: boolean;
  /** The compiled model is cut at every attention operator. */
  split = false;
  partitioned = false;
  /** The compiler's sequence-parallel pass is on, from `sp_threshold` tokens. */
  sequence_parallel = false;
  sp_threshold?: number;
  runner?: "v1" | "v2";
  /** The mode and ladder under which the model is compiled, before the workers change them. */
  configured_mode: GraphMode = "NONE";
  configured_ladder: number[] = [];
  attention_backend?: string;
  /** Where the target has several kinds of layer, the backend of each. */
  other_backends?: string[];
  drafter_backend?: string;
  /** The cache blocks of each backend are multiples of this. */
  block_unit?: number;
  drafter_block_unit?: number;
  /** The model's fact, unless the release drops it for text-only use. */
  mm_prefix = this.model.mm_prefix ?? false;
  whole_items?: boolean;
  attention_support: AttentionSupport = "ALWAYS";
  /** The tokens of one request in a full decode graph. */
  decode_length = this.tokens_per_request;
  /** Set where the ladder was rounded for speculation. */
  rounded_to?: number;
  two_ladders?: TwoLadders;
  /** The default ladder has sizes for decode batches beside its grid, which a given largest size switches off. */
  has_decode_sizes?: boolean;
  mixed_keys: number[] = [];
  decode_keys: number[] = [];
  /** The dispatcher asserts that a uniform batch pads to whole requests, and gives mixed full graphs no request count. */
  strict_dispatch = false;
  /** V2: decode keys and mixed keys are searched apart. */
  keys_apart?: boolean;
  variants = 1;
  /** A batch without adapters has no key. */
  adapters_only = false;
  /** V2: the sizes of the drafter's later passes, and whether one graph holds all of those passes. */
  later_keys: number[] = [];
  fused_drafting = false;

  constructor(deployment: Deployment) {
    super(deployment);
    this.options = withLogged(this.options, this.logged);
  }
}

function sizesPath({ options }: BaseState): OptionPath {
  return options.cudagraph_capture_sizes === undefined ? SIZES : "cudagraph_capture_sizes";
}

export const captureEngine: Engine<CaptureState> = {
  State: CaptureState,

  facts(state, common) {
    const wholeRequests = hasFull(state.mode) || state.rounded_to !== undefined ? state.decode_length : 1;
    const alignment = state.sequence_parallel ? state.tensor_parallel_size : state.step_multiple;
    const sides = ladderSides(state);
    const multiple = sides ? 1 : leastCommonMultiple(wholeRequests, alignment);
    if (common.drafter && isBlockDrafter(state)) common.drafter.block_width = blockWidth(state);
    return {
      variants: state.variants,
      padding_can_crash: state.method === "draft_model",
      request_widths: [
        ...(isBlockDrafter(state) ? [state.draft_tokens] : []),
        ...draftSchedule(state).map(([, , length = 0]) => length + 1),
      ],
      turning_batches: draftSchedule(state).map(([first = 0]) => first - 1),
      ladder_rules: {
        path: sides?.decode.list ?? sizesPath(state),
        sides,
        final_form_from: "split-sizes",
        cap_drops_sizes: state.has_decode_sizes,
        unit: "tokens",
        multiple,
        max_size: state.max_num_batched_tokens,
        forced: [],
        fixed: false,
      },
      ...common,
    };
  },

  effective({ state, changed_by }) {
    const effective: EffectiveValues = {
      optimization_level: { value: state.options.optimization_level ?? 2, rule: "default" },
      performance_mode: { value: state.options.performance_mode ?? "balanced", rule: "default" },
    };
    const report = (path: OptionPath, field: keyof CaptureState, value: EffectiveValue["value"] | undefined): void => {
      const rule = changed_by[field];
      if (rule !== undefined && value !== undefined) effective[path] = { value, rule };
    };
    report("compilation_config.cudagraph_mode", "mode", state.mode);
    report("compilation_config.mode", "compile_mode", state.compile_mode);
    const { prefill, decode_requests } = state.two_ladders ?? {};
    if (!ladderSides(state)) {
      report(SIZES, "ladder", state.ladder);
      report("compilation_config.max_cudagraph_capture_size", "ladder", top(state.ladder));
    } else if (prefill && decode_requests) {
      report(PREFILL_LIST, "two_ladders", prefill);
      report(PREFILL_CAP, "two_ladders", top(prefill));
      report(DECODE_LIST, "two_ladders", decode_requests);
      report(DECODE_CAP, "two_ladders", top(decode_requests));
    }
    report("attention_backend", "attention_backend", state.attention_backend);
    report("env.VLLM_USE_V2_MODEL_RUNNER", "runner", state.runner === "v2" ? "1" : "0");
    return effective;
  },

  report: ({ runner, attention_backend, attention_support, two_ladders, mode }) => ({
    runner,
    attention_backend,
    attention_support,
    ...(mode !== "NONE" && { prefill_sizes: two_ladders?.prefill, decode_request_sizes: two_ladders?.decode_requests }),
  }),
};
