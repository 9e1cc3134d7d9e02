function paths(parent: string, keys: string): string[] {
  return keys.split(/\s+/).map((key) => `${parent}.${key}`);
}

/** Keys that one or more of the listed releases have. Where one is newer than a release, we let it through. */
const KEYS = new Set([
  ...paths(
    "compilation_config",
    `backend bs_to_padded_graph_size cache_dir compile_cache_save_format compile_mm_encoder compile_ranges_endpoints
    compile_ranges_split_points compile_sizes cudagraph_capture_sizes cudagraph_copy_inputs cudagraph_mm_encoder
    cudagraph_mode cudagraph_num_of_warmups cudagraph_specialize_lora custom_ops debug_dump_path dynamic_shapes_config
    encoder_cudagraph_max_frames_per_batch encoder_cudagraph_max_vision_items_per_batch encoder_cudagraph_token_budgets
    fast_moe_cold_start inductor_compile_config inductor_passes ir_enable_torch_wrap local_cache_dir
    max_cudagraph_capture_size mode pass_config splitting_ops use_inductor_graph_partition`,
  ),
  ...paths(
    "compilation_config.pass_config",
    `eliminate_noops enable_qk_norm_rope_fusion enable_sp fi_allreduce_fusion_max_size_mb fuse_act_padding fuse_act_quant
    fuse_allreduce_rms fuse_attn_quant fuse_gemm_comms fuse_minimax_qk_norm fuse_mla_dual_rms_norm fuse_norm_quant
    fuse_rope_kvcache fuse_rope_kvcache_cat_mla rope_kvcache_fusion_max_token_num sp_min_token_num`,
  ),
]);

/** Old keys, and the listed releases that still take them. */
const RETIRED = new Map<string, readonly string[]>([
  ["compilation_config.level", ["0.13.0", "0.18.0"]],
  ...paths(
    "compilation_config.pass_config",
    "enable_async_tp enable_attn_fusion enable_fi_allreduce_fusion enable_fusion enable_noop enable_sequence_parallelism",
  ).map((path): [string, string[]] => [path, ["0.13.0"]]),
]);

export function hasCompilationKey(path: string, listed: string | undefined): boolean {
  return KEYS.has(path) || (RETIRED.get(path)?.includes(listed ?? "") ?? false);
}
