import { traitsOf } from "../../../deployment/model.ts";
import { deviceFacts, isAmd, isBlackwell, isHopper, platformOfDevice } from "../../../devices/index.ts";
import { decodeContextSize, isDeepseekV4, isMiniMaxM3, isMla } from "../../common/traits.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Rule, restingOn } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { drafterAssumption } from "./attention.ts";
import { allowsTrtllm, backendsInUse, blockSizeOf, dataType, headsPerDevice, targetLayers } from "./layers.ts";
import { alignedBlock } from "./model-kinds.ts";

const BACKENDS = "vllm/v1/attention/backends";
const cacheOf = ({ options }: CaptureState): string => options.kv_cache_dtype ?? "auto";

export const dataTypes: Rule<CaptureState> = check("data-types", "vllm/platforms/cuda.py", (state) => {
  if (cacheOf(state) === "nvfp4" && isMla(state))
    return fail("kv-type-unsupported", "MLA cannot use an nvfp4 KV cache.");
  if (dataType(state) !== "bfloat16" || isAmd(state.device) || deviceFacts(state.device).capability >= 8)
    return undefined;
  return fail("dtype-unsupported", `${state.device} has no bfloat16.`, "source");
});

/** `backends` matches those that refuse. */
export const tritonFp8 = (backends: RegExp): Rule<CaptureState> =>
  check("triton-fp8", `${BACKENDS}/triton_attn.py`, (state) => {
    const { attention_backend = "", other_backends = [], device } = state;
    const [{ cache }] = targetLayers(state);
    const backend = [attention_backend, ...other_backends].find((name) => backends.test(name));
    const needed = cache.startsWith("fp8") ? 8.9 : cache === "bfloat16" ? 8 : 0;
    if (!backend || isAmd(device) || deviceFacts(device).capability >= needed) return undefined;
    return fail(
      "triton-fp8-unsupported",
      `${backend} cannot use a KV cache of type ${cache} on ${device}, and the engine does not try another backend.`,
    );
  });

export const flashinferWindow: Rule<CaptureState> = check("flashinfer-window", `${BACKENDS}/flashinfer.py`, (state) =>
  state.attention_backend === "FLASHINFER" && isHopper(state.device) && traitsOf(state.model).sliding_window
    ? fail(
        "flashinfer-window",
        `Some of this model's layers use a sliding window, which FLASHINFER refuses on ${state.device}.`,
      )
    : undefined,
);

export const aiterMlaHeads: Rule<CaptureState> = check(
  "aiter-mla-heads",
  `${BACKENDS}/mla/rocm_aiter_mla.py`,
  (state) => {
    const heads = headsPerDevice(state) ?? 16;
    if (!/^ROCM_AITER.*MLA/.test(state.attention_backend ?? "") || heads % 16 === 0 || 16 % heads === 0)
      return undefined;
    return fail(
      "aiter-mla-heads",
      `${state.attention_backend} needs a multiple or a divisor of 16 heads on each device, and has ${heads}.`,
    );
  },
);

export function dcpBackend({ sparseTakesFp8 = false, aiterMlaCan = false } = {}): Rule<CaptureState> {
  return check("dcp-backend", "vllm/v1/worker/cp_utils.py", (state) => {
    const { attention_backend: backend = "" } = state;
    const isAllowed =
      (sparseTakesFp8 && backend === "FLASHMLA_SPARSE" && cacheOf(state).startsWith("fp8")) ||
      (aiterMlaCan && backend === "ROCM_AITER_MLA");
    const lacksIt = /^(?:TRITON_ATTN|FLEX_ATTENTION|TURBOQUANT|ROCM_.*|.*_SM120|FLASHMLA_SPARSE)$/.test(backend);
    if (decodeContextSize(state) === 1 || !lacksIt || isAllowed) return undefined;
    return fail("dcp-backend", `${backend} does not support decode context parallelism.`);
  });
}

/** The size of which this model's blocks must be a multiple. */
export function neededBlock(state: Pick<CaptureState, "model" | "device">): number {
  if (platformOfDevice(state.device) === "ascend") return 128;
  if (state.model.architecture.startsWith("DeepseekV4")) return 256;
  if (state.model.architecture.startsWith("MiniMaxM3")) return 128;
  return state.model.attention === "sparse-mla" && !isAmd(state.device) ? 64 : 1;
}

export const flexBlocks: Rule<CaptureState> = check("flex-blocks", `${BACKENDS}/flex_attention.py`, (state) => {
  const block =
    state.model.attention === "hybrid" && state.attention_backend === "FLEX_ATTENTION" && alignedBlock(state);
  if (!block || Number.isInteger(Math.log2(block))) return undefined;
  return fail(
    "block-size-unsupported",
    `FLEX_ATTENTION needs cache blocks of a power of two, and this hybrid model's have ${block} tokens.`,
  );
});

/** `adapts`: a block size that is not given becomes the one that the model needs. */
export function blockSize({ exactForDeepseekV4 = false, adapts = false }): Rule<CaptureState> {
  return check("block-size", "vllm/platforms/interface.py", (state) => {
    const needed = neededBlock(state);
    const block = adapts ? (state.options.block_size ?? needed) : blockSizeOf(state);

    if (exactForDeepseekV4 && isDeepseekV4(state) ? block !== needed : block % needed !== 0)
      return fail(
        "block-size-unsupported",
        `This model needs cache blocks of ${needed} tokens, and they have ${block}.`,
      );
    const hasTrtllm = isBlackwell(state.device) && allowsTrtllm(targetLayers(state)[0]);
    const unfit = backendsInUse(state).find(
      (name) => name === "ROCM_AITER_FA" || (name === "FLASHINFER" && !hasTrtllm),
    );
    if (!isMiniMaxM3(state) || unfit === undefined) return undefined;
    const failure = fail(
      "block-size-unsupported",
      `${unfit} cannot use the blocks of ${needed} tokens that this model needs.`,
    );
    return unfit === state.attention_backend ? failure : restingOn(drafterAssumption(state), failure);
  });
}

export const drafterBlockUnit: Rule<CaptureState> = check("drafter-blocks", "vllm/v1/worker/utils.py", (state) => {
  const pair = backendsInUse(state).join(" and ");
  const fits = blockSizeOf(state) % (state.drafter_block_unit ?? 1) === 0 && pair !== "CUTLASS_MLA and FLASHINFER_MLA";
  if (fits || !isMla(state)) return undefined;
  const message = `Target and drafter get ${pair}, which share no cache block size.`;
  return restingOn(drafterAssumption(state), fail("drafter-block-size", message));
});

export const m3RocmCapture: Rule<CaptureState> = check("m3-rocm-capture", `${BACKENDS}/rocm_attn.py`, (state) =>
  isMiniMaxM3(state) && hasFull(state.mode) && /^ROCM_(?:AITER_UNIFIED_)?ATTN$/.test(state.attention_backend ?? "")
    ? fail("m3-rocm-capture", `MiniMax M3 fails an assertion while ${state.attention_backend} captures a full graph.`)
    : undefined,
);
