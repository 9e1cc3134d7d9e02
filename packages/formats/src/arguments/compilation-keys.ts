export type KeyKind = "boolean" | "integer" | "other";

function keysOf(parent: string, kinds: Partial<Record<KeyKind, string>>): [path: string, kind: KeyKind][] {
  return Object.entries(kinds).flatMap(([kind, keys]) =>
    keys.split(/\s+/).map((key): [string, KeyKind] => [`${parent}.${key}`, kind as KeyKind]),
  );
}

/** Keys that one or more of the listed releases have. Where one is newer than a release, we let it through. */
const KEYS = new Map([
  ...keysOf("compilation_config", {
    boolean: `compile_mm_encoder cudagraph_copy_inputs cudagraph_mm_encoder cudagraph_specialize_lora fast_moe_cold_start
      ir_enable_torch_wrap use_inductor_graph_partition`,
    integer: `cudagraph_num_of_warmups encoder_cudagraph_max_frames_per_batch encoder_cudagraph_max_vision_items_per_batch
      max_cudagraph_capture_size`,
    other: `backend bs_to_padded_graph_size cache_dir compile_cache_save_format compile_ranges_endpoints
      compile_ranges_split_points compile_sizes cudagraph_capture_sizes cudagraph_mode custom_ops debug_dump_path
      dynamic_shapes_config encoder_cudagraph_token_budgets inductor_compile_config inductor_passes local_cache_dir mode
      pass_config splitting_ops`,
  }),
  ...keysOf("compilation_config.pass_config", {
    boolean: `eliminate_noops enable_qk_norm_rope_fusion enable_sp fuse_act_padding fuse_act_quant fuse_allreduce_rms
      fuse_attn_quant fuse_gemm_comms fuse_minimax_qk_norm fuse_mla_dual_rms_norm fuse_norm_quant fuse_qk_norm_rope_kvcache
      fuse_rope_kvcache fuse_rope_kvcache_cat_mla`,
    integer: "rope_kvcache_fusion_max_token_num sp_min_token_num",
    other: "fi_allreduce_fusion_max_size_mb",
  }),
]);

/** Of the listed releases, only the oldest still takes these. */
const RETIRED = new Map([
  ...keysOf("compilation_config", { integer: "level" }),
  ...keysOf("compilation_config.pass_config", {
    boolean: `enable_async_tp enable_attn_fusion enable_fi_allreduce_fusion enable_fusion enable_noop
      enable_sequence_parallelism`,
  }),
]);

/** Undefined where the release has no such key. */
export function compilationKey(path: string, listed: string | undefined): KeyKind | undefined {
  return KEYS.get(path) ?? (listed === "0.13.0" ? RETIRED.get(path) : undefined);
}
