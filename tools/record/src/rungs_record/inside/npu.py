"""The mocked Ascend NPU: the plug-in's own platform and worker, over a torch that believes it has `torch.npu`."""

import contextlib
import importlib
import itertools
import sys
from collections import defaultdict
from types import ModuleType, SimpleNamespace
from typing import Any

import torch

from ..cases import Json
from ..devices import Npu
from . import graphs
from .accelerator import Stream
from .patching import before, replace, wrap
from .ranks import Communicator
from .stubs import Stub, StubModule, nothing, returning

WORKER = "vllm_ascend.worker.worker:NPUWorker"
SKIPPED = [
    "vllm_ascend.cpu_binding:bind_cpus",
    "vllm_ascend.compilation.acl_graph:update_full_graph_params",
    "vllm_ascend.ops.triton.triton_utils:init_device_properties_triton",
    "vllm_ascend.model_executor.warmup.kernel_warmup:kernel_warmup",
    "vllm_ascend.utils:setup_ascend_local_comm_res",
    "vllm_ascend.utils:register_device_print",
    "vllm_ascend.worker.model_runner_v1:NPUModelRunner._dummy_sampler_run",
    "vllm_ascend.worker.model_runner_v1:NPUModelRunner._init_kv_zero_meta",
    f"{WORKER}._warm_up_atb",
]


def _device_module(npu: Npu) -> ModuleType:
    stream, memory = Stream(), npu.gib << 30
    # The worker insists that loading the model took some memory.
    free = itertools.count(memory, -1024)
    module = StubModule("torch.npu")
    vars(module).update(
        dict.fromkeys(["memory_reserved", "memory_allocated", "max_memory_allocated", "current_device"], returning(0)),
        is_available=lambda: sys._getframe(1).f_globals["__name__"].startswith("vllm"),
        is_initialized=returning(False),  # As in the API server's process, which fills in the defaults.
        device_count=returning(64),
        get_soc_version=returning(npu.soc_version),
        get_device_name=returning(npu.name),
        get_device_properties=returning(
            SimpleNamespace(name=npu.name, total_memory=memory, uuid="0", cube_core_num=24)
        ),
        mem_get_info=lambda *_: (next(free), memory),
        memory_stats=lambda *_: defaultdict(int),
        current_stream=returning(stream),
        default_stream=returning(stream),
        stream=returning(contextlib.nullcontext()),
        graph_pool_handle=returning((0, 1)),
        Stream=Stream,
        Event=Stream,
        NPUGraph=graphs.Graph,
        graph=graphs.capture,
        is_current_stream_capturing=graphs.is_capturing,
    )
    return module


def _expanded_inputs(tokens: Any, _positions: Any, next_tokens: Any, *rest: Any) -> tuple[Any, ...]:
    slots, length = rest[-3], rest[-1]
    rows = [torch.zeros(length, dtype=torch.int32) for _ in range(4)]
    return (*rows, torch.zeros(len(next_tokens) * slots, dtype=torch.int32), torch.zeros_like(tokens))


def mock_npu(npu: Npu) -> None:
    torch.utils.rename_privateuse1_backend("npu")
    module = _device_module(npu)
    vars(torch)["npu"] = sys.modules["torch.npu"] = module
    vars(importlib.import_module("torch_npu")).update(npu=module, npu_format_cast=lambda tensor, *_: tensor)
    vars(torch.distributed)["is_hccl_available"] = returning(True)
    get_backend = torch.distributed.ProcessGroup._get_backend
    torch.distributed.ProcessGroup._get_backend = lambda group, device: (
        Stub() if device.type == "npu" else get_backend(group, device)
    )
    torch.ops._C_ascend.npu_copy_and_expand_eagle_inputs = _expanded_inputs
    equal = torch.equal
    torch.equal = lambda one, other: not one.is_meta and equal(one, other)
    torch.Tensor.npu = lambda self, *_args, **_kwargs: self
    # The plug-in is built for one kind of device, and says so in this file.
    built = ModuleType("vllm_ascend._build_info")
    vars(built)["__device_type__"] = npu.built_for
    sys.modules[built.__name__] = built
    vars(importlib.import_module("vllm_ascend"))["_build_info"] = built

    for target in SKIPPED:
        replace(target, nothing)
    replace("vllm_ascend.utils:enable_custom_op", returning(True))
    for units in ("get_vectorcore_num", "get_aicore_num"):
        replace(f"vllm_ascend.ops.triton.triton_utils:{units}", returning(40))
    replace("vllm_ascend.distributed.device_communicators.npu_communicator:NPUCommunicator", Communicator)
    wrap(f"{WORKER}.compile_or_warm_up_model", before(lambda _: graphs.log.captured.clear()))


def describe_npu(worker: Any) -> Json:
    capacity = importlib.import_module("vllm_ascend.ascend_forward_context").get_mc2_tokens_capacity()
    return {"max_num_reqs": worker.model_runner.max_num_reqs, **({"mc2_tokens_capacity": capacity} if capacity else {})}
