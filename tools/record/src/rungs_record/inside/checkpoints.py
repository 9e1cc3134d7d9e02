"""Turns a case's model facts into a `config.json` with real heads, a few layers and a tiny vocabulary."""

import json
from collections.abc import Callable
from pathlib import Path

from ..cases import Json

VOCABULARY = 256
LAYERS = 4
FP8 = {"quant_method": "fp8", "activation_scheme": "dynamic", "fmt": "e4m3", "weight_block_size": [128, 128]}
VISION = {"hidden_size": 512, "intermediate_size": 512, "num_hidden_layers": 1, "num_attention_heads": 8}


def _decoder(facts: Json, layers: int) -> Json:
    latent = facts["attention"] in ("mla", "sparse-mla") or facts.get("full_attention") == "mla"
    heads = facts.get("num_attention_heads", 64 if latent else 32)
    return {
        "hidden_size": facts["hidden_size"],
        "max_position_embeddings": facts["max_position_embeddings"],
        "num_hidden_layers": layers,
        "num_attention_heads": heads,
        "num_key_value_heads": heads if latent else facts.get("num_key_value_heads", 8),
        "intermediate_size": 1024,
        "vocab_size": VOCABULARY,
        "pad_token_id": 0,
        "bos_token_id": 1,
        "eos_token_id": 2,
        "dtype": "bfloat16",
        **({} if latent else {"head_dim": facts.get("head_dim", 128)}),
    }


def _experts(facts: Json, key: str) -> Json:
    return {
        key: facts["num_experts"],
        "moe_intermediate_size": 4096,
        "num_experts_per_tok": facts.get("num_experts_per_tok", 2),
    }


def _window(facts: Json) -> Json:
    return {"sliding_window": 2047 if facts.get("sliding_window") else None}


def _alternating(first: str, layers: int) -> Json:
    return {"layer_types": [first, "full_attention"] * (layers // 2)}


def _deepseek(facts: Json, wide: bool = False) -> Json:
    indexer = {"index_topk": 2048, "index_n_heads": 64, "index_head_dim": 128}
    return {
        **_experts(facts, "n_routed_experts"),
        **(indexer if facts["attention"] == "sparse-mla" else {}),
        **{"q_lora_rank": 1536, "kv_lora_rank": 512, "qk_rope_head_dim": 64},
        **{"qk_nope_head_dim": 192 if wide else 128, "v_head_dim": 256 if wide else 128},
        **{"n_shared_experts": 1, "n_group": 1, "topk_group": 1, "first_k_dense_replace": 1},
        "num_nextn_predict_layers": 1,
    }


def _deepseek_v4(facts: Json, layers: int) -> Json:
    drafter = {"dspark_markov_rank": 256, "dspark_target_layer_ids": [1, 2, 3], "dspark_noise_token_id": 3}
    block = facts.get("dspark_block_size")
    return {
        **_experts(facts, "n_routed_experts"),
        **({**drafter, "dspark_block_size": block} if block else {}),
        **{"head_dim": 512, "num_key_value_heads": 1, "q_lora_rank": 1024, "qk_rope_head_dim": 64},
        **{"o_groups": 8, "o_lora_rank": 1024, "index_topk": 512, "index_n_heads": 64, "index_head_dim": 128},
        **{"hc_eps": 1e-6, "hc_mult": 4, "hc_sinkhorn_iters": 20, "rms_norm_eps": 1e-6, "hidden_act": "silu"},
        **{"n_shared_experts": 1, "norm_topk_prob": True, "num_hash_layers": 0, "swiglu_limit": 10.0},
        **{"scoring_func": "sqrtsoftplus", "topk_method": "noaux_tc", "routed_scaling_factor": 1.5},
        **{"compress_ratios": [4, 128] * (layers // 2) + [0], "compress_rope_theta": 160000, "sliding_window": 128},
        "rope_scaling": {"type": "yarn", "factor": 16, "original_max_position_embeddings": 65536},
        "quantization_config": {**FP8, "scale_fmt": "ue8m0"},
        "expert_dtype": "fp8",
        "num_nextn_predict_layers": 1,
    }


def _gated_delta(facts: Json, layers: int) -> Json:
    # A draft token adds one 16-bit row of the convolution: the keys' heads twice, and the values' once.
    value_heads = facts.get("state_bytes_per_draft", 16384) // (2 * 128) - 2 * 16
    return {
        **_alternating("linear_attention", layers),
        **(_experts(facts, "num_experts") if facts["num_experts"] else {}),
        **{"linear_num_key_heads": 16, "linear_num_value_heads": value_heads, "head_dim": facts.get("head_dim", 256)},
        "num_nextn_predict_layers": 1,
    }


def _qwen3_5(facts: Json, layers: int) -> Json:
    rope = {"rope_type": "default", "mrope_section": [11, 11, 10], "partial_rotary_factor": 0.25, "rope_theta": 1e7}
    extra = {"mamba_ssm_dtype": "float32", "mtp_num_hidden_layers": 1, "rope_parameters": rope}
    return {**_gated_delta(facts, layers), **extra}


def _kimi_linear(facts: Json, layers: int) -> Json:
    state = {"head_dim": 128, "num_heads": facts.get("num_attention_heads", 32), "short_conv_kernel_size": 4}
    order = {"kda_layers": list(range(1, layers, 2)), "full_attn_layers": list(range(2, layers + 1, 2))}
    return {
        **{"num_experts": facts["num_experts"], "num_experts_per_token": 2, "moe_intermediate_size": 1024},
        **{"kv_lora_rank": 512, "qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128},
        **{"mla_use_nope": True, "num_shared_experts": 1, "first_k_dense_replace": 1},
        "linear_attn_config": {**state, **order},
    }


def _nemotron(facts: Json, layers: int) -> Json:
    return {
        **_experts(facts, "n_routed_experts"),
        **{"mamba_num_heads": 64, "mamba_head_dim": 64, "ssm_state_size": 128, "n_groups": 8, "conv_kernel": 4},
        **{"moe_shared_expert_intermediate_size": 1024, "mamba_ssm_cache_dtype": "float32"},
        **{"num_hidden_layers": 3 * layers // 2, "hybrid_override_pattern": "ME*" * (layers // 2)},
        **{"num_nextn_predict_layers": 1, "mtp_hybrid_override_pattern": "*E"},
    }


def _gemma4(facts: Json, layers: int) -> Json:
    experts = {"enable_moe_block": True, "top_k_experts": 2, **_experts(facts, "num_experts")}
    return {
        **_alternating("sliding_attention", layers),
        **(experts if facts["num_experts"] else {}),
        **{"global_head_dim": facts.get("global_head_dim", 512), "sliding_window": 1024},
        **{"hidden_size_per_layer_input": 0, "vocab_size_per_layer_input": 0},
        "use_bidirectional_attention": "vision" if facts.get("mm_prefix") else None,
    }


def _minimax_m3(facts: Json, layers: int) -> Json:
    sparse = [0, 1] * (layers // 2)  # The first layer is dense, as it sets the block size.
    index = {"sparse_index_dim": 128, "sparse_num_index_heads": 4, "sparse_topk_blocks": 16, "sparse_block_size": 128}
    kept = {"sparse_init_block": 0, "sparse_local_block": 1, "sparse_score_type": "max"}
    layout = {"use_sparse_attention": True, "sparse_attention_freq": sparse, "sparse_disable_index_value": sparse}
    return {
        **{"num_local_experts": facts["num_experts"], "moe_layer_freq": sparse},
        "sparse_attention_config": {**index, **kept, **layout},
    }


def _whisper(facts: Json, layers: int) -> Json:
    heads = facts.get("num_attention_heads", 20)
    return {
        **{"d_model": facts["hidden_size"], "encoder_layers": 1, "decoder_layers": layers, "dtype": "float16"},
        **{"encoder_attention_heads": heads, "decoder_attention_heads": heads, "is_encoder_decoder": True},
        **{"max_target_positions": facts["max_position_embeddings"], "max_source_positions": 1500},
    }


Extra = Callable[[Json, int], Json]
_FAMILIES: dict[str, tuple[str, Extra]] = {
    "LlamaForCausalLM": ("llama", lambda f, n: {}),
    "MistralForCausalLM": ("mistral", lambda f, n: _window(f)),
    "Phi3ForCausalLM": ("phi3", lambda f, n: _window(f)),
    "Qwen2ForCausalLM": ("qwen2", lambda f, n: {}),
    "Qwen3ForCausalLM": ("qwen3", lambda f, n: {}),
    "MixtralForCausalLM": ("mixtral", lambda f, n: _experts(f, "num_local_experts")),
    "GraniteMoeForCausalLM": ("granitemoe", lambda f, n: _experts(f, "num_local_experts")),
    "MiniMaxM2ForCausalLM": ("minimax_m2", lambda f, n: {
        **_experts(f, "num_local_experts"), "rotary_dim": 64, "scoring_func": "sigmoid"}),
    "MiniMaxText01ForCausalLM": ("minimax", lambda f, n: _experts(f, "num_local_experts")),
    "Qwen2MoeForCausalLM": ("qwen2_moe", lambda f, n: _experts(f, "num_experts")),
    "Qwen3MoeForCausalLM": ("qwen3_moe", lambda f, n: _experts(f, "num_experts")),
    "Glm4MoeForCausalLM": ("glm4_moe", lambda f, n: {**_experts(f, "n_routed_experts"), "num_nextn_predict_layers": 1}),
    "GptOssForCausalLM": ("gpt_oss", lambda f, n: {
        **_experts(f, "num_local_experts"), **_alternating("sliding_attention", n), "head_dim": 64}),
    "DeepseekV2ForCausalLM": ("deepseek_v2", lambda f, n: _deepseek(f)),
    "DeepseekV3ForCausalLM": ("deepseek_v3", lambda f, n: _deepseek(f)),
    "DeepseekV32ForCausalLM": ("deepseek_v32", lambda f, n: _deepseek(f)),
    "Glm4MoeLiteForCausalLM": ("glm4_moe_lite", lambda f, n: _deepseek(f, wide=True)),
    "GlmMoeDsaForCausalLM": ("glm_moe_dsa", lambda f, n: _deepseek(f, wide=True)),
    "DeepseekV4ForCausalLM": ("deepseek_v4", _deepseek_v4),
    "Qwen3NextForCausalLM": ("qwen3_next", _gated_delta),
    "KimiLinearForCausalLM": ("kimi_linear", _kimi_linear),
    "NemotronHForCausalLM": ("nemotron_h", _nemotron),
    "FalconH1ForCausalLM": ("falcon_h1", lambda f, n: {"mamba_d_ssm": 4096, "mamba_n_heads": 32, "mamba_d_head": 128}),
    "BertModel": ("bert", lambda f, n: {"dtype": "float32"}),
    "ModernBertModel": ("modernbert", lambda f, n: {"dtype": "float32"}),
    "WhisperForConditionalGeneration": ("whisper", _whisper),
    "Gemma3ForConditionalGeneration": ("gemma3", lambda f, n: _alternating("sliding_attention", n)),
    "Gemma4ForConditionalGeneration": ("gemma4", _gemma4),
    "Llama4ForConditionalGeneration": ("llama4", lambda f, n: {
        "num_local_experts": f["num_experts"], "attention_chunk_size": 8192, "no_rope_layers": [1, 0] * (n // 2)}),
    "Qwen3VLForConditionalGeneration": ("qwen3_vl", lambda f, n: {
        "rope_parameters": {"rope_type": "default", "rope_theta": 5e6, "mrope_section": [24, 20, 20]}}),
    "Qwen3_5ForConditionalGeneration": ("qwen3_5", _qwen3_5),
    "Qwen3_5MoeForConditionalGeneration": ("qwen3_5_moe", _qwen3_5),
    "MiniMaxM3SparseForConditionalGeneration": ("minimax_m3_vl", _minimax_m3),
    "KimiK3ForConditionalGeneration": ("kimi_k3", _kimi_linear),
}  # fmt: skip


def readable_architectures(model_types: set[str]) -> set[str]:
    """Those for which there is a checkpoint here that an engine with these config classes can read."""
    return {architecture for architecture, (model_type, _) in _FAMILIES.items() if model_type in model_types}


def target_config(facts: Json, args: Json) -> Json:
    architecture = facts["architecture"]
    if architecture not in _FAMILIES:
        raise LookupError(f"The recorder has no checkpoint for {architecture}. Add one to {Path(__file__).name}.")
    model_type, extra = _FAMILIES[architecture]
    # TurboQuant leaves the first two and the last two layers alone.
    layers = 2 * LAYERS if args.get("kv_cache_dtype", "").startswith("turboquant") else LAYERS
    config = {**_decoder(facts, layers), **extra(facts, layers)}
    if architecture.endswith("ForConditionalGeneration") and model_type != "whisper":
        tower: Json = {**VISION, "depth": 1, "num_heads": 8, "num_key_value_heads": 8, "vt_num_hidden_layers": 1}
        if model_type == "minimax_m3_vl":
            tower |= {"img_token_compression_config": {}, "layer_norm_eps": 1e-6, "num_channels": 3, "patch_size": 14}
        if model_type.startswith("qwen"):
            tower |= {"out_hidden_size": facts["hidden_size"], "deepstack_visual_indexes": []}
        config = {"text_config": config, "vision_config": tower, "image_token_index": 4, "dtype": "bfloat16"}
    quantized = {"quantization_config": FP8} if facts.get("quantized") else {}
    return {"architectures": [architecture], "model_type": model_type, **quantized, **config}


def draft_config(name: str, target: Json) -> Json:
    """A drafter's name stands for its checkpoint. All but Gemma 4's are plain attention with heads of 128."""
    text = target.get("text_config", target)
    if "assistant" in name:
        own = {**text, **_alternating("sliding_attention", 2), "num_hidden_layers": 2, "enable_moe_block": False}
        names = {"architectures": ["Gemma4AssistantForCausalLM"], "model_type": "gemma4_assistant"}
        return {**names, "text_config": {**own, "num_kv_shared_layers": 2}, "backbone_hidden_size": text["hidden_size"]}
    shape = {"hidden_size": text["hidden_size"], "max_position_embeddings": text["max_position_embeddings"]}
    config = {**_decoder({**shape, "attention": "gqa"}, 1), "draft_vocab_size": VOCABULARY, "pard_token": 3}
    if "dflash" in name or "dspark" in name:
        taps = {"mask_token_id": 3, "target_layer_ids": [0, 1, 2]}
        config |= {"model_type": "qwen3", "num_hidden_layers": 2, "dflash_config": taps}
        if "swa" in name:
            config |= {**_alternating("sliding_attention", 2), "use_sliding_window": True, "sliding_window": 2048}
        if "dspark" in name:
            return {**config, **taps, "markov_rank": 256, "architectures": ["Qwen3DSparkModel"]}
        return {**config, "architectures": ["DFlashDraftModel"]}
    return {**config, "architectures": ["LlamaForCausalLM"], "model_type": "llama"}


def write_checkpoint(folder: Path, config: Json) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
