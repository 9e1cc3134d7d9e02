"""The mocked GPU: upstream's own platform class, over a torch that reports the chosen device."""

import contextlib
import sys
from collections import defaultdict
from types import SimpleNamespace
from typing import Any

import torch

from ..devices import DEVICES, Device
from . import graphs
from .patching import replace, wrap
from .stubs import Stub, nothing, returning

current: Device = DEVICES["H100"]


def _memory() -> int:
    return current.gib << 30


def _memory_by_driver(*_args: Any, **_kwargs: Any) -> int:
    if current.shares_host_memory and sys._getframe(1).f_code.co_name == "get_batch_defaults":
        raise OSError("NVML reports no memory for such a device, as its start-up logs show.")
    return _memory()


def _properties(*_args: Any) -> SimpleNamespace:
    major, minor = current.capability
    return SimpleNamespace(
        name=current.name,
        major=major,
        minor=minor,
        total_memory=_memory(),
        gcnArchName=current.gfx,
        multi_processor_count=132,
        shared_memory_per_block_optin=227 << 10,
        L2_cache_size=50 << 20,
        is_integrated=False,
        warp_size=64 if current.gfx else 32,
        uuid="0",
        **dict.fromkeys(["pci_domain_id", "pci_bus_id", "pci_device_id"], -1),
    )


class Stream(Stub):
    cuda_stream = 0
    device = torch.device("cpu")
    elapsed_time = returning(1.0)


def _is_asked_by_worker() -> bool:
    """Older workers count the devices only if there are any. Torch itself must go on finding none."""
    return bool(sys._getframe(1).f_globals["__name__"] == "vllm.v1.worker.gpu_worker")


def mock_torch_device(amd: bool) -> None:
    stream = Stream()
    shared = {
        "device_count": returning(64),
        "current_stream": returning(stream),
        "memory_stats": lambda *_: defaultdict(int),
        **dict.fromkeys(["synchronize", "empty_cache", "set_stream", "reset_peak_memory_stats"], nothing),
        **dict.fromkeys(["memory_reserved", "memory_allocated"], returning(0)),
        **dict.fromkeys(["max_memory_allocated", "max_memory_reserved"], returning(0)),
    }
    free_and_total = lambda *_: (_memory(), _memory())  # noqa: E731
    vars(torch.accelerator).update(
        shared,
        get_memory_info=free_and_total,
        set_device_index=nothing,
        current_device_index=returning(0),
        device_index=returning(contextlib.nullcontext()),
        empty_host_cache=nothing,
    )
    vars(torch.cuda).update(
        shared,
        is_available=_is_asked_by_worker,
        mem_get_info=free_and_total,
        get_device_properties=_properties,
        get_device_name=lambda *_: current.name,
        get_device_capability=lambda *_: current.capability,
        set_device=nothing,
        current_device=returning(0),
        current_blas_handle=returning(0),
        default_stream=returning(stream),
        stream=returning(contextlib.nullcontext()),
        graph_pool_handle=returning((0, 1)),
        memory_snapshot=returning([]),
        Stream=Stream,
        Event=Stream,
        CUDAGraph=graphs.Graph,
        graph=graphs.capture,
        is_current_stream_capturing=graphs.is_capturing,
    )
    torch.Event = torch.Stream = Stream
    torch.version.hip, torch.version.cuda = ("7.2.0", None) if amd else (None, "13.0")


def mock_platform(amd: bool) -> None:
    module, name = ("rocm", "RocmPlatform") if amd else ("cuda", "NonNvmlCudaPlatform")
    platform = f"vllm.platforms.{module}:{name}"
    replace("vllm.platforms:resolve_current_platform_cls_qualname", returning(platform.replace(":", ".")))
    replace(f"{platform}.get_device_name", staticmethod(lambda *_, **__: current.name))
    replace(f"{platform}.get_device_total_memory", staticmethod(_memory_by_driver))
    replace(f"{platform}.device_count", staticmethod(returning(64)))
    replace(f"{platform}.use_custom_op_collectives", staticmethod(returning(False)))
    replace(f"{platform}.is_fully_connected", staticmethod(returning(True)))
    replace("vllm.utils.torch_utils:cuda_device_count_stateless", returning(64))
    replace("vllm.third_party.pynvml:_LoadNvmlLibrary", _no_driver)
    if amd:
        vars(__import__("amdsmi")).update(
            amdsmi_get_processor_handles=returning([0] * 64),
            amdsmi_get_gpu_asic_info=lambda _: {"target_graphics_version": current.gfx},
        )
    else:
        wrap(f"{platform}.get_device_capability", lambda cached: classmethod(cached.__wrapped__))


def _no_driver() -> None:
    raise OSError("A recording never reads the machine's own GPU.")
