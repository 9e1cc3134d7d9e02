"""Keeps tensors that are meant for the device on the CPU, and makes the large ones cost nothing."""

import math
import mmap
import sys
from collections.abc import Callable
from typing import Any

import torch
import torch.utils._device

from .stubs import Stub, nothing, returning

UNTOUCHED_FROM = 1 << 18
"""Bytes from which a tensor is backed by pages that are zero until written."""
SHAPE_ONLY_FROM = 1 << 31
MAP_NORESERVE = 0x4000
HUGE_TABLE = 1 << 21
COMPILED_NAMESPACES = [
    *["_C", "_C_cache_ops", "_C_cuda_utils", "_C_custom_ar", "_moe_C", "_rocm_C"],
    *["_flashmla_C", "_flashmla_extension_C", "_vllm_fa2_C", "_vllm_fa3_C", "_C_ascend", "npu", "atb"],
]


def _on_device(value: Any) -> bool:
    return (isinstance(value, torch.device) and value.type in ("cuda", "npu")) or (
        isinstance(value, str) and value.startswith(("cuda", "npu"))
    )


def _on_cpu(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        kwargs.pop("pin_memory", None)
        if _on_device(kwargs.get("device")) or isinstance(kwargs.get("device"), int):
            kwargs["device"] = "meta" if torch.get_default_device().type == "meta" else "cpu"
        return function(*args, **kwargs)

    return call


def _lazy_zeros(zeros: Callable[..., Any], empty: Callable[..., Any]) -> Callable[..., Any]:
    def call(*size: Any, **kwargs: Any) -> Any:
        shape = kwargs.get("size", size if len(size) != 1 or not isinstance(size[0], tuple | list) else size[0])
        shape = tuple(map(int, shape))
        dtype = {bool: torch.bool, int: torch.int64, None: torch.get_default_dtype()}.get(kwargs.get("dtype"))
        dtype = dtype or kwargs["dtype"]
        length = math.prod(shape) * dtype.itemsize
        kwargs.pop("memory_format", None)
        is_cache = length >= SHAPE_ONLY_FROM and dtype not in (torch.int32, torch.int64, torch.bool)
        if is_cache or str(kwargs.get("device") or torch.get_default_device()) == "meta":
            return empty(shape, dtype=dtype, device="meta")
        if length < UNTOUCHED_FROM:
            return zeros(**{**kwargs, "size": shape})
        return torch.frombuffer(mmap.mmap(-1, length, flags=mmap.MAP_PRIVATE | MAP_NORESERVE), dtype=dtype).view(shape)

    return call


def _is_activation(tensor: Any) -> bool:
    """No size depends on what a large float tensor or a huge table holds, and writing them takes most of the time."""
    return bool(tensor.numel() > (4096 if tensor.is_floating_point() else HUGE_TABLE))


def _skip_for_activations(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(self: Any, *args: Any, **kwargs: Any) -> Any:
        skips = _is_activation(self) or any(isinstance(arg, Stub) for arg in args)
        return self if skips else method(self, *args, **kwargs)

    return call


class _Operators(Stub):
    get_scheduler_metadata = staticmethod(nothing)
    get_mla_decoding_metadata_dense_fp8 = staticmethod(lambda *_: (torch.zeros(1, 8), torch.zeros(1)))
    weak_ref_tensor = get_cuda_view_from_cpu_tensor = staticmethod(lambda tensor: tensor)


def mock_tensors() -> None:
    # Torch lists the functions that follow `with torch.device(...)` only once, and must list its own.
    torch.utils._device._device_constructors()
    # A kernel would fill an empty tensor. Zeros at least are valid indices.
    torch.empty = torch.zeros = _on_cpu(_lazy_zeros(torch.zeros, torch.empty))
    torch.empty_like = torch.zeros_like = lambda like, **kwargs: torch.zeros(
        like.shape, **{"dtype": like.dtype, "device": like.device, **kwargs}
    )
    torch.Tensor.new_empty = torch.Tensor.new_zeros = lambda like, *size, **kwargs: torch.zeros(
        *size, **{"dtype": like.dtype, "device": like.device, **kwargs}
    )
    for name in ["ones", "full", "arange", "tensor", "as_tensor", "rand", "randn", "randint", "eye", "empty_strided"]:
        setattr(torch, name, _on_cpu(getattr(torch, name)))
    full = torch.full
    torch.full = lambda size, *args, **kwargs: (
        full(size, *args, **kwargs) if math.prod(size) < HUGE_TABLE else torch.zeros(size, dtype=kwargs.get("dtype"))
    )
    for name in ["ones_like", "full_like", "linspace"]:
        setattr(torch, name, _on_cpu(getattr(torch, name)))

    to = _on_cpu(torch.Tensor.to)

    def move(self: Any, *args: Any, **kwargs: Any) -> Any:
        if self.is_meta and (_on_device(kwargs.get("device")) or any(map(_on_device, args))):
            return self
        return to(self, *("cpu" if _on_device(arg) else arg for arg in args), **kwargs)

    torch.Tensor.to = move
    torch.Tensor.cuda = torch.Tensor.pin_memory = lambda self, *_args, **_kwargs: self
    torch.Tensor.is_pinned = returning(True)
    torch.Tensor.is_cuda = property(lambda _: sys._getframe(1).f_globals["__name__"].startswith("vllm"))
    torch.Tensor.record_stream = nothing
    for name in ["copy_", "__setitem__", "zero_", "fill_"]:
        setattr(torch.Tensor, name, _skip_for_activations(getattr(torch.Tensor, name)))
    repeat = torch.repeat_interleave
    # Counts that a kernel would have written are zeros here, and do not add up to the size that is asked for.
    torch.repeat_interleave = lambda values, *args, output_size=None, **kwargs: (
        repeat(values, *args, **kwargs) if output_size is None else values.new_zeros(output_size, *values.shape[1:])
    )
    generator = torch.Generator
    torch.Generator = type("Generator", (), {"__new__": lambda *_args, **_kwargs: generator()})

    for namespace in COMPILED_NAMESPACES:
        setattr(torch.ops, namespace, _Operators())
    register_fake = torch.library.register_fake
    torch.library.register_fake = lambda operator, *args, **kwargs: (
        Stub() if str(operator).split("::")[0] in COMPILED_NAMESPACES else register_fake(operator, *args, **kwargs)
    )
    torch.compile = lambda function=None, **_options: function or (lambda later: later)
    torch.nn.Module.compile = nothing
    torch.nn.Module.to = lambda self, *_args, **_kwargs: self
