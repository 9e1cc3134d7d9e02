import { deviceFacts, isAmd, isBlackwell, isHopper, isRtxBlackwell } from "../../../devices/index.ts";
import { connectorsOf, decodeContextSize } from "../../core/state.ts";
import type { AttentionSupport } from "../../core/types.ts";
import { BACKENDS_0_23, BATCH, type Backend, type BackendTable, hasWideHeads, SINGLE } from "./backends.ts";
import { dataType, flashVersion, isBatchInvariant, type Layers, layerFlashVersion, usesAiter } from "./layers.ts";

type Test = (layers: Layers) => boolean;

const PLAIN = ["auto", "float16", "bfloat16"];
const UP_TO_FP8 = [...PLAIN, "fp8", "fp8_e4m3"];
const ANY_FP8 = [...UP_TO_FP8, "fp8_e5m2"];
const SERVE_FLOAT32 = ["TRITON_ATTN", "FLEX_ATTENTION", "ROCM_ATTN"];
const BATCH_INVARIANT = ["FLASH_ATTN", "TRITON_ATTN", "FLEX_ATTENTION", "FLASH_ATTN_MLA", "TRITON_MLA"];

const caches =
  (types: readonly string[]): Test =>
  ({ cache }) =>
    types.includes(cache);
const hopper: Test = ({ device }) => isHopper(device);
const blackwell: Test = ({ device }) => isBlackwell(device);
const amd: Test = ({ device }) => isAmd(device);
const fromAmpere: Test = ({ device }) => deviceFacts(device).capability >= 8;
const bfloat16: Test = ({ state }) => ["auto", "bfloat16"].includes(dataType(state));
const plainDecoder: Test = ({ role, prefix }) => role === "decoder" && !prefix;
const plainCausal: Test = (layers) => plainDecoder(layers) && layers.causal && !layers.sinks && !layers.window;
const noConnector: Test = ({ state }) => connectorsOf(state).length === 0 && !state.options.kv_offloading_size;

export function allowsTrtllm({ state }: Layers): boolean {
  return state.options["attention_config.use_trtllm_attention"] !== false && !isBatchInvariant(state);
}

function row(
  kind: Layers["kind"],
  unit: number,
  support: AttentionSupport | Backend["support"],
  ...needs: Test[]
): Backend {
  return {
    kind,
    unit,
    support: typeof support === "string" ? () => support : support,
    valid: (layers) => needs.every((holds) => holds(layers)),
  };
}

interface Differences {
  flashTakesFp8: Test;
  /** FlashInfer has TRT-LLM kernels on 12.x too. */
  trtllmOnRtx: boolean;
}

function backendsOf({ flashTakesFp8, trtllmOnRtx }: Differences): Record<string, Backend> {
  const trtllm: Test = (layers) =>
    allowsTrtllm(layers) && (blackwell(layers) || (trtllmOnRtx && isRtxBlackwell(layers.device)));
  const trtllmDecodes: Test = (layers) =>
    trtllm(layers) && (blackwell(layers) || decodeContextSize(layers.state) === 1);
  // biome-ignore format: a table reads best with a row a backend
  return {
    FLASH_ATTN: row("gqa", 16, (layers) => (flashVersion(layers) === 3 ? "ALWAYS" : BATCH), fromAmpere,
      (layers) => caches(flashTakesFp8(layers) ? UP_TO_FP8 : PLAIN)(layers),
      (layers) => layers.head <= (hopper(layers) || blackwell(layers) ? 512 : 256),
      (layers) => (!layers.sinks || flashVersion(layers) > 2) && (!layers.prefix || layerFlashVersion(layers) === 4)),
    FLASHINFER: row("gqa", 16, (layers) => (trtllmDecodes(layers) ? BATCH : SINGLE), fromAmpere, plainDecoder,
      (layers) => caches(blackwell(layers) ? [...ANY_FP8, "nvfp4"] : ANY_FP8)(layers),
      (layers) => [64, 128, 256, 512].includes(layers.head) && (!layers.sinks || trtllm(layers))),
    TRITON_ATTN: row("gqa", 16, "ALWAYS", ({ cache }) => ANY_FP8.includes(cache) || cache.endsWith("_per_token_head")),
    FLEX_ATTENTION: row("gqa", 16, "ALWAYS", caches(PLAIN), ({ sinks, role }) => !sinks && role !== "cross"),
    TURBOQUANT: row("gqa", 16, BATCH, plainCausal, ({ cache }) => cache.startsWith("turboquant_")),
    HPC_ATTN: { ...row("gqa", 64, ({ state }) => (state.draft_tokens > 0 ? BATCH : SINGLE), plainCausal, caches(["auto", "bfloat16", "fp8_e4m3"]),
      ({ device, head }) => deviceFacts(device).capability >= 9 && head === 128), fromSource: () => true },
    ROCM_ATTN: row("gqa", 16, "ALWAYS", amd, caches(ANY_FP8), noConnector, ({ head, sinks, role }) => head <= 256 && !sinks && role !== "cross"),
    ROCM_AITER_FA: row("gqa", 16, BATCH, amd, caches(ANY_FP8), plainDecoder, ({ head }) => [64, 128, 256].includes(head)),
    ROCM_AITER_UNIFIED_ATTN: row("gqa", 16, "ALWAYS", amd, caches(ANY_FP8), noConnector, ({ causal, role }) => causal || role !== "decoder"),
    FLASH_ATTN_MLA: row("mla", 16, BATCH, hopper, caches(PLAIN)),
    FLASHMLA: row("mla", 64, BATCH, hopper, caches(UP_TO_FP8)),
    FLASHINFER_MLA: row("mla", 32, BATCH, blackwell, caches(UP_TO_FP8)),
    TOKENSPEED_MLA: row("mla", 32, BATCH, blackwell, caches(["fp8", "fp8_e4m3"]), (layers) => !hasWideHeads(layers)),
    CUTLASS_MLA: row("mla", 128, SINGLE, blackwell, caches(UP_TO_FP8)),
    TRITON_MLA: row("mla", 16, SINGLE, caches(UP_TO_FP8)),
    ROCM_AITER_MLA: row("mla", 1, BATCH, amd, caches(ANY_FP8)),
    ROCM_AITER_TRITON_MLA: row("mla", 1, BATCH, amd, caches(ANY_FP8)),
    FLASH_ATTN_MLA_SPARSE: row("sparse-mla", 64, BATCH, hopper, caches(PLAIN), ({ state }) => decodeContextSize(state) === 1),
    FLASHMLA_SPARSE: row("sparse-mla", 64, BATCH, bfloat16, caches(["auto", "bfloat16", "fp8", "fp8_ds_mla"]), (layers) => hopper(layers) || blackwell(layers)),
    FLASHINFER_MLA_SPARSE: row("sparse-mla", 32, BATCH, blackwell, caches(UP_TO_FP8)),
    FLASHINFER_MLA_SPARSE_SM120: row("sparse-mla", 64, BATCH, bfloat16, caches(["auto", "fp8", "fp8_e4m3", "fp8_ds_mla"]), ({ device }) => isRtxBlackwell(device)),
    ROCM_AITER_MLA_SPARSE: row("sparse-mla", 1, BATCH, amd, caches(UP_TO_FP8)),
  };
}

/** The query heads on one device. */
export function headsPerDevice({ model, tensor_parallel_size }: Layers["state"]): number | undefined {
  return model.num_attention_heads && model.num_attention_heads / tensor_parallel_size;
}

function orderOnAmd({ state }: Layers): string[] {
  return [
    ...(state.model.kind === "encoder-decoder" ? [] : ["ROCM_ATTN"]),
    ...(usesAiter(state, "MHA") ? ["ROCM_AITER_FA"] : []),
    ...["ROCM_AITER_UNIFIED_ATTN", "TRITON_ATTN", "TURBOQUANT"],
    ...(usesAiter(state, "MLA") ? ["ROCM_AITER_MLA"] : []),
    ...["TRITON_MLA", "ROCM_AITER_MLA_SPARSE"],
  ];
}

function orderOnNvidia(layers: Layers): string[] {
  const prefersFlashInferSparse = layers.fp8 || (headsPerDevice(layers.state) ?? Infinity) <= 16;
  return [
    ...(blackwell(layers) && layers.causal ? ["FLASHINFER"] : []),
    ...["FLASH_ATTN", "FLASHINFER", "TRITON_ATTN", "FLEX_ATTENTION", "TURBOQUANT"],
    ...["FLASH_ATTN_MLA", "FLASHMLA", "FLASHINFER_MLA", "TOKENSPEED_MLA", "CUTLASS_MLA", "TRITON_MLA"],
    "FLASH_ATTN_MLA_SPARSE",
    ...(prefersFlashInferSparse ? ["FLASHINFER_MLA_SPARSE"] : []),
    ...["FLASHMLA_SPARSE", "FLASHINFER_MLA_SPARSE", "FLASHINFER_MLA_SPARSE_SM120"],
  ];
}

function tableOf(differences: Differences): BackendTable {
  const guarded = Object.entries(backendsOf(differences)).map(([name, backend]): [string, Backend] => {
    const valid: Test = (layers) =>
      backend.valid(layers) &&
      (layers.state.options.block_size ?? 0) % (backend.unit ?? 1) === 0 &&
      (dataType(layers.state) !== "float32" || SERVE_FLOAT32.includes(name)) &&
      (!isBatchInvariant(layers.state) || BATCH_INVARIANT.includes(name));
    return [name, { ...backend, valid }];
  });
  return {
    backends: Object.fromEntries(guarded),
    order: (layers) => (amd(layers) ? orderOnAmd(layers) : orderOnNvidia(layers)),
    otherLayers: BACKENDS_0_23.otherLayers,
  };
}

export const BACKENDS_0_26: BackendTable = tableOf({
  flashTakesFp8: (layers) => flashVersion(layers) === 3,
  trtllmOnRtx: false,
});

export const BACKENDS_2F41C89: BackendTable = tableOf({
  flashTakesFp8: (layers) =>
    [flashVersion(layers), layerFlashVersion(layers)].every((version) => version === (hopper(layers) ? 3 : 4)),
  trtllmOnRtx: true,
});

/** Whether any release's table has it. Others are not modelled. */
export function isKnownBackend(name: string): boolean {
  return Object.hasOwn(BACKENDS_2F41C89.backends, name) || name.endsWith("_DSV4");
}
