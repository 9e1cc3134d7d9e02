import { stateBuilder } from "../../../deployment/index.ts";
import { deviceFacts, isAmd } from "../../../devices/index.ts";
import { ascending, hasRung, nextRung, roundUp } from "../../../sizes.ts";
import { fullDecodeTokens } from "../../common/batch-sizes.ts";
import { hasPiecewise, mixedMode } from "../../core/modes.ts";
import { check, fail, type Rule, sourceIf } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { V2_GRAPHS } from "./capture.ts";
import { usesAiter } from "./layers.ts";
import { tokensIn } from "./mode.ts";
import { compileSizesOf } from "./worker.ts";

/** MiB up to which all-reduce is fused, by compute capability and tensor parallel size. */
export type FusionLimits = Partial<Record<number, Record<number, number>>>;

export const FUSION_LIMITS = { 9: { 2: 64, 4: 2, 8: 0.5 }, 10: { 2: 64, 4: 32, 8: 1 } };
export const FUSION_LIMITS_0_23 = { ...FUSION_LIMITS, 10.3: { 2: 64, 4: 64, 8: 2 } };
export const FUSION_LIMITS_0_26 = {
  ...FUSION_LIMITS,
  10: { ...FUSION_LIMITS[10], 16: 64 },
  10.3: { ...FUSION_LIMITS_0_23[10.3], 16: 64 },
};

const AITER_FUSION_MIB = 64;

interface Fusion {
  limits: FusionLimits;
  /** The fusion is on by default with data parallelism too. */
  withDataParallel: boolean;
}

function fusionLimit(state: CaptureState, { limits, withDataParallel }: Fusion): number | undefined {
  const { options } = state;
  const byDefault = (options.optimization_level ?? 2) >= 2 && (withDataParallel || state.data_parallel_size === 1);
  const withAiter = isAmd(state.device) && usesAiter(state) && state.tensor_parallel_size > 1;
  const mebibytes = withAiter
    ? AITER_FUSION_MIB
    : limits[deviceFacts(state.device).capability]?.[state.tensor_parallel_size];
  return (options["compilation_config.pass_config.fuse_allreduce_rms"] ?? byDefault) && mebibytes
    ? tokensIn(mebibytes, state)
    : undefined;
}

function rangeEnds(state: CaptureState, fusion: Fusion): number[] {
  const { sp_threshold = 0, max_num_batched_tokens: budget } = state;
  const listed = state.options["compilation_config.compile_ranges_endpoints"] ?? [];
  const ends = [
    fusionLimit(state, fusion) ?? 0,
    sp_threshold < budget ? sp_threshold - 1 : 0,
    ...listed.filter((end) => end > 1),
  ];
  return ascending([...ends.filter((end) => end >= 1 && end < budget), budget]);
}

export function warmUpWindow(fusion: Fusion): Rule<CaptureState> {
  return check("warm-up-window", "vllm/v1/worker/gpu_worker.py", (state) => {
    const mode = mixedMode(state.mode);
    if (
      state.compile_mode !== 3 ||
      state.options.kv_cache_memory_bytes !== undefined ||
      mode === "NONE" ||
      state.adapters_only
    )
      return undefined;
    const warmed = ascending([...state.ladder, ...compileSizesOf(state)]);
    let start = 1;
    for (const end of rangeEnds(state, fusion)) {
      const key = nextRung(state.ladder, roundUp(end, state.step_multiple));
      const holdsNoSize = (nextRung(warmed, start) ?? Infinity) > end;
      if (holdsNoSize && key !== undefined && hasRung(state.graphs[mode] ?? [], key)) {
        return fail(
          "capture-outside-window",
          `The compiler has a range of its own for ${start} to ${end} tokens, and no size lies in it. Its warm-up batch is padded to ${key} and tries to capture before that is allowed.`,
          // The recorded cases have a fusion limit on at most 8 devices.
          sourceIf(state.tensor_parallel_size > 8 && [start - 1, end].includes(fusionLimit(state, fusion) ?? -1)),
        );
      }
      start = end + 1;
    }
    return undefined;
  });
}

export const warmUpBudget: Rule<CaptureState> = check("warm-up-budget", "vllm/v1/worker/gpu/warmup.py", (state) => {
  const { tokens_per_request, max_num_batched_tokens: budget } = state;
  if (state.draft_tokens === 0 || budget > tokens_per_request) return undefined;
  return fail(
    "warm-up-budget",
    `The kernel warm-up needs a prompt of ${tokens_per_request + 1} tokens, and the token budget is ${budget}.`,
  );
});

function decodeMetadataRejects(state: CaptureState, size: number): boolean {
  const { model, tokens_per_request } = state;
  const requests = Math.min(size, state.max_num_seqs);
  const longest = Math.floor(size / requests) + (size % requests);
  if (model.attention === "hybrid") {
    return { gdn: size > fullDecodeTokens(state), mamba: longest !== tokens_per_request, linear: false }[
      stateBuilder(model)
    ];
  }
  const longestAllowed: Record<string, number> = {
    FLASH_ATTN_MLA: 512,
    FLASHMLA: 128,
    FLASHINFER_MLA: tokens_per_request,
    CUTLASS_MLA: 1,
    TRITON_MLA: 1,
  };
  return longest > (longestAllowed[state.attention_backend ?? ""] ?? Infinity);
}

export const breakableCapture: Rule<CaptureState> = check("breakable-capture", V2_GRAPHS, (state) => {
  if (!state.breakable || !hasPiecewise(state.mode)) return undefined;
  const size = state.mixed_keys.find((key) => decodeMetadataRejects(state, key));
  if (size === undefined) return undefined;
  return fail(
    "breakable-capture",
    `Breakable piecewise graphs are captured as if every request were decoding, and this model's attention rejects that at size ${size}.`,
  );
});
