import * as z from "zod/mini";
import { INPUT_LIMITS } from "../input-limits.ts";
import { ACL, ASCEND, option, TORCHAIR } from "./option.ts";
import { integer, name, opaque, or, requests, sizes, tokens, truthy } from "./value-types.ts";

const groupSize = integer(0, INPUT_LIMITS.parallel_size);

/** The keys of `additional_config`, which vLLM Ascend reads. */
// biome-ignore format: a table reads best with one row a line
export const ASCEND_OPTIONS = {
  "additional_config.torchair_graph_config.enabled": option(truthy, "graphs", TORCHAIR, "TorchAir graphs", "Compiles one whole-model graph for each size."),
  "additional_config.torchair_graph_config.graph_batch_sizes": option(or(sizes, z.union([z.number(), z.string(), z.boolean()])), "graphs", TORCHAIR, "Batch sizes", "The ladder you ask for, in requests."),
  "additional_config.torchair_graph_config.graph_batch_sizes_init": option(truthy, "graphs", TORCHAIR, "Doubling sizes", "Starts from 4 requests, or the tensor parallel size, and doubles."),
  "additional_config.torchair_graph_config.use_cached_graph": option(truthy, "more", TORCHAIR, "Cache graphs", "Keeps compiled graphs on disk, if the KV cache size is cached too."),
  "additional_config.torchair_graph_config.use_cached_kv_cache_bytes": option(truthy, "more", TORCHAIR, "Cache the KV cache size", "Without it the graph cache is wiped at every start."),
  "additional_config.torchair_graph_config.graph_batch_size": option(opaque([]), "rare", TORCHAIR, "Batch sizes (misspelt)"),
  "additional_config.torchair_graph_config.mode": option(name(), "rare", TORCHAIR, "TorchAir mode"),
  "additional_config.torchair_graph_config.enable_multistream_mla": option(truthy, "rare", TORCHAIR, "Multi-stream MLA"),
  "additional_config.torchair_graph_config.enable_kv_nz": option(truthy, "rare", TORCHAIR, "NZ cache layout"),
  "additional_config.torchair_graph_config.enable_super_kernel": option(truthy, "rare", TORCHAIR, "Super kernel"),
  "additional_config.ascend_scheduler_config.enabled": option(truthy, "rare", TORCHAIR, "Ascend scheduler"),
  "additional_config.ascend_scheduler_config.max_num_seqs": option(requests, "rare", TORCHAIR, "Ascend scheduler's requests"),
  "additional_config.ascend_scheduler_config.max_num_batched_tokens": option(tokens, "rare", TORCHAIR, "Ascend scheduler's token budget"),
  "additional_config.ascend_scheduler_config.decode_max_num_seqs": option(integer(0, INPUT_LIMITS.requests), "rare", TORCHAIR, "Ascend scheduler's decode requests"),
  "additional_config.ascend_scheduler_config.enable_chunked_prefill": option(truthy, "rare", TORCHAIR, "Ascend scheduler's chunked prefill"),
  "additional_config.ascend_scheduler_config.enable_pd_transfer": option(truthy, "rare", TORCHAIR, "Ascend scheduler's prefill and decode phases"),
  "additional_config.lmhead_tensor_parallel_size": option(groupSize, "rare", ASCEND, "LM head TP"),
  "additional_config.oproj_tensor_parallel_size": option(groupSize, "rare", TORCHAIR, "Output projection TP"),
  "additional_config.finegrained_tp_config.oproj_tensor_parallel_size": option(groupSize, "rare", ACL, "Output projection TP"),
  "additional_config.finegrained_tp_config.embedding_tensor_parallel_size": option(groupSize, "rare", ACL, "Embedding TP"),
  "additional_config.finegrained_tp_config.lmhead_tensor_parallel_size": option(groupSize, "rare", ACL, "Fine-grained LM head TP"),
  "additional_config.enable_shared_expert_dp": option(truthy, "rare", ASCEND, "Shared expert DP"),
  "additional_config.multistream_overlap_shared_expert": option(truthy, "rare", ASCEND, "Overlap the shared expert"),
  "additional_config.recompute_scheduler_enable": option(truthy, "more", ACL, "Recompute scheduler", "On a decode node, it lets the ranks skip their exchange."),
  "additional_config.enable_flashcomm1": option(truthy, "rare", ACL, "FlashComm1 (in additional_config)"),
  "additional_config.enable_fused_mc2": option(or(integer(0, 2), z.boolean()), "rare", ACL, "Fused MC2 (in additional_config)"),
  "additional_config.enable_prefill_mc2": option(truthy, "rare", ACL, "MC2 for prefills"),
  "additional_config.enable_mc2_hierarchy_comm": option(truthy, "rare", ACL, "MC2 hierarchy"),
  "additional_config.enable_balance_scheduling": option(truthy, "rare", ACL, "Balance scheduling"),
  "additional_config.enable_dsa_cp": option(truthy, "rare", ACL, "Sparse attention context parallel"),
  "additional_config.dynamic_eplb": option(truthy, "rare", ASCEND, "Dynamic expert load balancing"),
  "additional_config.eplb_config": option(opaque(), "rare", ACL, "Expert load balancing config"),
  "additional_config.eplb_config.num_redundant_experts": option(integer(0, INPUT_LIMITS.requests), "rare", ACL, "Redundant experts"),
  "additional_config.init_redundancy_expert": option(integer(0, INPUT_LIMITS.requests), "rare", ASCEND, "Redundant experts (to Ascend 0.13)"),
  "additional_config.xlite_graph_config": option(opaque(), "rare", ACL, "Xlite graphs"),
  "additional_config.profiling_chunk_config.enabled": option(truthy, "rare", ACL, "Profiled prompt chunks"),
  "additional_config.scheduler_config.profiling_chunk_config.enabled": option(truthy, "rare", ACL, "Profiled prompt chunks (in scheduler_config)"),
  "additional_config.scheduler_config.enable_balance_scheduling": option(truthy, "rare", ACL, "Balance scheduling (in scheduler_config)"),
  "additional_config.scheduler_config.recompute_scheduler_enable": option(truthy, "rare", ACL, "Recompute scheduler (in scheduler_config)"),
  "additional_config.finegrained_tp_config.mlp_tensor_parallel_size": option(groupSize, "rare", ACL, "MLP parallel size"),
  "additional_config.enable_reduce_sample": option(truthy, "rare", ACL, "Reduced sampling"),
  "additional_config.enable_sparse_sfa_c8": option(truthy, "rare", ACL, "8-bit sparse attention cache"),
  "additional_config.enable_sparse_li_c8": option(truthy, "rare", ACL, "8-bit indexer cache"),
  "additional_config.sparse_kv_offload_config": option(opaque(), "rare", ACL, "Sparse KV offload"),
  "additional_config.SLO_limits_for_dynamic_batch": option(opaque(1), "rare", ACL, "Dynamic batch limit"),
};
