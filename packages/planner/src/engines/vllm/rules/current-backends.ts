import { deviceFacts, isAmd, isBlackwell, isHopper, isRtxBlackwell } from "../../../devices/index.ts";
import { backendArgument, connectorsOf, decodeContextSize } from "../../common/traits.ts";
import type { AttentionSupport } from "../../core/types.ts";
import type { CaptureState } from "../state.ts";
import { type BackendTraits, backendTraitsOf } from "./backend-traits.ts";
import {
  BACKENDS_0_18,
  BATCH,
  type Backend,
  type BackendChoice,
  type BackendTable,
  hasWideHeads,
  SINGLE,
} from "./backends.ts";
import { deepseekV4 } from "./deepseek-v4.ts";
import {
  allowsTrtllm,
  dataType,
  flashVersion,
  headsPerDevice,
  isBatchInvariant,
  type Layers,
  layerFlashVersion,
  usesAiter,
} from "./layers.ts";

type Test = (layers: Layers) => boolean | undefined;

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

function backendsOf(has: BackendTraits): Record<string, Backend> {
  const onXqa: Test = (layers) =>
    (has.xqaOnRtx && isRtxBlackwell(layers.device)) || (has.xqaOnHopper && hopper(layers));
  const fitsCausality: Test = ({ causal, role }) => causal || role !== "decoder" || has.nonCausalEverywhere;
  const trtllm: Test = (layers) => allowsTrtllm(layers) && (blackwell(layers) || onXqa(layers));
  const flashInferBatches: Test = (layers) => {
    if (decodeContextSize(layers.state) > 1 && (has.xqaOnHopper || !blackwell(layers))) return false;
    if (has.flashInferBatchBelowHopper && deviceFacts(layers.device).capability < 9) return true;
    return trtllm(layers) && !(has.xqaOnHopper && onXqa(layers) && layers.head > 256);
  };
  const flashTakesFp8: Test = (layers) => {
    const version = layerFlashVersion(layers, has);
    if (!hopper(layers)) return has.flashFp8OnBlackwell && version === 4;
    return (
      version === 3 ||
      (version === 4 && (layers.head === 512 ? has.flashFourFp8OnHopper : has.flashFourFp8ForNarrowHeads))
    );
  };
  const flashServesAll: Test = (layers) =>
    flashVersion(layers, has) === 3 || (has.flashFourAlways && flashVersion(layers, has) === 4);
  const flash = row(
    "gqa",
    16,
    (layers) => (flashServesAll(layers) ? "ALWAYS" : BATCH),
    fromAmpere,
    (layers) => !amd(layers),
    (layers) => caches(flashTakesFp8(layers) ? UP_TO_FP8 : PLAIN)(layers),
    (layers) => layers.head <= (hopper(layers) || blackwell(layers) ? 512 : 256),
    (layers) =>
      !layers.sinks ||
      flashVersion(layers, has) === 3 ||
      (has.flashSinksOnBlackwell && flashVersion(layers, has) === 4),
    (layers) =>
      !layers.prefix ||
      (has.flashTakesPrefix && layerFlashVersion(layers, has) === 4 && !(hopper(layers) && layers.fp8)),
  );
  const flashInferTakesPrefix: Test = (layers) =>
    has.flashInferTakesPrefix && (!blackwell(layers) || backendArgument(layers.state.options) !== undefined);
  const rocmFitsPrefix: Test = ({ prefix }) => !prefix || has.rocmTakesPrefix;
  const flashInfer = row(
    "gqa",
    16,
    (layers) => (flashInferBatches(layers) ? BATCH : SINGLE),
    fitsCausality,
    (layers) => !amd(layers) && (has.flashInferOnTuring || fromAmpere(layers)),
    (layers) => layers.role === "decoder" && (!layers.prefix || flashInferTakesPrefix(layers)),
    (layers) => caches(blackwell(layers) ? [...ANY_FP8, "nvfp4"] : ANY_FP8)(layers),
    (layers) => [64, 128, 256, 512].includes(layers.head) && (!layers.sinks || trtllm(layers)),
  );
  /** Triton for the steps with a multimodal item, and a faster backend for the others. */
  const composite = (unit: number, causal: Backend, ...needs: Test[]): Backend =>
    row(
      "gqa",
      unit,
      SINGLE,
      ({ head }) => head === 256 || head === 512,
      (layers) => causal.valid({ ...layers, prefix: false }),
      ...needs,
    );
  // biome-ignore format: a table reads best with a row a backend
  return {
    FLASH_ATTN: flash,
    FLASHINFER: flashInfer,
    TRITON_FLASH_ATTN: composite(16, flash, hopper, (layers) =>
      layers.fp8 ? has.compositesTakeFp8 && (layers.state.options.block_size ?? 0) % 64 === 0 : has.compositesOnFlashThree || layerFlashVersion(layers, has) === 4),
    TRITON_FLASHINFER: composite(64, flashInfer, blackwell),
    TRITON_ATTN: row("gqa", 16, "ALWAYS", fitsCausality, ({ cache }) => ANY_FP8.includes(cache) || cache.endsWith("_per_token_head")),
    FLEX_ATTENTION: row("gqa", 16, has.flexAlways ? "ALWAYS" : "NEVER", caches(PLAIN), ({ sinks, role }) => !sinks && role !== "cross"),
    TURBOQUANT: row("gqa", 16, BATCH, plainCausal, ({ cache }) => cache.startsWith("turboquant_")),
    HPC_ATTN: { ...row("gqa", 64, ({ state }) => (state.draft_tokens > 0 ? BATCH : SINGLE), plainCausal, caches(["auto", "bfloat16", "fp8_e4m3"]),
      ({ device, head }) => deviceFacts(device).capability >= 9 && head === 128), fromSource: () => true },
    ROCM_ATTN: row("gqa", 16, "ALWAYS", amd, rocmFitsPrefix, caches(ANY_FP8), (layers) => !has.rocmAvoidsConnectors || noConnector(layers), ({ head, sinks, role }) => head <= 256 && !sinks && role !== "cross"),
    ROCM_AITER_FA: row("gqa", 16, BATCH, amd, caches(ANY_FP8), plainDecoder, ({ head, sinks }) => [64, 128, 256].includes(head) && (!sinks || has.aiterFlashTakesSinks)),
    ROCM_AITER_UNIFIED_ATTN: row("gqa", 16, "ALWAYS", amd, rocmFitsPrefix, caches(ANY_FP8), noConnector, ({ causal, role }) => causal || role !== "decoder"),
    FLASH_ATTN_MLA: row("mla", 16, BATCH, hopper, caches(PLAIN)),
    FLASHMLA: row("mla", 64, BATCH, hopper, caches(UP_TO_FP8)),
    FLASHINFER_MLA: row("mla", 32, has.flashInferMlaAlways ? "ALWAYS" : BATCH, blackwell, caches(UP_TO_FP8)),
    TOKENSPEED_MLA: row("mla", 32, BATCH, blackwell, caches(["fp8", "fp8_e4m3"]), (layers) => !hasWideHeads(layers)),
    CUTLASS_MLA: row("mla", 128, SINGLE, blackwell, caches(UP_TO_FP8)),
    TRITON_MLA: row("mla", 16, has.tritonMlaNever ? "NEVER" : has.tritonMlaSingle ? SINGLE : BATCH, caches(UP_TO_FP8)),
    ROCM_AITER_MLA: row("mla", 1, BATCH, amd, caches(ANY_FP8)),
    ROCM_AITER_TRITON_MLA: row("mla", 1, BATCH, amd, caches(ANY_FP8)),
    FLASH_ATTN_MLA_SPARSE: row("sparse-mla", 64, BATCH, hopper, caches(PLAIN), ({ state }) => decodeContextSize(state) === 1),
    FLASH_ATTN_MLA_SPARSE_FA4: row("sparse-mla", 64, BATCH, blackwell, bfloat16, caches(["auto", "bfloat16"]), ({ state }) => [8, 16, 32, 64, 128].includes(headsPerDevice(state) ?? 0)),
    FLASHMLA_SPARSE: row("sparse-mla", 64, BATCH, bfloat16, caches(["auto", "bfloat16", "fp8", "fp8_ds_mla"]), (layers) => hopper(layers) || blackwell(layers)),
    FLASHINFER_MLA_SPARSE: row("sparse-mla", 32, has.flashInferSparseAlways ? "ALWAYS" : BATCH, blackwell, caches(UP_TO_FP8)),
    FLASHINFER_MLA_SPARSE_SM120: row("sparse-mla", 64, BATCH, bfloat16, caches(["auto", "fp8", "fp8_e4m3", "fp8_ds_mla"]), ({ device }) => isRtxBlackwell(device)),
    ROCM_AITER_MLA_SPARSE: row("sparse-mla", 1, has.aiterSparseSingle ? SINGLE : BATCH, amd, caches(UP_TO_FP8)),
  };
}

function orderOnAmd({ state }: Layers, has: BackendTraits): string[] {
  return [
    ...(state.model.kind === "encoder-decoder" && !has.rocmServesEncoderDecoder ? [] : ["ROCM_ATTN"]),
    ...(usesAiter(state, "MHA") ? ["ROCM_AITER_FA"] : []),
    ...["ROCM_AITER_UNIFIED_ATTN", "TRITON_ATTN", "TURBOQUANT"],
    ...(usesAiter(state, "MLA") ? ["ROCM_AITER_MLA"] : []),
    ...["TRITON_MLA", "ROCM_AITER_MLA_SPARSE"],
  ];
}

function orderOnNvidia(layers: Layers, has: BackendTraits): string[] {
  const prefersFlashInferSparse = layers.fp8 || (headsPerDevice(layers.state) ?? Infinity) <= 16;
  return [
    ...(layers.prefix ? ["TRITON_FLASH_ATTN", "TRITON_FLASHINFER"] : []),
    ...(blackwell(layers) && (layers.causal || !has.nonCausalPrefersFlash) ? ["FLASHINFER"] : []),
    ...["FLASH_ATTN", "FLASHINFER", "TRITON_ATTN", "FLEX_ATTENTION", "TURBOQUANT"],
    ...["FLASH_ATTN_MLA", "FLASHMLA", "FLASHINFER_MLA", "TOKENSPEED_MLA", "CUTLASS_MLA", "TRITON_MLA"],
    "FLASH_ATTN_MLA_SPARSE",
    ...(prefersFlashInferSparse ? ["FLASH_ATTN_MLA_SPARSE_FA4", "FLASHINFER_MLA_SPARSE"] : []),
    ...["FLASHMLA_SPARSE", "FLASHINFER_MLA_SPARSE", "FLASHINFER_MLA_SPARSE_SM120"],
  ];
}

/** With more draft tokens than its kernel takes, the indexer flattens a batch, and then serves any. */
function indexerSupport({ device, tokens_per_request: width }: CaptureState, has: BackendTraits): AttentionSupport {
  const isNative = width <= 2 || (width === 4 && isHopper(device));
  return (has.indexerAlwaysOnBlackwell && isBlackwell(device)) || (has.indexerFlattens && !isNative) ? "ALWAYS" : BATCH;
}

export function currentBackends(minor: number): BackendChoice {
  const has = backendTraitsOf(minor);
  const exists: Record<string, boolean | undefined> = {
    TURBOQUANT: has.turboQuant,
    TOKENSPEED_MLA: has.tokenspeed,
    TRITON_FLASH_ATTN: has.composites,
    TRITON_FLASHINFER: has.composites,
    FLASHINFER_MLA_SPARSE_SM120: has.sparseOnRtx,
    FLASH_ATTN_MLA_SPARSE: has.flashSparse,
    FLASH_ATTN_MLA_SPARSE_FA4: has.flashSparseFour,
  };
  const present = Object.entries(backendsOf(has)).filter(([name]) => exists[name] !== false);
  const guarded = present.map(([name, backend]): [string, Backend] => {
    const valid: Backend["valid"] = (layers) =>
      backend.valid(layers) &&
      (layers.state.options.block_size ?? 0) % (backend.unit ?? 1) === 0 &&
      (dataType(layers.state) !== "float32" || SERVE_FLOAT32.includes(name)) &&
      (!isBatchInvariant(layers.state) || BATCH_INVARIANT.includes(name));
    return [name, { ...backend, valid }];
  });
  const table: BackendTable = {
    backends: Object.fromEntries(guarded),
    order: (layers) => (amd(layers) ? orderOnAmd : orderOnNvidia)(layers, has),
    indexer: (state) => indexerSupport(state, has),
    stateLayers: BACKENDS_0_18.stateLayers,
  };
  return { table, has, own: deepseekV4(has) };
}

const NAMES = Object.keys(backendsOf({}));

/** Whether any release's table has it. Others are not modelled. */
export function isKnownBackend(name: string): boolean {
  return NAMES.includes(name) || name.endsWith("_DSV4");
}
