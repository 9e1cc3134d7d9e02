import { isEagle } from "../../../deployment/speculation.ts";
import { roundUp, top } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { deviceCount, isConsumer, isMoe, pipelineSize } from "../../common/traits.ts";
import { isDual } from "../../core/modes.ts";
import { check, fail, noticeIf, type Rule } from "../../core/rule.ts";
import type { MoeComm } from "../../core/types.ts";
import { type AclState, moeComm } from "../state.ts";
import { UTILS } from "./switches.ts";

const FORWARD_CONTEXT = "vllm_ascend/ascend_forward_context.py";
const W8A8 = "w8a8_dynamic";

/** The fullest decode batch, as the engine bounds it where there is no ladder. */
export function eagerPeak(state: AclState): number {
  return Math.min(fullDecodeTokens(state), 512);
}

/** `tokens` gives what the capacity must hold, and `deviceLimit` the most that one device takes. */
export function mc2Capacity(tokens: (state: AclState) => number, deviceLimit = Infinity): Rule<AclState> {
  return {
    id: "mc2-capacity",
    file: FORWARD_CONTEXT,
    summary: (state) =>
      `MC2, the fast way to reach experts, is sized for steps of up to ${state.mc2_tokens_capacity} tokens.${isMoe(state) ? "" : " A dense model never uses it."}`,
    apply(state) {
      const shards = state.tensor_parallel_size;
      return { mc2_tokens_capacity: Math.min(roundUp(tokens(state), shards), deviceLimit * shards) };
    },
  };
}

interface MoeChoice {
  /** A2 uses MC2 only with at most this many experts a device. */
  expertsADevice?: number;
  fusedNeedsW8a8?: boolean;
  /** A5 gathers a large batch where there are no more devices than experts a token. */
  a5Gathers?: boolean;
  loraUsesAllToAll?: boolean;
  /** A2 gathers for a model with more experts than this. */
  mostExperts?: number;
}

function moeMethods(
  state: AclState,
  { expertsADevice = Infinity, fusedNeedsW8a8, a5Gathers, loraUsesAllToAll, mostExperts = Infinity }: MoeChoice,
): [MoeComm, MoeComm] {
  const { device, model, method, fused_level } = state;
  const devices = deviceCount(state);
  if (!state.expert_parallel || devices === 1 || device === "310P") return ["ALLGATHER", "ALLGATHER"];
  if (loraUsesAllToAll && state.options.enable_lora) return ["ALLTOALL", "ALLTOALL"];
  // Kimi K3's config spells the key otherwise, so the engine misses it.
  const routed = model.architecture.startsWith("KimiK3") ? 1 : (model.num_experts_per_tok ?? 1);
  if (device === "A2")
    return [
      devices >= 16 && model.num_experts <= mostExperts && Math.floor(model.num_experts / devices) <= expertsADevice
        ? "MC2"
        : "ALLGATHER",
      "ALLGATHER",
    ];
  if (device === "A5") return ["MC2", a5Gathers && devices * pipelineSize(state) <= routed ? "ALLGATHER" : "ALLTOALL"];
  const isW8a8 = (model.moe_quantize ?? model.quantize) === W8A8;
  if (fused_level === 1 && devices <= 32 && (isW8a8 || !fusedNeedsW8a8)) return ["FUSED_MC2", "FUSED_MC2"];
  const drafterAllows =
    method === undefined || method === "ngram" || isEagle(state) || (method === "mtp" && model.mtp_quantize === W8A8);
  return [fused_level === 2 && isW8a8 && drafterAllows ? "FUSED_MC2" : "MC2", "ALLTOALL"];
}

export function moeCommChoice(choice: MoeChoice): Rule<AclState> {
  return check("moe-comm", FORWARD_CONTEXT, (state) =>
    isMoe(state) ? { moe_methods: moeMethods(state, choice) } : undefined,
  );
}

export function usesMc2(state: AclState, tokens: number): boolean {
  return moeComm(state, tokens)?.endsWith("MC2") ?? false;
}

/** The largest decode step that the engine expects, given the ladder that it looks at. */
export function decodePeak(state: AclState, ladder: readonly number[]): number {
  return ladder.length === 0
    ? eagerPeak(state)
    : Math.max(top(ladder), Math.min(state.max_num_batched_tokens, fullDecodeTokens(state)));
}

/** Decode nodes whose every step uses MC2 need not agree on a size. */
export function dpSkip(
  peakOf: (state: AclState) => number,
  { denseSkips = false, dualModeNeedsRecompute = false } = {},
): Rule<AclState> {
  return check("dp-skip", UTILS, (state) => {
    if (!state.coupled) return undefined;
    if (!isMoe(state)) return { exchanges: !denseSkips };
    if (state.hierarchy || !isConsumer(state)) return undefined;
    const peak = peakOf(state);
    const alwaysUsesMc2 = usesMc2(state, peak) && usesMc2(state, state.max_num_batched_tokens);
    if (alwaysUsesMc2 && !state.recompute && dualModeNeedsRecompute && isDual(state.mode)) {
      const message = `Every step uses MC2, but in ${state.mode} this release skips the ranks' exchange only with the recompute scheduler. So every step syncs, and pads all ranks to the largest.`;
      return { notices: [{ code: "dp-skip-lost", message }] };
    }
    if (alwaysUsesMc2 || (usesMc2(state, peak) && state.recompute)) return { exchanges: false };
    const message = (): string =>
      `The recompute scheduler would let the ranks skip their exchange, but a full decode batch of ${peak} tokens is above the MC2 capacity of ${state.mc2_tokens_capacity}. So every step syncs, and pads all ranks to the largest.`;
    return { notices: noticeIf(state.recompute && usesMc2(state, 1), "dp-skip-lost", message) };
  });
}

function spreadsExperts(state: AclState): boolean {
  return isMoe(state) && state.expert_parallel && deviceCount(state) > 1;
}

export const noExpertParallelOn310p: Rule<AclState> = {
  ...check("310p-no-ep", "vllm_ascend/_310p/fused_moe/fused_moe.py", (state) =>
    state.device === "310P" && spreadsExperts(state)
      ? fail("310p-unsupported", "310P does not support expert parallelism.")
      : undefined,
  ),
  certainty: "source",
};

export const expertParallelDevice: Rule<AclState> = check("ep-device", FORWARD_CONTEXT, (state) =>
  spreadsExperts(state) && (state.device === "A5" || state.device === "310P")
    ? fail(
        "ep-unsupported-device",
        `This release has no expert parallelism on ${state.device}. It finds that out after the weights have loaded.`,
      )
    : undefined,
);
