import { kvHeads } from "../../../deployment/model.ts";
import { roundUp } from "../../../sizes.ts";
import { connectorsOf, decodeContextSize, isDeepseekV4, prefillContextSize } from "../../common/traits.ts";
import { check, fail, type Rule } from "../../core/rule.ts";
import type { AclState } from "../state.ts";
import { PLATFORM } from "./platform.ts";
import { RUNNER } from "./worker.ts";

const MAMBA_CONFIG = "vllm_ascend/patch/platform/patch_mamba_config.py";
const KERNEL_BLOCK = 128;

function cachesPrefixes({ options, model }: AclState, onHybrids = false): boolean {
  return (
    options.enable_prefix_caching ?? ((onHybrids || model.attention !== "hybrid") && !model.kind?.startsWith("encoder"))
  );
}

export const hybridCacheMode = ({ isDefault }: { isDefault: boolean }): Rule<AclState> =>
  check("hybrid-prefix-cache", MAMBA_CONFIG, (state) => {
    const { model, options, method } = state;
    if (model.attention !== "hybrid") return undefined;
    const keepsAll =
      model.state_layers === "mamba" && (options.mamba_cache_mode ?? (isDefault ? "align" : "all")) !== "align";
    const cache_mode = cachesPrefixes(state, isDefault) ? (keepsAll ? "all" : "align") : "none";
    if (cache_mode === "align" && !state.chunked_prefill)
      return fail("align-needs-chunking", "Prefix caching on a hybrid model needs chunked prefill, which is off.");
    const isExempt = options.disable_hybrid_kv_cache_manager || method === "extract_hidden_states";
    if (isExempt || !connectorsOf(state).some(({ name }) => name === "AscendStoreConnector")) return { cache_mode };
    return cache_mode === "all"
      ? fail("store-needs-align", "The store needs the state cache mode align, and it is all.")
      : { cache_mode: "align" };
  });

/** A hybrid's block stays unknown where its state's size is. */
export const cacheBlock: Rule<AclState> = check("block-size", MAMBA_CONFIG, (state) => {
  const { model, options } = state;
  const given = options.block_size ?? 16;
  if (isDeepseekV4(state)) return { block: [32, 64, 128].includes(given) ? given : 32 };
  if (model.attention !== "hybrid")
    return { block: cachesPrefixes(state) || state.chunked_prefill ? KERNEL_BLOCK : given };
  if (model.state_tokens === undefined) return undefined;
  const least = model.state_tokens / Math.max(state.tensor_parallel_size, kvHeads(model) ?? 1);
  if (least === roundUp(least, KERNEL_BLOCK)) return { block: Math.max(given, least) };
  return fail(
    "state-page-misaligned",
    `On ${state.tensor_parallel_size} devices a request's state fills ${least} tokens of a page, which is no multiple of ${KERNEL_BLOCK}.`,
  );
});

export const transferChecks: Rule<AclState> = check("transfer-checks", PLATFORM, (state) => {
  const { options, block, model, kv_role } = state;
  if (model.attention === "hybrid" && options["kv_transfer_config.kv_load_failure_policy"] === "recompute")
    return fail("hybrid-kv-recompute", "A hybrid model cannot recompute blocks that failed to load.");
  const interleave = options.cp_kv_cache_interleave_size ?? 1;
  if (!kv_role || decodeContextSize(state) * prefillContextSize(state) === 1 || interleave === (block ?? interleave))
    return undefined;
  return fail(
    "cp-interleave",
    `With KV transfer and context parallelism the interleave size, ${interleave}, must be the block size, ${block}.`,
  );
});

export function cacheChecks({
  sparseSetsInterleave,
  blockMustFit = true,
}: {
  sparseSetsInterleave: boolean;
  blockMustFit?: boolean;
}): Rule<AclState> {
  return check("cache-checks", "vllm/config/vllm.py", (state) => {
    const { options, block = 0, max_num_batched_tokens: budget } = state;
    const interleave = options.cp_kv_cache_interleave_size ?? 1;
    const isOverwritten = sparseSetsInterleave && state.model.attention === "sparse-mla";
    if (decodeContextSize(state) > 1 && !isOverwritten && block % interleave !== 0)
      return fail("cp-interleave", `The interleave size, ${interleave}, does not divide the block size, ${block}.`);
    if (!blockMustFit || state.cache_mode !== "align" || block <= budget) return undefined;
    return fail(
      "align-block-exceeds-budget",
      `This model's cache block has ${block} tokens, more than the token budget of ${budget}.`,
    );
  });
}

export const kernelBlock: Rule<AclState> = check("kernel-block", RUNNER, (state) => {
  const { model, block = KERNEL_BLOCK } = state;
  if (block % KERNEL_BLOCK === 0 || model.attention === "hybrid" || model.kind === "encoder" || isDeepseekV4(state))
    return undefined;
  return fail(
    "block-size-unsupported",
    `Ascend's attention needs cache blocks of ${KERNEL_BLOCK} tokens, and they have ${block}.`,
  );
});

/** `sparePerRequest`: tokens that the release adds to the budget before it compares. */
export function encoderItemBudget(sparePerRequest: number): Rule<AclState> {
  return check(
    "mm-item-budget",
    "vllm/v1/core/encoder_cache_manager.py",
    ({ model, max_num_batched_tokens: budget, max_num_seqs }) =>
      model.kind === "encoder-decoder" && budget + sparePerRequest * max_num_seqs < (model.mm_item_tokens ?? 0)
        ? fail(
            "mm-item-exceeds-budget",
            `The encoder's ${model.mm_item_tokens} tokens must fit one step, but the token budget is ${budget}.`,
          )
        : undefined,
  );
}
