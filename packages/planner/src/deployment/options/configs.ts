import * as z from "zod/mini";
import { INPUT_LIMITS } from "../input-limits.ts";
import { ACL, ALL, ASCEND, CAPTURING, option, VLLM } from "./option.ts";
import {
  boolean,
  choice,
  connectors,
  draftSchedule,
  integer,
  name,
  names,
  opaque,
  or,
  parallelSize,
  path,
  sizes,
  tokens,
  truthy,
} from "./value-types.ts";

const graphMode = choice("NONE", "PIECEWISE", "FULL", "FULL_DECODE_ONLY", "FULL_AND_PIECEWISE");
const compileSizes = or(
  sizes,
  z.array(z.union([tokens.schema, z.literal("cudagraph_capture_sizes")])).check(z.maxLength(INPUT_LIMITS.rungs)),
);

/** The keys of vLLM's own JSON options. */
// biome-ignore format: a table reads best with one row a line
export const CONFIG_OPTIONS = {
  "compilation_config.cudagraph_mode": option(graphMode, "graphs", CAPTURING, "Graph mode", "Which batches get a full graph, and which a piecewise one."),
  "compilation_config.cudagraph_capture_sizes": option(sizes, "graphs", CAPTURING, "Capture sizes", "The ladder you ask for, in tokens."),
  "compilation_config.max_cudagraph_capture_size": option(integer(-INPUT_LIMITS.tokens, INPUT_LIMITS.tokens), "graphs", CAPTURING, "Largest size", "A ceiling for the default ladder. It need not become a rung."),
  "compilation_config.mode": option(integer(0, 3), "more", CAPTURING, "Compile mode", "Piecewise graphs need 3."),
  "compilation_config.pass_config.enable_sp": option(boolean, "more", CAPTURING, "Sequence parallel", "Pads every step to a multiple of the tensor parallel size."),
  "compilation_config.level": option(integer(0, 3), "rare", ALL, "Compile level (to vLLM 0.13)"),
  "compilation_config.backend": option(name(), "rare", CAPTURING, "Compiler backend"),
  "compilation_config.splitting_ops": option(names, "rare", CAPTURING, "Splitting operators"),
  "compilation_config.use_inductor_graph_partition": option(boolean, "rare", CAPTURING, "Inductor graph partition"),
  "compilation_config.compile_sizes": option(compileSizes, "rare", CAPTURING, "Compile sizes"),
  "compilation_config.compile_ranges_endpoints": option(sizes, "rare", CAPTURING, "Compile range endpoints"),
  "compilation_config.cudagraph_specialize_lora": option(boolean, "rare", CAPTURING, "Graphs without adapters too"),
  "compilation_config.cudagraph_mm_encoder": option(boolean, "rare", VLLM, "Encoder graphs"),
  "compilation_config.pass_config.sp_min_token_num": option(integer(0, INPUT_LIMITS.tokens), "rare", VLLM, "Sequence parallel threshold"),
  "compilation_config.pass_config.fuse_gemm_comms": option(boolean, "rare", CAPTURING, "Fuse GEMM and communication"),
  "compilation_config.pass_config.fuse_attn_quant": option(boolean, "rare", CAPTURING, "Fuse attention and quantisation"),
  "compilation_config.pass_config.fuse_allreduce_rms": option(boolean, "rare", VLLM, "Fuse all-reduce and RMS norm"),
  "compilation_config.pass_config.fi_allreduce_fusion_max_size_mb": option(opaque(1), "rare", VLLM, "All-reduce fusion limit"),
  "speculative_config.method": option(name("mtp", "eagle", "eagle3", "ngram", "draft_model", "dflash", "dspark", "suffix", "extract_hidden_states"), "speculation", ALL, "Method", "What proposes the draft tokens."),
  "speculative_config.num_speculative_tokens": option(integer(1, INPUT_LIMITS.draft_tokens), "speculation", ALL, "Draft tokens", "Each decoding request brings this many tokens, plus one."),
  "speculative_config.enforce_eager": option(boolean, "speculation", CAPTURING, "Eager drafter", "Keeps the drafter out of graphs."),
  "speculative_config.model": option(path, "rare", ALL, "Draft model"),
  "speculative_config.prompt_lookup_max": option(tokens, "rare", ALL, "Longest n-gram"),
  "speculative_config.disable_padded_drafter_batch": option(boolean, "rare", ALL, "Unpadded drafter batch"),
  "speculative_config.parallel_drafting": option(boolean, "rare", CAPTURING, "Parallel drafting"),
  "speculative_config.draft_sample_method": option(name("greedy", "probabilistic"), "rare", ACL, "Draft sampling"),
  "speculative_config.attention_backend": option(name(), "rare", VLLM, "Drafter's attention backend"),
  "speculative_config.kv_cache_dtype": option(name(), "rare", VLLM, "Drafter's KV cache type"),
  "speculative_config.speculative_token_tree": option(opaque("[]"), "rare", VLLM, "Token tree"),
  "speculative_config.num_speculative_tokens_per_batch_size": option(draftSchedule, "rare", VLLM, "Draft tokens by batch size"),
  "speculative_config.enable_adaptive_verification": option(boolean, "rare", VLLM, "Adaptive verification"),
  "kv_transfer_config.kv_role": option(choice("kv_producer", "kv_consumer", "kv_both"), "more", ALL, "KV role", "A prefill node is a producer, a decode node a consumer."),
  "kv_transfer_config.kv_connector": option(name(), "rare", ALL, "KV connector"),
  "kv_transfer_config.kv_load_failure_policy": option(name("fail", "recompute"), "rare", ACL, "On a failed KV load"),
  "kv_transfer_config.kv_connector_extra_config.connectors": option(connectors, "rare", CAPTURING, "Connectors of a MultiConnector"),
  "kv_transfer_config.kv_connector_extra_config.use_layerwise": option(truthy, "rare", CAPTURING, "Layer-wise KV transfer"),
  "kv_transfer_config.kv_connector_extra_config.prefill.tp_size": option(parallelSize, "rare", ASCEND, "Prefill nodes' TP"),
  "kv_transfer_config.kv_connector_extra_config.prefill.dp_size": option(parallelSize, "rare", ASCEND, "Prefill nodes' DP"),
  "kv_transfer_config.kv_connector_extra_config.decode.tp_size": option(parallelSize, "rare", ASCEND, "Decode nodes' TP"),
  "kv_transfer_config.kv_connector_extra_config.decode.dp_size": option(parallelSize, "rare", ASCEND, "Decode nodes' DP"),
};
