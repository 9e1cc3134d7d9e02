"""Builds the real model class without weights, and gives it a forward pass that only notes how it was called."""

from collections.abc import Callable, Iterator
from typing import Any

import torch

from ..cases import Json
from . import graphs
from .checkpoints import VOCABULARY
from .patching import replace, wrap
from .stubs import Stub, nothing, returning

facts: Json = {}
"""The model of the deployment that is being recorded."""


class _DraftStates(torch.Tensor):  # type: ignore[misc]
    """Some drafters return one tensor and some a pair. This serves as either."""

    __torch_function__ = torch._C._disabled_torch_function_impl

    def __iter__(self) -> Iterator[Any]:
        return iter((self.as_subclass(torch.Tensor),) * 2)


def _rows(count: int, width: int, dtype: Any) -> Any:
    return torch.zeros(1, width, dtype=dtype).expand(count, width)


def _make_forward(model: Any, config: Any, model_config: Any, is_draft: bool) -> Callable[..., Any]:
    from vllm.distributed import get_pp_group
    from vllm.forward_context import get_forward_context

    width, dtype = model_config.get_hidden_size(), model_config.dtype
    auxiliary_layers: list[int] = []
    if hasattr(model, "set_aux_hidden_state_layers"):
        model.set_aux_hidden_state_layers = auxiliary_layers.extend

    def forward(*args: Any, **kwargs: Any) -> Any:
        context = get_forward_context()
        count = (kwargs["positions"] if "positions" in kwargs else args[1]).shape[-1]
        requests = getattr(context.batch_descriptor, "num_reqs", None)
        comm = getattr(context, "moe_comm_type", None) or getattr(context, "additional_kwargs", {}).get("moe_comm_type")
        graphs.note(
            graphs.Pass(is_draft, context.cudagraph_runtime_mode.name, count, requests, getattr(comm, "name", None))
        )
        if is_draft:
            given = kwargs.get("hidden_states")
            return _rows(count, width if given is None else given.shape[-1], dtype).as_subclass(_DraftStates)
        if not get_pp_group().is_last_rank:
            return model.make_empty_intermediate_tensors(count, dtype, "cpu")
        states = _rows(count, width, dtype)
        return (states, [_rows(count, 1, dtype) for _ in auxiliary_layers]) if auxiliary_layers else states

    return _with_piecewise_graphs(forward, model, config)


def _with_piecewise_graphs(forward: Callable[..., Any], model: Any, config: Any) -> Callable[..., Any]:
    """Stands in for the compiler, which wraps the pieces of a model by the mode that is in force at its first run."""
    from vllm.config import CompilationMode, CUDAGraphMode
    from vllm.forward_context import get_forward_context
    from vllm.platforms import current_platform
    from vllm.utils.import_utils import resolve_obj_by_qualname

    compilation = config.compilation_config
    compiled = any(getattr(module, "do_not_compile", True) is False for module in model.modules())
    if not compiled or compilation.mode != CompilationMode.VLLM_COMPILE:
        return forward
    pieces: list[Callable[..., Any]] = []

    def run(*args: Any, **kwargs: Any) -> Any:
        if not pieces:
            wrapped = compilation.cudagraph_mode.has_piecewise_cudagraphs()
            wrapper = resolve_obj_by_qualname(current_platform.get_static_graph_wrapper_cls())
            pieces.append(wrapper(forward, config, CUDAGraphMode.PIECEWISE) if wrapped else forward)
        return (forward if get_forward_context().skip_compiled else pieces[0])(*args, **kwargs)

    return run


_loaded: list[Any] = []


def has_drafter() -> bool:
    return len(_loaded) > 1


def from_previous_stage() -> Any:
    model, config = _loaded[0]
    rows = config.scheduler_config.max_num_batched_tokens
    return model.make_empty_intermediate_tensors(rows, config.model_config.dtype, "cpu").tensors


def _load_model(_loader: Any, vllm_config: Any, model_config: Any, prefix: str = "") -> Any:
    from vllm.model_executor.model_loader.utils import initialize_model
    from vllm.utils.torch_utils import set_default_torch_dtype

    with set_default_torch_dtype(model_config.dtype), torch.device("meta"):
        model = initialize_model(vllm_config=vllm_config, model_config=model_config, prefix=prefix)
    is_draft = bool(_loaded)
    _loaded.append((model, vllm_config))
    width, dtype = model_config.get_hidden_size(), model_config.dtype

    def per_token(columns: int) -> Callable[..., Any]:
        return lambda tokens, *_args, **_kwargs: torch.zeros(len(tokens), columns, dtype=dtype)

    stand_ins = {
        "forward": _make_forward(model, vllm_config, model_config, is_draft),
        "embed_input_ids": lambda input_ids, *_args, **_kwargs: _rows(len(input_ids), width, dtype),
        "combine_hidden_states": lambda states, *_args, **_kwargs: _rows(1, width, dtype)[0].expand(
            *states.shape[:-1], -1
        ),
        "embed_multimodal": returning([]),
        "precompute_and_store_context_kv": nothing,
        "get_mtp_target_hidden_states": lambda: _rows(
            vllm_config.scheduler_config.max_num_batched_tokens,
            width * getattr(model_config.hf_config, "hc_mult", 1),
            dtype,
        ),
        "map_draft_to_target": lambda tokens: tokens,
        "get_top_tokens": lambda states, *_args, **_kwargs: torch.zeros(len(states), dtype=torch.long),
        **dict.fromkeys(["compute_logits", "compute_draft_logits", "markov_embed"], per_token(VOCABULARY)),
        "markov_bias": per_token(VOCABULARY),
    }
    vars(model).update({name: stand_in for name, stand_in in stand_ins.items() if hasattr(model, name)})
    for module in model.modules():
        if hasattr(module, "do_not_compile"):
            module.compiled = True
    vars(model)["_call_impl"] = stand_ins["forward"]
    model.__class__.__call__ = lambda self, *args, **kwargs: self.forward(*args, **kwargs)
    return model.eval()


def _with_item_sizes(initialise: Callable[..., None]) -> Callable[..., None]:
    """An item's size comes from the checkpoint's processor, which is not at hand. The case gives it."""

    def patched(info: Any, *args: Any, **kwargs: Any) -> None:
        initialise(info, *args, **kwargs)
        largest = facts.get("mm_item_tokens", 1)
        sizes = {"image": 280} if facts["architecture"].startswith("Gemma4") else {}
        info.get_mm_max_tokens_per_item = lambda seq_len, mm_counts: {
            modality: sizes.get(modality, largest) for modality in mm_counts
        }
        info.get_data_parser = returning(Stub())

    return patched


def _skip_encoder_profiling(initialise: Callable[..., None]) -> Callable[..., None]:
    def patched(config: Any, *args: Any, **kwargs: Any) -> None:
        initialise(config, *args, **kwargs)
        config.skip_mm_profiling = True

    return patched


def mock_models() -> None:
    replace("vllm.model_executor.model_loader.base_loader:BaseModelLoader.load_model", _load_model)
    replace("vllm.model_executor.models.registry:_run_in_subprocess", lambda inspect: inspect())
    replace("vllm.compilation.wrapper:TorchCompileWithNoGuardsWrapper.__init__", nothing)
    wrap("vllm.multimodal.processing.context:BaseProcessingInfo.__init__", _with_item_sizes)
    wrap("vllm.config.multimodal:MultiModalConfig.__init__", _skip_encoder_profiling)
    replace("vllm.multimodal.processing.processor:BaseMultiModalProcessor.requires_tokenizer", False)
    lora = "vllm.v1.worker.lora_model_runner_mixin:LoRAModelRunnerMixin"

    def load_lora_model(runner: Any, model: Any, *_args: Any) -> Any:
        runner.lora_manager = Stub()
        return model

    replace(f"{lora}.load_lora_model", load_lora_model)
