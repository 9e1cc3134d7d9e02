"""Runs one rank's batch through a started worker, and reports the forward passes that it made."""

import itertools
from dataclasses import fields, replace
from typing import Any

from vllm.lora.request import LoRARequest
from vllm.pooling_params import PoolingParams
from vllm.sampling_params import SamplingParams
from vllm.v1.core.sched.output import NewRequestData, SchedulerOutput

from ..cases import Json
from ..steps import drafts_scheduled
from . import graphs
from .startup import is_ascend, is_v2

PROMPT = 8
"""The tokens that a decoding request has behind it."""
_numbers = itertools.count()
_running: set[str] = set()


def _request(worker: Any, prompt: int, computed: int, adapter: int) -> Any:
    pooling = worker.vllm_config.model_config.runner_type == "pooling"
    values = {
        "req_id": str(next(_numbers)),
        "prompt_token_ids": [3] * prompt,
        "prefill_token_ids": [3] * prompt,
        "num_computed_tokens": computed,
        "mm_features": [],
        "sampling_params": None if pooling else SamplingParams(temperature=0),
        "pooling_params": PoolingParams(task="embed") if pooling else None,
        "block_ids": tuple([1] for _ in worker.model_runner.kv_cache_config.kv_cache_groups),
        "lora_request": LoRARequest(str(adapter), adapter, "unused") if adapter else None,
    }
    return NewRequestData(
        **{field.name: values[field.name] for field in fields(NewRequestData) if field.name in values}
    )


def _schedule(worker: Any, batch: Json, args: Json) -> Any:
    """A decode is a new request whose prompt is computed and whose drafts are scheduled."""
    config = worker.vllm_config
    drafts = drafts_scheduled(args, _draft_length(config), batch["decodes"] + len(batch["prefills"]))
    output = SchedulerOutput.make_empty()
    shapes = [(PROMPT, PROMPT, 1 + drafts)] * batch["decodes"] + [(size, 0, size) for size in batch["prefills"]]
    for index, (prompt, computed, scheduled) in enumerate(shapes):
        adapter = index % batch["loras"] + 1 if batch.get("loras") else 0
        request = _request(worker, prompt, computed, adapter)
        output.scheduled_new_reqs.append(request)
        output.num_scheduled_tokens[request.req_id] = scheduled
        if computed and drafts:
            output.scheduled_spec_decode_tokens[request.req_id] = [3] * drafts
        if not computed and config.model_config.is_encoder_decoder:
            output.scheduled_encoder_inputs[request.req_id] = []
    output.total_num_scheduled_tokens = sum(output.num_scheduled_tokens.values())
    output.num_common_prefix_blocks = [0] * len(worker.model_runner.kv_cache_config.kv_cache_groups)
    output.num_spec_tokens_to_schedule = drafts
    output.finished_req_ids = set(_running)
    _running.clear()
    _running.update(output.num_scheduled_tokens)
    return output


def _draft_length(config: Any) -> int:
    return int(config.speculative_config.num_speculative_tokens) if config.speculative_config else 0


def limits(worker: Any) -> Json:
    """What the scheduler would keep a step within."""
    config = worker.vllm_config
    scheduler = config.scheduler_config
    return {
        "requests": scheduler.max_num_seqs,
        "tokens": scheduler.max_num_scheduled_tokens or scheduler.max_num_batched_tokens,
        "length": config.model_config.max_model_len,
        "drafts": _draft_length(config),
        "decodes": config.model_config.runner_type != "pooling",
    }


def run_batch(worker: Any, batch: Json, args: Json) -> Json:
    from vllm.distributed import get_pp_group

    config, log = worker.vllm_config, graphs.log
    for notes in (log.ran, log.attention_tokens, log.replayed_requests):
        notes.clear()
    if batch["decodes"] or batch["prefills"]:
        worker.execute_model(_schedule(worker, batch, args))
        if config.speculative_config and get_pp_group().is_last_rank:
            worker.sample_tokens(None)
        worker.model_runner.execute_model_state = None
    elif config.parallel_config.data_parallel_size > 1:
        worker.execute_dummy_batch()
    else:
        return {"mode": "NONE", "num_tokens": 0}

    target, *drafts = log.ran
    result: Json = {"mode": target.mode, "num_tokens": target.num_tokens}
    if target.mode == "FULL":
        result["num_reqs"] = log.replayed_requests[0] if is_v2(worker) else target.num_reqs
    if is_v2(worker) and log.attention_tokens:
        result["num_tokens_for_attn"] = log.attention_tokens[0]
    result["moe_comm"] = target.moe_comm
    if is_ascend(worker) and not is_v2(worker):
        # One graph holds all the passes there, and the format lists each.
        drafts = [replace(each, passes=1) for each in drafts for _ in range(each.passes)]
    if config.parallel_config.enable_dbo:
        result["micro_batched"] = target.micro_batched
    if config.speculative_config and (drafts or not is_ascend(worker)):
        result["draft"] = [
            {"mode": each.mode, "num_tokens": each.num_tokens, **({"passes": each.passes} if each.passes > 1 else {})}
            for each in drafts
        ]
    return {key: value for key, value in result.items() if value is not None}
