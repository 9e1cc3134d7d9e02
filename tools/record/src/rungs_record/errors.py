"""Names what an engine raised by the code that Rungs has for it. Each row was read in the engine's source."""

import json
import re
from typing import NamedTuple

from .cases import Json


class Known(NamedTuple):
    code: str
    message: str
    """A pattern of the exception's type, its text and the line that raised it."""
    place: str = ""
    """A pattern of the traceback's files and functions."""
    deployment: str = ""
    """A pattern of the deployment as JSON, where one message has several causes."""


# The first match counts.
KNOWN = [
    Known("retired-config-key", r"Unexpected keyword argument", ":create_engine_config", '"additional_config"'),
    Known("flashcomm-no-multiple", r"values that are multiples of tp_size"),
    Known("unknown-argument", r"unrecognized arguments|Unexpected keyword argument"),
    Known("sizes-given-twice", r"capture_sizes? are mutually exclusive"),
    Known("option-given-twice", r"are mutually exclusive"),
    Known("budget-below-seqs", r"must be greater than or equal to max_num_seqs"),
    Known("budget-below-model-len", r"is smaller than max_model_len"),
    Known("context-too-long", r"is greater than the derived max_model_len"),
    Known("lora-spec-budget", r"Consider increasing max_num_batched_tokens or decreasing"),
    Known("draft-slots-exhaust-budget", r"max_num_scheduled_tokens is set to|not have enough slots"),
    Known("draft-length-missing", r"num_speculative_tokens.? (must be|was not) provided|must be provided with spec"),
    Known("spec-sp-conflict", r"determine cudagraph shapes"),
    Known("no-size-after-rounding", r"No valid cudagraph sizes after rounding"),
    Known("max-size-mismatch", r"customized max_cudagraph_capture_size"),
    Known("empty-capture-sizes", r"cudagraph_capture_sizes should contain at least one"),
    Known("empty-ladder-crash", r"Maximum cudagraph size should be greater", r":start\b"),
    # Ascend validates an emptied ladder again while it is still configuring.
    Known("empty-ladder-crash", r"Maximum cudagraph size should be greater", deployment='"ascend.*capture_sizes'),
    Known("empty-ladder-crash", r"CUDA Graphs enabled but no capture sizes specified"),
    Known("max-size-below-one", r"Maximum cudagraph size should be greater"),
    Known("compile-size-padded", r"which would be padded to"),
    Known("mamba-blocks-below-seqs", r"exceeds available Mamba cache blocks"),
    Known("draft-capture-under-load", r"capturing detected at an inappropriate time", r":run_batch\b"),
    Known("capture-outside-window", r"capturing detected at an inappropriate time"),
    Known("attn-fusion-split", r"attention ops should not be in splitting_ops"),
    Known("piecewise-without-split", r"Compilation mode should be CompilationMode"),
    Known("full-graph-unsupported", r"CUDAGraphMode\.FULL is not supported with"),
    Known("invalid-attention-backend", r"Selected backend .* is not valid"),
    Known("invalid-attention-backend", r"is not a DeepSeek V4 attention backend"),
    Known("dense-drafter-ep", r"Number of experts in the model must be greater than 0", r"create_speculative_config"),
    Known("ep-on-dense", r"Number of experts in the model must be greater than 0"),
    Known("no-attention-backend", r"No valid attention backend found"),
    Known("v2-unsupported", r"Model Runner V2 does not (yet )?support|VLLM_USE_V2_MODEL_RUNNER does not"),
    Known("v2-unsupported", r"is not supported yet", r":init_speculator"),
    Known("v2-cache-unsupported", r"isinstance\(kv_cache_spec, AttentionSpec\)", r"gpu/attn_utils\.py"),
    Known("kv-type-unsupported", r"kv-cache-dtype fp8_e4m3 needs gfx950"),
    Known("v1-runner-removed", r"Model Runner V1 has been removed"),
    Known("size-above-cap", r"holds \d+, above"),
    Known("sizes-old-and-new", r"cannot be combined with the prefill and decode"),
    Known("align-block-exceeds-budget", r"In Mamba cache align mode, block_size"),
    Known("align-needs-chunking", r"Chunked prefill is required for [Mm]amba|Chunked MM input is required"),
    Known("mori-needs-aiter", r"Mori needs to be used with aiter"),
    Known("drafter-block-size", r"No common block size", deployment=r'"attention": "mla".*speculative_config'),
    Known("block-size-unsupported", r"No common block size|max\(sm_page_sizes\) <="),
    Known("block-size-unsupported", r"flex_attn_kv_block_size must be a power of 2"),
    Known("v2-cache-unsupported", r"ZeroDivisionError", r"gpu/warmup\.py"),
    Known("drafter-pipeline", r"does not support \w+ with pipeline parallelism"),
    Known("idle-draft-crash", r"reusing a DP sync taken over a different batch", r":execute_dummy_batch"),
    Known("block-drafter-dp", r"num_tokens_across_dp_cpu\[dp_rank\] == batchsize", r"profile_run.*dflash/speculator"),
    Known("draft-model-full-graph", r"no attribute .update_draft_model_metadata", deployment="draft_model"),
    Known("dcp-backend", r"requires attention implementations to return the softmax LSE"),
    Known("dcp-heads", r"when enable decode context parallel|dcp-size must|num_q_per_kv"),
    Known("triton-fp8-unsupported", r"KV cache is not supported by the Triton"),
    Known("aiter-mla-heads", r"Aiter MLA requires that num_heads"),
    Known("flashinfer-window", r"crashes with sliding-window attention layers"),
    Known("dspark-block", r"num_speculative_tokens >= dspark_block_size"),
    Known("dynamic-draft-crash", r"0 < num_reqs <= num_tokens", deployment="num_speculative_tokens_per_batch_size"),
    Known("m3-rocm-capture", r"decode_query_len > 0", r"minimax_m3"),
    Known("drafter-pipeline", r"has no attribute 'drafter'", deployment="pipeline_parallel_size"),
    Known("dbo-backend", r"Microbatching currently only supports"),
    Known("architecture-removed", r"was supported in vLLM until"),
    Known("mla-spec-capture", r"max_query_len <= self\.reorder_batch_threshold", r"mla_attention"),
    Known("drafter-pipeline", r"Pipeline parallelism is not supported for this model", r"speculative\.py"),
    Known("kv-type-unsupported", r"only supports fp8 kv-cache"),
    Known("pcp-unsupported", r"\bPCP\b.* not support"),
    Known("connector-needs-one-cache", r"failed to convert the KV cache specs to one unified type"),
    Known("mm-item-exceeds-budget", r"max_tokens_per_mm_item \(\d+\) is larger"),
]


def code_of(raised: Json, deployment: Json) -> str | None:
    subjects = (f"{raised['text']}\n{raised.get('line')}", " ".join(raised["places"]), json.dumps(deployment))
    for code, *patterns in KNOWN:
        if all(re.search(pattern, subject, re.DOTALL) for pattern, subject in zip(patterns, subjects, strict=True)):
            return code
    return None


def with_codes(case: Json) -> Json | None:
    """The case in the conformance format, or nothing where the engine raised something that is not known."""
    if raised := case["expect"].get("raised"):
        code = code_of(raised, case["deployment"])
        named = {"id": case["id"], "deployment": case["deployment"], "expect": {"starts": False, "error": code}}
        return named if code else None
    steps = []
    for step in case.get("steps", []):
        if raised := step["expect"].get("raised"):
            if not (code := code_of(raised, case["deployment"])):
                return None
            step = {**step, "expect": {"error": code}}
        steps.append(step)
    return {**case, "steps": steps}
