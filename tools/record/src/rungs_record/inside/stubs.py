"""Stand-ins for the packages and compiled extensions that only a GPU machine has."""

import importlib.abc
import importlib.machinery
import re
import sys
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

EVERYWHERE = (
    r"triton|triton_kernels|torchvision|torchaudio|torchcodec|xgrammar|numba|nvtx|tilelang|tvm_ffi|deep_ep|nixl_ep|mori"
    r"|arctic_inference|lmcache|mooncake|nixl|vllm\.(_\w*C\w*|cumem_allocator|third_party\.(deep_gemm|triton_kernels))"
)
BY_PLATFORM = {
    "nvidia": r"flashinfer|humming|deep_gemm|cutlass|cuda|quack|tokenspeed_mla|vllm\.third_party\.(fmha_sm100|tml_fa4)"
    r"|vllm\.vllm_flash_attn\.(_vllm_fa\d_C|cute)",
    "amd": r"aiter|amdsmi|flash_attn|flydsl",
    # Not cann_ops_transformer: finding it switches MegaMoe on.
    "ascend": r"torch_npu|cuda|torchair|npugraph_ex|acl|tbe|fla_npu|memfabric_hybrid|memcache_hybrid"
    r"|vllm_ascend\.vllm_ascend_C",
}


PAGED_WRAPPER = "BatchPrefillWithPagedKVCacheWrapper"


def nothing(*_args: Any, **_kwargs: Any) -> None:
    return None


def returning(value: Any) -> Callable[..., Any]:
    return lambda *_args, **_kwargs: value


class _Yielding:
    """Takes any attribute, index or arithmetic, and gives another stub."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Stub()

    def _another(self, *_args: Any) -> Any:
        return Stub()

    __getitem__ = __add__ = __radd__ = __sub__ = __mul__ = __rmul__ = __floordiv__ = __mod__ = __neg__ = __lshift__ = (
        _another
    )

    def __iter__(self) -> Iterator[Any]:
        return iter((Stub(), Stub()))

    def __index__(self) -> int:
        return 1

    def __lt__(self, other: Any) -> bool:
        return bool(other > 1)

    def __gt__(self, other: Any) -> bool:
        return bool(other < 1)


class StubClass(_Yielding, type):
    """A stubbed package's names are classes, since the engine subclasses some and annotates with others."""

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if len(args) == 1 and isinstance(args[0], FunctionType | Kernel):
            return Kernel(args[0])
        return super().__call__(*args, **kwargs)


class Stub(_Yielding):
    def __init__(self, *_args: Any, **_kwargs: Any) -> None:
        pass

    def __call__(self, *args: Any, **_kwargs: Any) -> Any:
        if len(args) == 1 and isinstance(args[0], FunctionType | Kernel):
            return Kernel(args[0])
        return args[0] if len(args) == 1 and isinstance(args[0], type) else Stub()

    def __enter__(self) -> "Stub":
        return self

    __exit__ = __setitem__ = nothing
    __instancecheck__ = returning(False)


class Kernel(Stub):
    """What a stubbed decorator makes of a function: it can be launched, and does nothing."""

    def __init__(self, function: Any) -> None:
        self.fn: FunctionType = function.fn if isinstance(function, Kernel) else function
        self.__name__, self.__wrapped__ = self.fn.__name__, self.fn
        code = self.fn.__code__
        self.arg_names = list(code.co_varnames[: code.co_argcount])


class StubModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        # FlashInfer's wrappers derive from one another, and the engine asserts that.
        base = getattr(self, PAGED_WRAPPER) if "AttentionSinkWrapper" in name else Stub
        setattr(self, name, StubClass(name, (base,), {}))
        return getattr(self, name)


class _Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, names: str) -> None:
        self.names = re.compile(rf"({names})(\..*)?")

    def find_spec(self, name: str, *_args: Any) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if self.names.fullmatch(name) else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return StubModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__version__="99.0.0", __file__=f"{module.__name__}.py")


def stub_packages(platform: str) -> None:
    sys.meta_path.insert(0, _Finder(f"{EVERYWHERE}|{BY_PLATFORM[platform]}"))
    vars(importlib.import_module("triton")).update(
        cdiv=lambda a, b: -(-a // b), next_power_of_2=lambda n: 1 << max(n - 1, 0).bit_length()
    )
    target = SimpleNamespace(backend="npu")
    active = StubModule("triton.runtime.driver.active")
    vars(active)["get_current_target"] = returning(target)
    if platform == "ascend":
        vars(importlib.import_module("triton.runtime"))["driver"] = SimpleNamespace(active=active)
    vars(importlib.import_module("nixl_ep"))["topk_idx_t"] = importlib.import_module("torch").int64
    language = importlib.import_module("triton.language")
    vars(language)["constexpr"] = type("constexpr", (), {"__new__": lambda _, value: _constant(value)})
    vars(importlib.import_module("triton.backends"))["backends"] = {"gpu": SimpleNamespace(driver=Stub())}


class _Integer(int):
    @property
    def value(self) -> int:
        return int(self)


def _constant(value: Any) -> Any:
    return _Integer(value) if isinstance(value, int) else value
