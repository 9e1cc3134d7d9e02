import type { Model } from "../../deployment/index.ts";
import { leastCommonMultiple, roundUp } from "../../sizes.ts";
import { BATCH_SIZES, TORCHAIR as ENABLED } from "../common/paths.ts";
import { deviceCount, isConsumer, isMla, isMoe, isOn } from "../common/traits.ts";
import { decodesWithinBudget } from "../core/budget.ts";
import type { Engine } from "../core/release.ts";
import { BaseState } from "../core/state.ts";
import type { MoeComm } from "../core/types.ts";

/** Here `ladder` is the list as the engine stores it: in its order, with duplicates. */
export class TorchairState extends BaseState {
  override graphs: BaseState["graphs"] = { TORCHAIR: [] };
  model_type: string = modelType(this.model);
  /** The TorchAir runner runs, with or without its graphs. */
  uses_runner = false;
  /** The runner's request slots, and how many it had before the sizes were aligned. */
  max_num_reqs?: number;
  unaligned_slots = 0;
  /** The worker's copy of `max_num_seqs`, and the value that the drafter was built with. */
  worker_max_num_seqs = 0;
  drafter_max_num_seqs = 0;
  /** The Ascend scheduler can let more requests decode than `max_num_seqs`. */
  decode_max_num_seqs = 0;
  admits_decode_max = false;
  mc2_tokens_capacity?: number;
  /** The sizes that a step can get: each is larger than every entry stored before it. */
  reachable: number[] = [];
  flags: string[] = [];
  startup_minutes: [low: number, high: number] = [0, 0];
}

/** Where the facts give no `model_type`, `DeepseekV3ForCausalLM` is taken for `deepseek_v3`. */
function modelType({ model_type, architecture }: Model): string {
  if (model_type !== undefined) return model_type;
  const family = architecture.replace(/For[A-Z]\w*$/, "");
  return family === "PanguProMoE" ? family : family.replace(/(?<=[a-z\d])(?=[A-Z])/g, "_").toLowerCase();
}

export function align({ draft_tokens, tensor_parallel_size }: BaseState, tokens: number): number {
  return draft_tokens >= 2 ? leastCommonMultiple(tokens, tensor_parallel_size) : roundUp(tokens, tensor_parallel_size);
}

export function alignsSizes({ device, expert_parallel }: BaseState): boolean {
  return device === "A3" && expert_parallel;
}

export function hasOneFixedSize(state: BaseState): boolean {
  return isConsumer(state) && state.method === "mtp";
}

export function givenSizes({ options }: BaseState): number[] {
  const given = options[BATCH_SIZES];
  return Array.isArray(given) ? given : [];
}

/** TorchAir's expert layers look at neither the device nor the token count. */
export function torchairMoeComm(state: TorchairState, graph: boolean): MoeComm {
  const devices = state.expert_parallel ? deviceCount(state) : 1;
  if (state.model_type === "PanguProMoE") return "ALLGATHER";
  if (devices === 1) return graph ? "ALLGATHER" : "NAIVE_MULTICAST";
  if (
    isOn(state.options["env.VLLM_ENABLE_FUSED_EXPERTS_ALLGATHER_EP"]) &&
    isMla(state) &&
    state.model.num_experts === 256
  )
    return "ALLGATHER_EP";
  return graph && devices >= 16 ? "MC2" : "ALLTOALL";
}

export const torchairEngine: Engine<TorchairState> = {
  State: TorchairState,

  facts(state, common) {
    const { tokens_per_request, max_num_seqs, max_num_batched_tokens: budget } = state;
    const fullest = (state.unaligned_slots || max_num_seqs) * tokens_per_request;
    const aligns = alignsSizes(state);
    const forced = aligns ? align(state, fullest) : fullest;
    if (common.drafter) common.drafter.exchanges_for_experts = true;
    return {
      ...common,
      max_decodes: decodesWithinBudget(
        state,
        Math.max(max_num_seqs, state.admits_decode_max ? state.decode_max_num_seqs : 0),
      ),
      variants: 1,
      ranks_compare_ladders: state.mode === "TORCHAIR",
      ...(!state.options[ENABLED] &&
        !state.enforce_eager && { unplanned: "TorchAir is off, and this release's ACL graphs are not modelled" }),
      ladder_rules: {
        path: BATCH_SIZES,
        unit: "requests",
        // Aligned sizes can pass the request slots, and would be dropped if they were asked for.
        final_form_from: "align-to-tp",
        multiple: aligns ? leastCommonMultiple(tokens_per_request, state.tensor_parallel_size) : tokens_per_request,
        max_size: Math.min(fullest, budget),
        forced: forced <= budget ? [forced] : [],
        fixed: hasOneFixedSize(state),
      },
      ...(isMoe(state) && {
        moe: {
          fitting: torchairMoeComm(state, true),

          hierarchy: false,
          fused_level: 0,
        },
      }),
    };
  },

  effective({ state, changed_by }) {
    if (changed_by.ladder === undefined) return {};
    return {
      [BATCH_SIZES]: {
        value: state.ladder.map((size) => Math.ceil(size / state.tokens_per_request)),
        rule: changed_by.ladder,
      },
    };
  },

  report: ({ ladder, max_num_reqs, mc2_tokens_capacity, flags, startup_minutes }) => ({
    ladder_raw: ladder,
    max_num_reqs,
    mc2_tokens_capacity,
    flags,
    startup_minutes,
  }),
};
