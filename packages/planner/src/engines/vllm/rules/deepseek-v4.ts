import { isAmd, isRtxBlackwell } from "../../../devices/lookup.ts";
import { isDeepseekV4, isOn } from "../../common/traits.ts";
import { fail } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import type { BackendTraits } from "./backend-traits.ts";
import { BATCH, type BackendChoice } from "./backends.ts";

function backendOf({ device }: CaptureState, named: string | undefined, has: BackendTraits): string {
  if (has.v4HasOneBackend) return `${isAmd(device) ? "ROCM_" : ""}V4_FLASHMLA_SPARSE`;
  if (isAmd(device)) return "ROCM_FLASHMLA_SPARSE_DSV4";
  const onFlashInfer = named === FLASHINFER || (isRtxBlackwell(device) && !named?.startsWith("FLASHMLA_SPARSE"));
  return onFlashInfer ? FLASHINFER : "FLASHMLA_SPARSE_DSV4";
}

const FLASHINFER = "FLASHINFER_MLA_SPARSE_DSV4";

/** DeepSeek V4 has backends of its own. */
export function deepseekV4(has: BackendTraits): BackendChoice["own"] {
  return (state, named) => {
    if (!isDeepseekV4(state)) return undefined;
    const {
      device,
      options: { kv_cache_dtype: cache = "auto" },
    } = state;
    if (has.v4RefusesOthers && !isAmd(device) && /^FLASHINFER_MLA_SPARSE(?:_SM120)?$/.test(named ?? ""))
      return fail("invalid-attention-backend", `${named} cannot serve DeepSeek V4, which has backends of its own.`);
    const name = backendOf(state, named, has);
    const isFp8 = cache.startsWith("fp8") || (has.v4DefaultsToFp8 && cache === "auto");
    if (!isFp8 && (name !== FLASHINFER || isRtxBlackwell(device)))
      return fail("kv-type-unsupported", `DeepSeek V4 needs an fp8 KV cache on ${name}, and the type is ${cache}.`);
    const hasPlainKernel = isOn(state.options["env.VLLM_ROCM_USE_AITER_TRITON_SPARSE_MLA"]);
    if (has.v4RefusesE4m3OnAmd && isAmd(device) && cache === "fp8_e4m3" && !hasPlainKernel)
      return fail("kv-type-unsupported", "On AMD, DeepSeek V4 takes the KV cache type fp8, and not fp8_e4m3.");
    const servesAnyBatch = !isAmd(device) && (name === FLASHINFER ? has.v4FlashInferAlways : has.v4FlashMlaAlways);
    return { name, support: servesAnyBatch ? "ALWAYS" : BATCH };
  };
}
