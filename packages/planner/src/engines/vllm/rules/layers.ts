import { cachedAttention, traitsOf } from "../../../deployment/model.ts";
import { type Device, isBlackwell, isHopper } from "../../../devices/index.ts";
import { isBlockDrafter, isDeepseekV4, isOn } from "../../core/state.ts";
import type { CaptureState } from "../state.ts";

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

export const isGemma4 = ({ model }: CaptureState): boolean => model.architecture.startsWith("Gemma4");
export const isMiniMaxM3 = ({ model }: CaptureState): boolean => model.architecture.startsWith("MiniMaxM3");
export const isBatchInvariant = ({ options }: CaptureState): boolean => isOn(options["env.VLLM_BATCH_INVARIANT"]);

export function usesAiter({ options }: CaptureState, part?: "MHA" | "MLA" | "MOE"): boolean {
  const isSet = (value = "0"): boolean => ["1", "true"].includes(value.toLowerCase());
  return (
    isSet(options["env.VLLM_ROCM_USE_AITER"]) && isSet((part && options[`env.VLLM_ROCM_USE_AITER_${part}`]) ?? "1")
  );
}

/** `auto` stands for the checkpoint's own 16-bit type. */
export function dataType({ options: { dtype = "auto" } }: CaptureState): string {
  return { half: "float16", float: "float32" }[dtype] ?? dtype;
}

function withCache(layers: Omit<Layers, "cache" | "fp8">, cache: string): Layers {
  return { ...layers, cache, fp8: cache.startsWith("fp8") };
}

/** Each kind of attention layer that the model has, the first layer's first. */
export function targetLayers(state: CaptureState): [Layers, ...Layers[]] {
  const { model, device, options } = state;
  const { kind, head_dim, global_head_dim, sinks, sliding_window } = traitsOf(model);
  const given = options.kv_cache_dtype ?? "auto";
  const cache = given === "bfloat16" && model.architecture === "DeepseekV32ForCausalLM" ? "auto" : given;
  const usual = withCache(
    {
      kind: cachedAttention(model),
      role: kind === "encoder" ? "encoder" : "decoder",
      device,
      architecture: model.architecture,
      head: head_dim,
      sinks,
      prefix: state.mm_prefix,
      window: sliding_window,
      causal: kind !== "encoder",
      state,
    },
    cache,
  );
  const others: Layers[] = [
    ...(global_head_dim === head_dim ? [] : [{ ...usual, head: global_head_dim, window: false }]),
    ...(kind === "encoder-decoder" ? [{ ...usual, role: "cross" as const, causal: false }] : []),
  ];
  return cache.startsWith("turboquant_") ? [withCache(usual, "auto"), usual, ...others] : [usual, ...others];
}

function isBuiltLikeTarget(state: CaptureState): boolean {
  return state.method === "mtp" || (state.method === "dspark" && isDeepseekV4(state));
}

const MLA_DRAFTER =
  /^(?=.*eagle3).*\bmla\b|^inferact\/kimi-k3-dspark$|^mistralai\/mistral-large-3-675b-instruct-2512-eagle$/;
/** The names that stand for a drafter in the recorded cases are among these. */
const GQA_DRAFTER = /^radixark\/kimi-k3-dspark$|(?:-head|small-draft|draft-model)$/;

/** A separate drafter's attention, by its config or its name. Neither its method nor its target tells. */
function drafterKind({ model, options }: CaptureState): "gqa" | "mla" | undefined {
  const name = (options["speculative_config.model"] ?? options.spec_model ?? "").toLowerCase();
  return model.draft_attention ?? (MLA_DRAFTER.test(name) ? "mla" : GQA_DRAFTER.test(name) ? "gqa" : undefined);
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

export function flashVersion({ state, device }: Layers): number {
  if (state.options.kv_cache_dtype?.startsWith("turboquant_")) return 2;
  const newest = isBlackwell(device) || (isHopper(device) && isGemma4(state)) ? 4 : isHopper(device) ? 3 : 2;
  const version = state.options["attention_config.flash_attn_version"] ?? newest;
  return version === 4 && isBatchInvariant(state) ? 2 : version;
}

/** Wide heads move a layer to another version than the rest. */
export function layerFlashVersion(layers: Layers): number {
  const version = flashVersion(layers);
  if (version === 3 && layers.head > 256) return isBatchInvariant(layers.state) ? 2 : 4;
  return version === 4 && isBlackwell(layers.device) && layers.head > 128 ? 2 : version;
}
