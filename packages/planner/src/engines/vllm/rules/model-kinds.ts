import { kvHeads, traitsOf } from "../../../deployment/model.ts";
import { isAmd } from "../../../devices/index.ts";
import { connectorsOf, isGemma4, isMla, isTextOnly } from "../../common/traits.ts";
import { hasFull } from "../../core/modes.ts";
import { check, fail, type Rule } from "../../core/rule.ts";
import type { CaptureState } from "../state.ts";
import { blockSizeOf } from "./layers.ts";
import { CONFIG, downgrade } from "./mode.ts";

const MODEL_CONFIGS = "vllm/model_executor/models/config.py";
const GEMMA4_IMAGE_TOKENS = 280;
const MLA_PAGE_VALUES = 576;

export const textOnlyLosesPrefix: Rule<CaptureState> = check("text-only", "vllm/config/model.py", (state) =>
  isTextOnly(state) ? { mm_prefix: false } : undefined,
);

/** From 0.31, AMD's platform keeps the items of a model with a multimodal prefix whole too. */
export const wholeItemsOnAmd: Rule<CaptureState> = {
  id: "whole-items-on-amd",
  file: "vllm/platforms/rocm.py",
  summary: "A multimodal item must fit one step.",
  apply: ({ mm_prefix, device }) => (mm_prefix && isAmd(device) ? { whole_items: true } : undefined),
};

function keepsItemsWhole({ options, model, mm_prefix, whole_items, device }: CaptureState): boolean {
  const isAsked = Boolean(options.disable_chunked_mm_input || whole_items);
  return isAsked || model.kind === "encoder-decoder" || (mm_prefix && !isAmd(device));
}

export const itemBudget: Rule<CaptureState> = check(
  "mm-item-budget",
  "vllm/v1/core/encoder_cache_manager.py",
  (state) => {
    const { model, options, max_num_batched_tokens: budget } = state;
    const item =
      isGemma4(state) && options["limit_mm_per_prompt.video"] === 0 ? GEMMA4_IMAGE_TOKENS : (model.mm_item_tokens ?? 0);
    if (!keepsItemsWhole(state) || isTextOnly(state) || item <= budget) return undefined;
    return fail(
      "mm-item-exceeds-budget",
      `One multimodal item has up to ${item} tokens and must fit one step, but the token budget is ${budget}.`,
    );
  },
);

export const encoderDecoderMode: Rule<CaptureState> = {
  id: "encoder-decoder-mode",
  file: CONFIG,
  summary: "An encoder-decoder model has graphs only for decoding, and none on AMD.",
  apply(state) {
    if (state.model.kind !== "encoder-decoder" || state.mode === "NONE") return undefined;
    if (isAmd(state.device))
      return { ...downgrade(state, "NONE", "AMD runs an encoder-decoder model eagerly"), compile_mode: 0 };
    return downgrade(state, "FULL_DECODE_ONLY", "an encoder-decoder model has graphs only for decoding");
  },
};

const NEED_ONE_CACHE = [
  "LMCacheConnectorV1",
  "FlexKVConnectorV1",
  "MoRIIOConnector",
  "HF3FSKVConnector",
  "ExampleConnector",
];

export const connectorCache: Rule<CaptureState> = check("connector-cache", CONFIG, (state) => {
  const name = connectorsOf(state).find((connector) => NEED_ONE_CACHE.includes(connector.name ?? ""))?.name;
  if (name === undefined || state.model.attention !== "hybrid" || state.options.kv_offloading_size) return undefined;
  const message = `${name} needs one kind of cache, and a hybrid model has two.`;
  return fail("connector-needs-one-cache", message, name === "LMCacheConnectorV1" ? "exact" : "source");
});

export const layerwisePiecewise: Rule<CaptureState> = {
  id: "layerwise-piecewise",
  file: CONFIG,
  summary: "A connector that moves the cache layer by layer cannot run inside a full graph.",
  apply: (state) =>
    hasFull(state.mode) && connectorsOf(state).some(({ name, layerwise }) => layerwise && name === "LMCacheConnectorV1")
      ? downgrade(state, "PIECEWISE", "LMCache moves the cache layer by layer")
      : undefined,
};

/** The tokens in a block whose page holds one request's state. Undefined where the state's size is not known. */
export function alignedBlock(state: CaptureState): number | undefined {
  const { model, options, tensor_parallel_size: shards } = state;
  const { state_bytes_per_draft: perDraft, head_dim, state_layers } = traitsOf(model);
  const heads = kvHeads(model);
  if (model.state_bytes === undefined || heads === undefined) return undefined;
  const halves =
    /^b?float16$/.test(options.mamba_ssm_cache_dtype ?? "") &&
    ["gdn", "mamba"].includes(state_layers) &&
    !model.architecture.startsWith("Qwen3Next");
  const bytes =
    ((halves ? (model.state_bytes + 3 * perDraft) / 2 : model.state_bytes) + state.draft_tokens * perDraft) / shards;
  const values = isMla(state) ? MLA_PAGE_VALUES : 2 * Math.max(1, Math.floor(heads / shards)) * head_dim;
  const page = options.kv_cache_dtype?.startsWith("fp8") ? values : 2 * values;
  return Math.ceil(Math.ceil(bytes / page) / blockSizeOf(state)) * blockSizeOf(state);
}

/** `isDefault`: the release has prefix caching on for a hybrid model, and aligns Mamba layers too. */
function alignsCache({ model, options }: CaptureState, isDefault: boolean): boolean {
  if (model.attention !== "hybrid" || !(options.enable_prefix_caching ?? isDefault)) return false;
  return model.state_layers !== "mamba" || (options.mamba_cache_mode ?? (isDefault ? "align" : "all")) === "align";
}

export function hybridPrefixCache({ isDefault }: { isDefault: boolean }): Rule<CaptureState> {
  return check("hybrid-prefix-cache", MODEL_CONFIGS, (state) =>
    alignsCache(state, isDefault) && (!state.chunked_prefill || keepsItemsWhole(state))
      ? fail(
          "align-needs-chunking",
          "Prefix caching on a hybrid model needs to cut prompts anywhere, and here they stay whole.",
        )
      : undefined,
  );
}

export const alignedBlockFits: Rule<CaptureState> = check("aligned-block", MODEL_CONFIGS, (state) => {
  const [block = 0, budget] = [alignedBlock(state), state.max_num_batched_tokens];
  if (!alignsCache(state, false) || block <= budget) return undefined;
  return fail(
    "align-block-exceeds-budget",
    `With prefix caching this model's cache block has ${block} tokens, more than the token budget of ${budget}.`,
  );
});
