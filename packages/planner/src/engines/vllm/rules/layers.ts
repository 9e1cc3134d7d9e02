import { cachedAttention, traitsOf } from "../../../deployment/model.ts";
import { drafterKind, isBlockDrafter } from "../../../deployment/speculation.ts";
import { type Device, isBlackwell, isHopper } from "../../../devices/index.ts";
import { deviceFacts, platformOfDevice } from "../../../devices/lookup.ts";
import { isDeepseekV4, isGemma4, isOn } from "../../common/traits.ts";
import type { CaptureState } from "../state.ts";
import type { BackendTraits } from "./backend-traits.ts";

/** What decides whether a backend can serve a set of attention layers. */
export interface Layers {
  kind: "gqa" | "mla" | "sparse-mla";
  role: "decoder" | "encoder" | "cross";
  device: Device;
  /** The KV cache type. */
  cache: string;
  fp8: boolean;
  /** Empty for a drafter that is not built like its target. */
  architecture: string;
  head: number;
  sinks: boolean;
  /** A multimodal item's tokens attend both ways. */
  prefix: boolean;
  window: boolean;
  causal: boolean;
  state: CaptureState;
}

export const isBatchInvariant = ({ options }: CaptureState): boolean => isOn(options["env.VLLM_BATCH_INVARIANT"]);

export function usesAiter({ options }: CaptureState, part?: "MHA" | "MLA" | "MOE"): boolean {
  const isSet = (value = "0"): boolean => ["1", "true"].includes(value.toLowerCase());
  return (
    isSet(options["env.VLLM_ROCM_USE_AITER"]) && isSet((part && options[`env.VLLM_ROCM_USE_AITER_${part}`]) ?? "1")
  );
}

export function allowsTrtllm({ state }: Layers): boolean {
  return state.options["attention_config.use_trtllm_attention"] !== false && !isBatchInvariant(state);
}

/** The query heads on one device. */
export function headsPerDevice({ model, tensor_parallel_size }: CaptureState): number | undefined {
  return model.num_attention_heads && model.num_attention_heads / tensor_parallel_size;
}

export function backendsInUse({ attention_backend, drafter_backend }: CaptureState): (string | undefined)[] {
  return [attention_backend, drafter_backend];
}

/** The tokens in a block of the KV cache. */
export function blockSizeOf(state: CaptureState): number {
  const isWide = state.model.attention === "sparse-mla" || state.attention_backend === "ROCM_AITER_UNIFIED_ATTN";
  return state.options.block_size ?? (isDeepseekV4(state) ? 256 : isWide ? 64 : Math.max(16, state.block_unit ?? 1));
}

/** `auto` stands for the checkpoint's own 16-bit type. */
export function dataType({ options: { dtype = "auto" }, model, device }: CaptureState): string {
  // These are unstable in float16, which is all the 16 bits that such a device has.
  if (
    dtype === "auto" &&
    /^Gemma[23]/.test(model.architecture) &&
    deviceFacts(device).capability < 8 &&
    platformOfDevice(device) === "cuda"
  )
    return "float32";
  return { half: "float16", float: "float32" }[dtype] ?? dtype;
}

function withCache(layers: Omit<Layers, "cache" | "fp8">, cache: string): Layers {
  // In Node 20, a spread that gains keys makes a new hidden class each time.
  return Object.assign({}, layers, { cache, fp8: cache.startsWith("fp8") });
}

/** Each kind of attention layer that the model has, the first layer's first. */
export function targetLayers(state: CaptureState, has: BackendTraits = {}): [Layers, ...Layers[]] {
  const { model, device, options } = state;
  const { kind, head_dim, global_head_dim, sinks, sliding_window } = traitsOf(model);
  const given = options.kv_cache_dtype ?? "auto";
  // ModernBERT's layers are never told the cache type.
  const isUnheard =
    model.architecture.startsWith("ModernBert") ||
    (given === "bfloat16" && model.architecture === "DeepseekV32ForCausalLM");
  const prefersFp8 =
    has.glmDefaultsToFp8 && given === "auto" && isBlackwell(device) && model.architecture.startsWith("GlmMoeDsa");
  const cache = isUnheard ? "auto" : prefersFp8 ? "fp8_e4m3" : given;
  const usual = withCache(
    {
      kind: cachedAttention(model),
      role: kind === "encoder" ? "encoder" : "decoder",
      device,
      architecture: model.architecture,
      head: head_dim,
      sinks,
      prefix: state.mm_prefix && !(has.gemma3LosesPrefix && model.architecture.startsWith("Gemma3")),
      window: sliding_window,
      causal: kind !== "encoder" && !(has.dflashTargetIsNonCausal && state.method === "dflash"),
      state,
    },
    cache,
  );
  const prefix = usual.prefix && !has.gemma4PrefixOnlyInWindows;
  const others: Layers[] = [
    ...(global_head_dim === head_dim ? [] : [{ ...usual, head: global_head_dim, window: false, prefix }]),
    ...(kind === "encoder-decoder" ? [{ ...usual, role: "cross" as const, causal: false }] : []),
  ];
  return cache.startsWith("turboquant_") ? [withCache(usual, "auto"), usual, ...others] : [usual, ...others];
}

function isBuiltLikeTarget(state: CaptureState): boolean {
  return state.method === "mtp" || (state.method === "dspark" && isDeepseekV4(state));
}

/** No case has an MLA drafter, so a failure of its backend is as uncertain as that of an unknown one. */
export function isDrafterKindKnown(state: CaptureState): boolean {
  return isBuiltLikeTarget(state) || drafterKind(state) === "gqa";
}

export function drafterLayers(state: CaptureState): Layers[] {
  const target = targetLayers(state);
  const cache = state.options["speculative_config.kv_cache_dtype"] ?? target[0].cache;
  if (isBuiltLikeTarget(state)) {
    const keepsPrefix = !isGemma4(state) || state.runner === "v1";
    return target.map((layers) => withCache({ ...layers, prefix: layers.prefix && keepsPrefix }, cache));
  }
  const kind = drafterKind(state) ?? "gqa";
  const own = { kind, architecture: "", head: 128, sinks: false, window: false, causal: !isBlockDrafter(state) };
  return [withCache({ ...target[0], ...own }, cache)];
}

export function flashVersion({ state, device, fp8 }: Layers, has: BackendTraits): number {
  if (state.options.kv_cache_dtype?.startsWith("turboquant_")) return 2;
  const asksForFour = isGemma4(state) && !has.gemma4AlwaysOnTriton && !(fp8 && has.gemma4FlashThreeWithFp8);
  const newest = isBlackwell(device) || (isHopper(device) && asksForFour) ? 4 : isHopper(device) ? 3 : 2;
  const version = state.options["attention_config.flash_attn_version"] ?? newest;
  return version === 4 && isBatchInvariant(state) ? 2 : version;
}

/** Wide heads move a layer to another version than the rest. */
export function layerFlashVersion(layers: Layers, has: BackendTraits): number {
  const version = flashVersion(layers, has);
  if (version === 3 && layers.head > 256) return isBatchInvariant(layers.state) ? 2 : 4;
  const fitsBlocks = !has.flashFourHead256NeedsWideBlocks || (layers.state.options.block_size ?? 0) % 128 === 0;
  const isServed =
    layers.head <= 128 || (layers.head === 256 && has.flashFourTakesHead256 && !has.flashFourLostHead256 && fitsBlocks);
  return version === 4 && isBlackwell(layers.device) && !isServed ? 2 : version;
}
