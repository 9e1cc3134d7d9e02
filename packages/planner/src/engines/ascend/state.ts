import { prefillContextSize } from "../common/traits.ts";
import type { Engine } from "../core/release.ts";
import type { MoeComm } from "../core/types.ts";
import { CaptureState, captureEngine } from "../vllm/state.ts";

export class AclState extends CaptureState {
  flashcomm = false;
  fused_level = 0;
  hierarchy = false;
  /** The recompute scheduler is in force. */
  recompute = false;
  balance?: boolean;
  /** Prompt chunks are sized by profiling. */
  chunker?: boolean;
  /** The tokens of a cache block, and how a hybrid's state is cached. */
  block?: number;
  cache_mode?: "none" | "align" | "all";
  /** The release requires a driver with the large stream pool. */
  requires_new_driver?: boolean;
  async_scheduling?: boolean;
  size_budget?: number;
  /** The engine thins a piecewise ladder with more rungs than this. */
  max_rungs?: number;
  mc2_tokens_capacity?: number;
  /** Mixtures of experts only: the method for a batch within the MC2 capacity, and for one above it. */
  moe_methods?: [fitting: MoeComm, overflowing: MoeComm];
  /** One full graph of the drafter holds all its passes. */
  merged_passes = false;
}

export function moeComm({ moe_methods, mc2_tokens_capacity = 0 }: AclState, tokens: number): MoeComm | undefined {
  return moe_methods?.[tokens <= mc2_tokens_capacity ? 0 : 1];
}

export const aclEngine: Engine<AclState> = {
  State: AclState,

  facts(state, common) {
    const facts = captureEngine.facts(state, common);
    const { moe_methods, hierarchy, fused_level, max_rungs, merged_passes } = state;
    if (max_rungs !== undefined) facts.ladder_rules.max_count = max_rungs;
    if (moe_methods) facts.moe = { fitting: moe_methods[0], hierarchy, fused_level };
    if (state.device === "310P") facts.padding_can_crash = true;
    if (state.requires_new_driver) facts.requires_new_driver = true;
    if (prefillContextSize(state) > 1) facts.prefill_shards = prefillContextSize(state);
    if (facts.drafter) Object.assign(facts.drafter, { merged_passes, exchanges_for_experts: true });
    return facts;
  },

  effective: (run) => ({
    ...captureEngine.effective(run),
    ...(run.state.async_scheduling !== undefined && {
      async_scheduling: { value: run.state.async_scheduling, rule: "async-scheduling" },
    }),
  }),

  report: ({ size_budget, mc2_tokens_capacity, max_num_seqs }) => ({
    size_budget,
    mc2_tokens_capacity,
    max_num_reqs: max_num_seqs,
  }),
};
