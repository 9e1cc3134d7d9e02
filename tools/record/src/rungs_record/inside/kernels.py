"""Switches off the work that only prepares kernels, memory or transfers, and listens where a step is decided."""

import contextlib
import importlib
import itertools
from collections.abc import Callable
from dataclasses import replace as changed
from types import SimpleNamespace
from typing import Any

import torch

from . import accelerator, graphs
from .patching import before, replace, wrap
from .stubs import Stub, nothing, returning

V1 = "vllm.v1.worker.gpu_model_runner:GPUModelRunner"
V2 = "vllm.v1.worker.gpu.model_runner:GPUModelRunner"
WORKER = "vllm.v1.worker.gpu_worker:Worker"

SKIPPED = [
    "vllm.model_executor.warmup.kernel_warmup:kernel_warmup",
    "vllm.compilation.compiler_interface:trigger_inductor_lazy_init",
    "vllm.model_executor.layers.batch_invariant:init_batch_invariance",
    "vllm.model_executor.determinism.batch_invariant:init_batch_invariance",
    "vllm.utils.system_utils:decorate_logs",
    "vllm.utils.system_utils:set_process_title",
    "vllm.utils.torch_utils:set_random_seed",
    "vllm.utils.gc_utils:freeze_gc_heap",
    "vllm.utils.jit_monitor:activate",
    "vllm.triton_utils.jit_monitor:activate",
    f"{WORKER}._validate_triton",
    f"{WORKER}._maybe_activate_jit_monitor",
    *(f"{runner}.{method}" for runner in (V1, V2) for method in ("_dummy_sampler_run", "_dummy_pooler_run")),
    *(f"{runner}._init_kv_zero_meta" for runner in (V1, V2)),
    "vllm.v1.attention.backends.flex_attention:FlexAttentionMetadata.build_block_mask",
    f"{V2}.pool",
    "vllm.distributed.pp_transport:check_intermediate_tensors",
    "vllm.model_executor.layers.minimax_rms_norm.lamport_workspace:get_allreduce_workspace",
]


def _scheduler_side_only(_cls: Any, _config: Any, role: Any, *_args: Any) -> Any:
    return Stub() if role.name == "SCHEDULER" else None


def _without_start_up(get_class: Callable[..., Any]) -> Any:
    """The real connector class answers the configuration's questions, but no connector is made."""

    def call(*args: Any, **kwargs: Any) -> Any:
        connector = get_class(*args, **kwargs)
        (connector[0] if isinstance(connector, tuple) else connector).__new__ = staticmethod(_scheduler_side_only)
        return connector

    return staticmethod(call)


def _both_halves(wrapper: Any, metadata: list[Any], model: Any) -> Any:
    """Dual batch overlap runs its halves in threads. Here they are one pass."""
    from vllm.forward_context import get_forward_context, override_forward_context

    dispatched = get_forward_context().cudagraph_runtime_mode.name
    positions = torch.cat([half.positions for half in metadata], dim=-1)
    with override_forward_context(metadata[0].context.forward_context):
        output = model(input_ids=None, positions=positions)
    noted = graphs.log.capturing.noted if graphs.log.capturing else graphs.log.ran
    noted[-1] = changed(noted[-1], mode=dispatched, micro_batched=True)
    return output


def _capture_both_halves(wrapper: Any, metadata: list[Any], model: Any) -> Any:
    from vllm.v1.worker.gpu_ubatch_wrapper import CUDAGraphMetaData

    graph = graphs.Graph()
    with graphs.capture(graph):
        output = _both_halves(wrapper, metadata, model)
    wrapper.cudagraphs[sum(half.num_tokens for half in metadata)] = CUDAGraphMetaData(graph, metadata, output)
    return output


def _on_the_cpu(function: Callable[..., Any]) -> Callable[..., Any]:
    """For the few parts of a model that compute with their tensors while they are built."""

    def call(*args: Any, **kwargs: Any) -> Any:
        with torch.device("cpu"):
            return function(*args, **kwargs)

    return call


def _greedy(_original: Any) -> Any:
    return staticmethod(lambda: importlib.import_module("vllm.sampling_params").SamplingParams(temperature=0))


def mock_kernels() -> None:
    moe = "vllm.model_executor.layers.fused_moe"
    wrap(f"{moe}.expert_map_manager:ExpertMapManager.__init__", _on_the_cpu)
    wrap(f"{moe}.layer:determine_expert_map", _on_the_cpu)
    wrap(f"{moe}.layer:get_compressed_expert_map", _on_the_cpu)
    wrap("vllm.sampling_params:SamplingParams.for_sampler_warmup", _greedy)
    replace("vllm.utils.flashinfer:has_flashinfer_sparse_mla_sm120_config", returning(True))
    numbers = itertools.count()
    replace("vllm.utils:random_uuid", lambda: f"{next(numbers):016x}")
    replace("vllm.utils.import_utils:has_deep_ep_v2", returning(True))
    # Which kernel computes the experts changes no graph, and the choice would ask the stubbed libraries.
    replace(f"{moe}.modular_kernel:FusedMoEExperts.is_supported_config", staticmethod(returning((True, None))))
    replace(
        "vllm.utils.deep_gemm:get_paged_mqa_logits_metadata",
        lambda _lengths, _block, units, **_: torch.zeros(units + 1, 2, dtype=torch.int32),
    )
    # A kernel would overwrite the indices that the last batch left.
    for drafter in (
        "standalone_ar.speculator:StandaloneARSpeculator",
        "draft_model.speculator:PlainDraftModelSpeculator",
    ):
        wrap(
            f"vllm.v1.worker.gpu.spec_decode.{drafter}._prefill",
            before(lambda speculator, *_args, **_kwargs: speculator.last_token_indices.zero_()),
        )
    if accelerator.current.gfx:
        vars(importlib.import_module("aiter")).update(
            dict.fromkeys(["get_mla_metadata_info_v1", "get_ps_metadata_info_v1"], returning([(8, torch.int32)] * 6))
        )
    for target in SKIPPED:
        replace(target, nothing)
    replace(f"{V1}._pool", lambda *_: importlib.import_module("vllm.v1.outputs").EMPTY_MODEL_RUNNER_OUTPUT)
    replace("vllm.v1.attention.ops.shardq:ShardQWorkspace.__init__", nothing)
    # Some releases read the host's memory on a device that shares it.
    replace("psutil:virtual_memory", returning(SimpleNamespace(total=1 << 40, available=1 << 40)))
    replace(
        "vllm.v1.attention.backends.utils:make_local_attention_virtual_batches",
        lambda _size, metadata, *_args: (metadata, Stub()),
    )
    replace(f"{WORKER}._scoped_allocator_max_split", returning(contextlib.nullcontext()))
    replace(f"{WORKER}.extensible_kv_cache_unsupported_reason", returning("the device is mocked"))
    replace("vllm.v1.spec_decode.ngram_proposer:NgramProposer.propose", returning([]))
    replace("vllm.v1.spec_decode.suffix_decoding:SuffixDecodingProposer.propose", returning([]))
    replace("vllm.v1.worker.gpu_ubatch_wrapper:UBatchWrapper._run_ubatches", _both_halves)
    replace("vllm.v1.worker.gpu_ubatch_wrapper:UBatchWrapper._capture_ubatches", _capture_both_halves)
    replace("vllm.v1.worker.gpu_ubatch_wrapper:UBatchWrapper._create_sm_control_context", returning(Stub()))
    factory = "vllm.distributed.kv_transfer.kv_connector.factory:KVConnectorFactory"
    wrap(f"{factory}.get_connector_class", _without_start_up)
    wrap(f"{factory}._get_connector_class_with_compat", _without_start_up)


def listen() -> None:
    log = graphs.log
    # The graphs of the memory estimate are thrown away.
    wrap(f"{WORKER}.compile_or_warm_up_model", before(lambda _: log.captured.clear()))
    wrap(
        "vllm.v1.attention.backend:CommonAttentionMetadata.__init__",
        before(lambda _, **fields: log.attention_tokens.append(fields["num_actual_tokens"])),
    )
    wrap(
        "vllm.v1.worker.gpu.cudagraph_utils:CudaGraphManager.run_fullgraph",
        before(lambda _, key: log.replayed_requests.append(key.num_reqs)),
    )
