"""What a release accepts, from its own parser and tables."""

import argparse
import dataclasses
import importlib.metadata
import importlib.util
import types
import typing
from typing import Any

from transformers import CONFIG_MAPPING
from vllm import config
from vllm.config import speculative
from vllm.entrypoints.cli.serve import ServeSubcommand
from vllm.model_executor.models.registry import ModelRegistry
from vllm.transformers_utils.config import _CONFIG_REGISTRY
from vllm.utils.argparse_utils import FlexibleArgumentParser

from ..cases import Json
from .checkpoints import readable_architectures

NESTED = {
    "compilation_config": config.CompilationConfig,
    "compilation_config.pass_config": config.PassConfig,
    "speculative_config": config.SpeculativeConfig,
    "attention_config": config.AttentionConfig,
}


def _literals(annotation: Any) -> list[str]:
    parts = typing.get_args(annotation)
    return [word for part in parts for word in ([part] if isinstance(part, str) else _literals(part))]


def _arity(action: argparse.Action) -> str:
    if isinstance(action, argparse.BooleanOptionalAction):
        return "boolean"
    return {0: "flag", None: "one", "?": "optional"}.get(action.nargs, "many")


def _kind(annotation: Any) -> str:
    kinds = set(typing.get_args(annotation) if isinstance(annotation, types.UnionType) else [annotation]) - {type(None)}
    return "boolean" if kinds == {bool} else "integer" if kinds == {int} else "other"


def _engine() -> str:
    """A patch or a candidate is filed under its minor release."""
    ascend = importlib.util.find_spec("vllm_ascend")
    major, minor, *_ = importlib.metadata.version("vllm-ascend" if ascend else "vllm").split(".")
    return f"{'ascend-aclgraph' if ascend else 'vllm'}@{major}.{minor}.0"


def describe_release() -> Json:
    serve = ServeSubcommand().subparser_init(FlexibleArgumentParser().add_subparsers())
    actions = [action for action in serve._actions if action.option_strings]
    spellings = [(name, action) for action in actions for name in action.option_strings]
    keys = {
        f"{path}.{key.name}": _kind(key.type)
        for path, kind in NESTED.items()
        for key in dataclasses.fields(kind)
        if key.init
    }
    return {
        "flags": {
            name: _arity(action)
            for name, action in spellings
            if name.startswith("--") and not (name.startswith("--no-") and _arity(action) == "boolean")
        },
        "short_flags": {name: action.dest for name, action in spellings if not name.startswith("--")},
        "keys": keys,
        "engine": _engine(),
        "options": sorted({*(action.dest for action in actions), *keys}),
        "speculative_methods": sorted(set(_literals(speculative.SpeculativeMethod))),
        "architectures": sorted(
            set(ModelRegistry.get_supported_archs()) & readable_architectures({*CONFIG_MAPPING, *_CONFIG_REGISTRY})
        ),
    }
