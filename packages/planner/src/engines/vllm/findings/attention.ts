import * as option from "../../common/paths.ts";
import * as fix from "../../common/remedies/index.ts";
import { defineFinding } from "../../core/finding.ts";

const defaultCacheType = fix.remove("kv_cache_dtype");

/** Attention backends and caches. */
// biome-ignore format: a table reads best with a few lines a row
export const ATTENTION_FINDINGS = [
  defineFinding({ code: "full-graph-unsupported", severity: "error", rank: "refusal", title: "This attention cannot run in a full graph",
    cause: "Mode `FULL` with a backend, or `extract_hidden_states`, that supports no full graph.", advice: "Use cudagraph_mode PIECEWISE.",
    paths: [option.BACKEND, option.SEQUENCE_PARALLEL, option.MODE], remedies: [fix.defaultBackend, fix.noSequenceParallel, fix.piecewise, fix.removeEach(option.SPLITTING, "compilation_config.pass_config.fuse_attn_quant")] }),
  defineFinding({ code: "invalid-attention-backend", severity: "error", rank: "refusal", title: "The attention backend does not suit this model and device",
    cause: "The named backend is not valid for the kind of attention, the device or the KV cache type.", advice: "Let the engine choose the backend.",
    paths: ["kv_cache_dtype", option.BACKEND], remedies: [fix.defaultBackend, defaultCacheType] }),
  defineFinding({ code: "no-attention-backend", severity: "error", rank: "refusal", title: "No attention backend suits this model and device",
    cause: "No backend is valid for the kind of attention, the device and the KV cache type.", advice: "Use another device, or if the KV cache is fp8, the default type.",
    paths: ["kv_cache_dtype"], remedies: [defaultCacheType] }),
  defineFinding({ code: "triton-fp8-unsupported", severity: "error", rank: "refusal", title: "The attention backend cannot use an fp8 KV cache on this device",
    cause: "A Triton backend with an fp8 KV cache on an A100. The engine does not try another.", advice: "Remove kv_cache_dtype, or use another backend.",
    paths: [option.BACKEND, "kv_cache_dtype"], remedies: [fix.defaultBackend, defaultCacheType] }),
  defineFinding({ code: "drafter-block-size", severity: "error", rank: "refusal", title: "The target and the drafter share no cache block size",
    cause: "On vLLM 0.23 the drafter ignores a named MLA backend and takes one with another block size.", advice: "Let the engine choose the attention backend.",
    paths: [option.BACKEND], remedies: [fix.defaultBackend] }),
  defineFinding({ code: "mla-spec-capture", severity: "error", rank: "refusal", title: "TRITON_MLA cannot capture full graphs with speculation",
    cause: "On vLLM 0.23, `TRITON_MLA` claims to take several tokens a request and does not. Any MLA model with MTP on an A100 or L40S meets it.", advice: "Use another attention backend, or cudagraph_mode PIECEWISE.",
    paths: [option.BACKEND, option.DRAFT_TOKENS, option.MODE], remedies: [fix.defaultBackend, fix.piecewise, fix.noSpeculation] }),
  defineFinding({ code: "mamba-spec-unsupported", severity: "error", rank: "refusal", title: "This release cannot speculate on this hybrid model",
    cause: "vLLM 0.13 speculates only on hybrid models with gated delta net layers.", advice: "Remove speculation, or upgrade.",
    paths: [option.METHOD], remedies: [fix.noSpeculation] }),
  defineFinding({ code: "mamba-blocks-below-seqs", severity: "error", rank: "refusal", title: "There are fewer cache blocks than requests",
    cause: "A hybrid model's full graphs need a cache block for each request. Known only with `num_gpu_blocks_override`.", advice: "Lower max_num_seqs, or give the cache more memory.",
    paths: ["num_gpu_blocks_override", option.REQUESTS], remedies: [fix.set(option.REQUESTS, ({ options }) => options.num_gpu_blocks_override), fix.setRequests((facts) => facts.max_num_seqs / 2)] }),
  defineFinding({ code: "support-unchecked", severity: "warning", rank: "hazard", title: "The attention backend may not survive full graphs",
    cause: "7127e49 never downgrades the mode to what the attention backend supports.", advice: "Ask for a mode that the backend supports.",
    paths: [option.BACKEND, option.MODE], remedies: [fix.defaultBackend, fix.useMode("FULL_AND_PIECEWISE"), fix.decodeOnly, fix.piecewise] }),
];
