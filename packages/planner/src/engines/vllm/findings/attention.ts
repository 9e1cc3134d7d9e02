import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";
import { neededBlock } from "../rules/backend-checks.ts";

const triton = fix.set("attention_backend", "TRITON_ATTN");
const defaultCacheType = fix.remove("kv_cache_dtype");
const rightBlock = fix.set("block_size", ({ plan }) => neededBlock(plan.deployment));

/** Attention backends and caches. */
// biome-ignore format: a table reads best with a few lines a row
export const ATTENTION_FINDINGS = [
  defineFinding({ code: "full-graph-unsupported", severity: "error", rank: "refusal", title: "This attention cannot run in a full graph",
    cause: "Mode `FULL` with a backend, or `extract_hidden_states`, that supports no full graph.", advice: "Use cudagraph_mode PIECEWISE.",
    paths: [option.BACKEND, option.SEQUENCE_PARALLEL, option.MODE], remedies: [fix.defaultBackend, fix.noSequenceParallel, fix.piecewise, fix.removeEach(option.SPLITTING, "compilation_config.pass_config.fuse_attn_quant")] }),
  defineFinding({ code: "invalid-attention-backend", severity: "error", rank: "refusal", title: "The attention backend does not suit this model and device",
    cause: "The named backend is not valid for the kind of attention, the device or the KV cache type.", advice: "Let the engine choose the backend.",
    paths: ["block_size", "kv_cache_dtype", option.BACKEND], remedies: [fix.defaultBackend, defaultCacheType, fix.remove("block_size"), fix.together(fix.defaultBackend, fix.remove("block_size"))] }),
  defineFinding({ code: "no-attention-backend", severity: "error", rank: "refusal", title: "No attention backend suits this model and device",
    cause: "No backend is valid for the kind of attention, the device and the KV cache type.", advice: "Use another device, or the default KV cache type and block size.",
    paths: ["kv_cache_dtype", "block_size"], remedies: [defaultCacheType, fix.remove("block_size")] }),
  defineFinding({ code: "triton-fp8-unsupported", severity: "error", rank: "refusal", title: "The attention backend cannot use an fp8 KV cache on this device",
    cause: "A Triton backend with an fp8 KV cache below compute capability 8.9. The engine does not try another.", advice: "Remove kv_cache_dtype, or use another backend.",
    paths: [option.BACKEND, "kv_cache_dtype"], remedies: [fix.defaultBackend, defaultCacheType] }),
  defineFinding({ code: "kv-type-unsupported", severity: "error", rank: "refusal", title: "The model cannot use this KV cache type",
    cause: "DeepSeek V4 without an fp8 cache, `auto` included, or MLA with `nvfp4`.", advice: "Use an fp8 KV cache.",
    paths: ["kv_cache_dtype"], remedies: [fix.set("kv_cache_dtype", "fp8")] }),
  defineFinding({ code: "dtype-unsupported", severity: "error", rank: "refusal", title: "The device has no bfloat16",
    cause: "`bfloat16` below compute capability 8.", advice: "Use float16.", paths: ["dtype"], remedies: [fix.set("dtype", "half")] }),
  defineFinding({ code: "flashinfer-window", severity: "error", rank: "refusal", title: "FlashInfer cannot serve a sliding window on this device",
    cause: "`FLASHINFER` on Hopper, with a model that has window layers.", advice: "Use TRITON_ATTN.", paths: [option.BACKEND], remedies: [fix.defaultBackend, triton] }),
  defineFinding({ code: "m3-rocm-capture", severity: "error", rank: "refusal", title: "This model cannot capture full graphs on this backend",
    cause: "MiniMax M3 on AMD's default attention, up to vLLM 0.28.", advice: "Use TRITON_ATTN.", paths: [option.BACKEND], remedies: [triton] }),
  defineFinding({ code: "aiter-mla-heads", severity: "error", rank: "refusal", title: "AITER cannot serve this number of heads",
    cause: "AITER's MLA needs a multiple or a divisor of 16 heads on each device.", advice: "Use another tensor parallel size, or TRITON_MLA.",
    paths: [option.BACKEND, "tensor_parallel_size"], remedies: [fix.set("attention_backend", "TRITON_MLA")] }),
  defineFinding({ code: "block-size-unsupported", severity: "error", rank: "refusal", title: "The model cannot use this cache block size",
    cause: "DeepSeek V4 needs blocks of 256 tokens, MiniMax M3 of 128, and other sparse models on NVIDIA of 64.", advice: "Give that block size, on a backend that takes it.",
    paths: ["block_size"], remedies: [fix.remove("block_size"), rightBlock, triton, fix.together(rightBlock, defaultCacheType), fix.together(rightBlock, triton), fix.set("speculative_config.attention_backend", "TRITON_ATTN"), fix.noSpeculation] }),
  defineFinding({ code: "mm-item-exceeds-budget", severity: "error", rank: "refusal", title: "A multimodal item does not fit the token budget",
    cause: "This model's items cannot be cut across steps.", advice: "Raise max_num_batched_tokens to the item's size.",
    paths: ["disable_chunked_mm_input", "max_num_batched_tokens"], remedies: [fix.set("max_num_batched_tokens", ({ plan }) => plan.deployment.model.mm_item_tokens)] }),
  defineFinding({ code: "align-block-exceeds-budget", severity: "error", rank: "refusal", title: "A cache block does not fit the token budget",
    cause: "With prefix caching, a hybrid model's block must hold a request's whole state.", advice: "Raise max_num_batched_tokens to the block's size.",
    paths: ["enable_prefix_caching", "max_num_batched_tokens"], remedies: [4096, 8192, 16_384].map((tokens) => fix.set("max_num_batched_tokens", tokens)) }),
  defineFinding({ code: "connector-needs-one-cache", severity: "error", rank: "refusal", title: "The KV connector cannot serve a hybrid model",
    cause: "LMCache and some other connectors need one kind of cache.", advice: "Use another connector, such as Nixl or Mooncake.", paths: ["kv_transfer_config.kv_connector"] }),
  defineFinding({ code: "drafter-block-size", severity: "error", rank: "refusal", title: "The target and the drafter share no cache block size",
    cause: "On vLLM 0.23 the drafter ignores a named MLA backend and takes one with another block size.", advice: "Let the engine choose the attention backend.",
    paths: [option.BACKEND], remedies: [fix.defaultBackend] }),
  defineFinding({ code: "mla-spec-capture", severity: "error", rank: "refusal", title: "The MLA backend cannot capture these full graphs",
    cause: "The backend claims to take several tokens a request and does not: `TRITON_MLA` with speculation up to vLLM 0.25, and `FLASHINFER_MLA` in mode `FULL` from 0.31.", advice: "Use another attention backend or another cudagraph_mode.",
    paths: [option.BACKEND, option.DRAFT_TOKENS, option.MODE], remedies: [fix.useMode("FULL_AND_PIECEWISE"), fix.defaultBackend, fix.piecewise, fix.noSpeculation] }),
  defineFinding({ code: "mamba-spec-unsupported", severity: "error", rank: "refusal", title: "This release cannot speculate on this hybrid model",
    cause: "vLLM 0.13 speculates only on hybrid models with gated delta net layers.", advice: "Remove speculation, or upgrade.",
    paths: [option.METHOD], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "mamba-blocks-below-seqs", severity: "error", rank: "refusal", title: "There are fewer cache blocks than requests",
    cause: "A hybrid model's full graphs need a cache block for each request. Known only with `num_gpu_blocks_override`.", advice: "Lower max_num_seqs, or give the cache more memory.",
    paths: ["num_gpu_blocks_override", option.REQUESTS], remedies: [fix.set(option.REQUESTS, ({ options }) => options.num_gpu_blocks_override), fix.setRequests((facts) => facts.max_num_seqs / 2)] }),
  defineFinding({ code: "support-unchecked", severity: "warning", rank: "hazard", title: "The attention backend may not survive full graphs",
    cause: "The V2 runner of 0.19 and 7127e49 never downgrades the mode to what the attention backend supports.", advice: "Ask for a mode that the backend supports.",
    paths: [option.BACKEND, option.MODE], remedies: [fix.defaultBackend, fix.useMode("FULL_AND_PIECEWISE"), fix.decodeOnly, fix.piecewise] }),
];
