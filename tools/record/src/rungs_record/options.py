"""The options that are drawn: mostly what operators run, and now and then what an engine refuses."""

from .cases import Json
from .devices import DEVICES
from .draw import Draw

WITH_OWN_DRAFTER = ("DeepseekV3", "DeepseekV4", "Glm", "Qwen3Next", "Qwen3_5", "NemotronH")
SIZE_LISTS = [[1, 2, 4, 8, 16, 32], [4, 8, 16, 32, 64, 128, 256], [1, 3, 6, 12, 20], [256, 512], [8, 100, 2048]]
BACKENDS = {
    "gqa": ["FLASH_ATTN", "FLASHINFER", "FLASHINFER", "TRITON_ATTN", "TRITON_ATTN", "FLEX_ATTENTION"],
    "mla": ["FLASH_ATTN_MLA", "FLASHMLA", "FLASHINFER_MLA", "CUTLASS_MLA", "TRITON_MLA"],
    "sparse-mla": ["FLASHMLA_SPARSE", "FLASHINFER_MLA_SPARSE"],
}
AMD_BACKENDS = {
    "gqa": ["ROCM_ATTN", "ROCM_AITER_FA", "ROCM_AITER_UNIFIED_ATTN", "TRITON_ATTN"],
    "mla": ["ROCM_AITER_MLA", "TRITON_MLA"],
    "sparse-mla": ["ROCM_AITER_MLA_SPARSE"],
}


def draw_batching(draw: Draw) -> None:
    draw.maybe(0.78, "max_num_seqs", 1, 3, 4, 6, 8, 16, 16, 20, 24, 32, 48, 50, 64, 64, 100, 128, 256, 300, 512)
    draw.maybe(0.3, "max_num_batched_tokens", 64, 250, 512, 1024, 2048, 4096, 4096, 8192, 8192, 16384, 32768)
    lengths = [size for size in (512, 4096, 8192, 8192, 32768) if size <= draw.model["max_position_embeddings"]]
    draw.maybe(0.45, "max_model_len", -1, *lengths)
    draw.maybe(0.05, "performance_mode", "interactivity", "throughput")
    draw.maybe(0.02, "enable_chunked_prefill", False)
    draw.maybe(0.06 * draw.generates, "enable_prefix_caching", True, False)
    if draw.model["architecture"] == "Qwen3ForCausalLM":
        draw.maybe(0.12, "runner", "pooling")


def draw_parallelism(draw: Draw) -> None:
    heads = draw.model["num_attention_heads"]
    draw.maybe(0.5, "tensor_parallel_size", *(size for size in (2, 4, 8, 8) if heads % size == 0))
    experts = draw.model["num_experts"] > 0
    if draw.generates and draw.maybe(0.3 if experts else 0.05, "data_parallel_size", 2, 2, 4):
        if experts and draw.maybe(0.8, "enable_expert_parallel", True):
            draw.maybe(
                0.3 * (draw.device in DEVICES),
                "all2all_backend",
                "deepep_low_latency",
                "deepep_low_latency",
                "deepep_high_throughput",
            )
    elif draw.generates:
        draw.maybe(0.04, "pipeline_parallel_size", 2)
    if "tensor_parallel_size" in draw.args and draw.model["attention"] == "mla":
        draw.maybe(0.1, "decode_context_parallel_size", 2)


def draw_graphs(draw: Draw) -> None:
    config = "compilation_config"
    modes = ["FULL_DECODE_ONLY", "FULL_DECODE_ONLY", "FULL", "PIECEWISE", "FULL_AND_PIECEWISE"]
    draw.maybe(0.26, f"{config}.cudagraph_mode", *modes, *modes, "NONE")
    draw.maybe(0.12, draw.pick("cudagraph_capture_sizes", f"{config}.cudagraph_capture_sizes"), *SIZE_LISTS)
    draw.maybe(0.08, "max_cudagraph_capture_size", 7, 32, 50, 64, 128, 256, 260, 700, 1024)
    draw.maybe(0.06, f"{config}.prefill_cudagraph_capture_token_sizes", *SIZE_LISTS)
    draw.maybe(0.06, f"{config}.max_prefill_cudagraph_capture_tokens", 100, 1000, 2048, 4096)
    draw.maybe(0.06, f"{config}.decode_cudagraph_capture_request_sizes", [8, 16], [2, 128], [1, 2, 3, 5, 20, 64])
    draw.maybe(0.06, f"{config}.max_decode_cudagraph_capture_requests", 8, 20, 64, 256)
    draw.maybe(0.05, f"{config}.max_decode_cudagraph_capture_tokens", 64, 100, 512, 2048)
    draw.maybe(0.04, f"{config}.mode", 0, 0, 3)
    draw.maybe(0.03, "optimization_level", 0, 1, 3)
    draw.maybe(0.015, "enforce_eager", True)


def draw_compiler(draw: Draw) -> None:
    config = "compilation_config"
    draw.maybe(0.015, f"{config}.splitting_ops", [])
    draw.maybe(0.01, f"{config}.use_inductor_graph_partition", True)
    if "tensor_parallel_size" in draw.args and draw.maybe(0.04, f"{config}.pass_config.enable_sp", True):
        draw.maybe(0.7, f"{config}.pass_config.sp_min_token_num", 1, 64, 512)
    draw.maybe(0.14, "env.VLLM_USE_V2_MODEL_RUNNER", "0", "1", "1")
    draw.maybe(0.04, "env.VLLM_USE_BREAKABLE_CUDAGRAPH", "0", "1")


def draw_attention(draw: Draw) -> None:
    amd = bool(DEVICES[draw.device].gfx)
    kind = draw.model.get("full_attention", "gqa") if draw.model["attention"] == "hybrid" else draw.model["attention"]
    needs_fp8 = draw.model["architecture"].startswith("DeepseekV4")
    draw.maybe(0.85 if needs_fp8 else 0.2, "kv_cache_dtype", "fp8", "fp8", "fp8", "fp8_e4m3")
    draw.maybe(0.09, "attention_backend", *(AMD_BACKENDS if amd else BACKENDS)[kind])
    draw.maybe(0.05, "block_size", 32, 64, 128, 256)
    if amd:
        draw.maybe(0.7, "env.VLLM_ROCM_USE_AITER", "1")
    if "mm_item_tokens" in draw.model and draw.generates:
        draw.maybe(0.25, "language_model_only", True)


def draw_speculation(draw: Draw) -> None:
    if not draw.generates or not draw.chance(0.4):
        return
    architecture = draw.model["architecture"]
    drafters: list[Json] = [{"method": "ngram", "prompt_lookup_max": 4}]
    if architecture.startswith(WITH_OWN_DRAFTER):
        drafters += [{"method": "mtp"}] * 6
    if architecture.startswith(("Llama", "Qwen3For", "Qwen3Moe", "GptOss")):
        drafters += [{"method": "eagle3", "model": "example/eagle3-head"}] * 3
        drafters += [{"method": "dflash", "model": "example/dflash-head"}]
    if architecture.startswith(("LlamaFor", "Qwen3For")):
        drafters += [{"method": "eagle", "model": "example/eagle-head"}]
        drafters += [{"method": "draft_model", "model": "example/small-draft"}]
    methods = draw.release["speculative_methods"]
    drafter = draw.pick(*(each for each in drafters if each["method"] in methods))
    draw.args["speculative_config"] = {**drafter, "num_speculative_tokens": draw.pick(1, 1, 2, 2, 3, 3, 3, 4, 5, 7)}
    draw.maybe(0.03, "speculative_config.enforce_eager", True)


def draw_extras(draw: Draw) -> None:
    if draw.model["architecture"] in ("LlamaForCausalLM", "Qwen3ForCausalLM") and draw.maybe(0.14, "enable_lora", True):
        draw.maybe(0.7, "max_loras", 2, 3, 4, 8)
        draw.maybe(0.25, "specialize_active_lora", True)
        draw.maybe(0.2, "compilation_config.cudagraph_specialize_lora", False)
    if draw.generates:
        draw.maybe(0.01, "enable_prompt_embeds", True)
    draw.maybe(0.01, "logprobs_mode", "raw_logits")


def draw_ascend(draw: Draw) -> None:
    config = "additional_config"
    draw.maybe(0.4, "env.HCCL_OP_EXPANSION_MODE", "AIV")
    draw.maybe(0.1, "env.VLLM_ASCEND_ENABLE_FLASHCOMM1", "1")
    draw.maybe(0.15, f"{config}.enable_flashcomm1", True, True, True, False)
    draw.maybe(0.02, f"{config}.torchair_graph_config.enabled", False)
    if draw.model["attention"] == "sparse-mla":
        draw.maybe(0.25, f"{config}.enable_dsa_cp", True)
    if not draw.model["num_experts"]:
        return
    draw.maybe(0.7, "enable_expert_parallel", True)
    draw.maybe(0.1, f"{config}.enable_shared_expert_dp", True)
    draw.maybe(0.15, f"{config}.enable_fused_mc2", 1)
    draw.maybe(0.05, "env.VLLM_ASCEND_ENABLE_FUSED_MC2", "1")
    draw.maybe(0.04, f"{config}.enable_prefill_mc2", True)
    if draw.maybe(0.2, "kv_transfer_config.kv_role", "kv_consumer", "kv_consumer", "kv_producer"):
        own = {"tp_size": draw.args.get("tensor_parallel_size", 1), "dp_size": draw.args.get("data_parallel_size", 1)}
        transfer = draw.args["kv_transfer_config"]
        transfer.update(kv_connector="MooncakeConnectorV1", kv_connector_extra_config={"prefill": own, "decode": own})
        if transfer["kv_role"] == "kv_consumer":
            draw.maybe(0.5, f"{config}.scheduler_config.recompute_scheduler_enable", True)


EVERYWHERE = [draw_batching, draw_parallelism, draw_graphs, draw_speculation]
ON_GPUS = [*EVERYWHERE, draw_compiler, draw_attention, draw_extras]
ON_ASCEND = [*EVERYWHERE, draw_ascend]
