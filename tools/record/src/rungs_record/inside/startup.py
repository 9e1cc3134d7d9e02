"""Starts the engine as `vllm serve` does, with one worker in this process, and reports what it ended with."""

import contextlib
import copy
import json
from pathlib import Path
from typing import Any

from vllm.config import set_current_vllm_config
from vllm.engine.arg_utils import AsyncEngineArgs
from vllm.usage.usage_lib import UsageContext
from vllm.utils.argparse_utils import FlexibleArgumentParser
from vllm.v1.engine import core
from vllm.v1.executor.uniproc_executor import UniProcExecutor

from ..cases import Json
from . import graphs, weightless
from .checkpoints import draft_config, target_config, write_checkpoint
from .npu import describe_npu


class UsageError(Exception):
    """The engine's parser refused the command line."""


def _refuse(message: str) -> None:
    raise UsageError(message)


PARSER = AsyncEngineArgs.add_cli_args(FlexibleArgumentParser())
PARSER.error = _refuse


def _words(args: Json) -> list[str]:
    words = []
    for name, value in args.items():
        flag = name.replace("_", "-")
        if isinstance(value, bool):
            words.append(f"--{flag}" if value else f"--no-{flag}")
        elif isinstance(value, list):
            words += [f"--{flag}", *map(str, value)]
        else:
            words += [f"--{flag}", json.dumps(value) if isinstance(value, dict) else str(value)]
    return words


def configure(deployment: Json) -> Any:
    """Checkpoints go in the working directory, since a draft's whole path takes part in choosing its method."""
    args = deployment["args"]
    target = target_config(deployment["model"], args)
    write_checkpoint(Path("target"), target)
    if draft := args.get("speculative_config", {}).get("model"):
        write_checkpoint(Path(draft.replace("..", "").lstrip("/")), draft_config(draft, target))
    parsed = PARSER.parse_args(["--model", "target", "--skip-tokenizer-init", *_words(args)])
    return AsyncEngineArgs.from_cli_args(parsed).create_engine_config(usage_context=UsageContext.OPENAI_API_SERVER)


class _Reached(BaseException):
    pass


def _prepare_for_engine_core(config: Any) -> None:
    """Runs the engine's process up to its constructor. That is where a dense model's ranks are made independent."""

    def stop(*_args: Any, **_kwargs: Any) -> None:
        raise _Reached

    core.EngineCoreProc.__init__ = core.DPEngineCoreProc.__init__ = stop
    with contextlib.suppress(_Reached):
        core.EngineCoreProc.run_engine_core(vllm_config=config)


def start(config: Any, stage: int) -> Any:
    """The worker of one pipeline stage, once it is ready to serve."""
    _prepare_for_engine_core(config)
    parallel = config.parallel_config
    rank = stage * parallel.world_size // parallel.pipeline_parallel_size

    class Executor(UniProcExecutor):  # type: ignore[misc]
        def __init__(self, engine_config: Any) -> None:
            # Workers in processes of their own change only their own copies.
            shared = parallel.distributed_executor_backend == "uni"
            super().__init__(engine_config if shared else copy.deepcopy(engine_config))
            self.vllm_config, self.cache_config = engine_config, engine_config.cache_config

        def _distributed_args(self) -> tuple[str, int, int]:
            return "file://unused", rank, 0

        def get_kv_cache_layer_configs(self) -> Any:
            return super().get_kv_cache_layer_configs() * parallel.pipeline_parallel_size

        def determine_available_memory(self) -> Any:
            stages = parallel.pipeline_parallel_size if hasattr(UniProcExecutor, "get_kv_cache_layer_configs") else 1
            return super().determine_available_memory() * stages

        def initialize_from_config(self, configs: list[Any]) -> Any:
            return super().initialize_from_config(configs * (rank + 1))

        def shutdown(self) -> None:
            pass

    class Engine(core.EngineCore):  # type: ignore[misc]
        def _initialize_kv_caches(self, engine_config: Any) -> Any:
            cache = super()._initialize_kv_caches(engine_config)
            cache.num_blocks = min(cache.num_blocks, 256)  # The scheduler makes an object of each block.
            return cache

    worker = Engine(config, Executor, False).model_executor.driver_worker.worker
    config.__post_init__()  # As after the handshake with the API server.
    return worker


def is_v2(worker: Any) -> bool:
    return not hasattr(worker.model_runner, "cudagraph_dispatcher")


def is_ascend(worker: Any) -> bool:
    return type(worker).__module__.startswith("vllm_ascend")


def _attention(worker: Any) -> Json:
    runner, config = worker.model_runner, worker.vllm_config
    groups = [group for same_cache in runner.attn_groups for group in same_cache]
    groups += [
        group for same_cache in getattr(getattr(runner, "speculator", None), "attn_groups", []) for group in same_cache
    ]
    with set_current_vllm_config(config):
        supports = [
            type(builder).get_cudagraph_support(config, group.kv_cache_spec)
            for group in groups
            for builder in group.metadata_builders[:1]
        ]
    layers = config.compilation_config.static_forward_context.values()
    attending = [layer for layer in layers if hasattr(layer, "get_attn_backend") and hasattr(layer, "kv_cache_dtype")]
    decoding = [layer for layer in attending if getattr(layer, "attn_type", "decoder") == "decoder"]
    found = {"runner": "v2" if is_v2(worker) else "v1"}
    if supports:
        found["attention_support"] = min(supports, key=lambda level: level.value).name
    for layer in (decoding or attending)[:1]:
        backend = layer.get_attn_backend()
        # AITER's FlashAttention calls itself FLASH_ATTN.
        aiter = backend.__name__ == "AiterFlashAttentionBackend"
        found["attention_backend"] = "ROCM_AITER_FA" if aiter else backend.get_name()
    return found


def describe(worker: Any) -> Json:
    compilation, scheduler = worker.vllm_config.compilation_config, worker.vllm_config.scheduler_config
    # V1's dispatcher keeps its mode and keys when the second validation rewrites the configuration.
    dispatcher = getattr(worker.model_runner, "cudagraph_dispatcher", compilation)
    mode = dispatcher.cudagraph_mode.name
    target = [graph for graph in graphs.log.captured if not graph.is_draft]
    expect = {
        "starts": True,
        "mode": mode,
        "ladder": [] if mode == "NONE" else sorted(compilation.cudagraph_capture_sizes),
        "graphs": {
            runtime: sorted({graph.num_tokens for graph in target if graph.mode == runtime})
            for runtime in ("FULL", "PIECEWISE")
        },
        "graph_count": len(target),
        "max_num_seqs": scheduler.max_num_seqs,
        "max_num_batched_tokens": scheduler.max_num_batched_tokens,
        **(describe_npu(worker) if is_ascend(worker) else _attention(worker)),
    }
    if mode != "NONE" and hasattr(compilation, "prefill_cudagraph_capture_token_sizes"):
        expect["prefill_sizes"] = compilation.prefill_cudagraph_capture_token_sizes
        expect["decode_request_sizes"] = compilation.decode_cudagraph_capture_request_sizes
    if is_v2(worker) and weightless.has_drafter():
        expect["draft_graph_count"] = len(graphs.log.captured) - len(target)
    return expect
