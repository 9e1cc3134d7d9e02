"""Patches that wait for their module, so that one probe serves releases whose modules and names differ."""

import importlib.abc
import importlib.machinery
import sys
from collections import defaultdict
from collections.abc import Callable
from types import ModuleType
from typing import Any

_waiting: dict[str, list[Callable[[ModuleType], None]]] = defaultdict(list)


class _Watcher(importlib.abc.MetaPathFinder):
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name in _waiting else None
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_patch(module: ModuleType) -> None:
                execute(module)
                for change in _waiting[name]:
                    change(module)

            vars(spec.loader)["exec_module"] = execute_and_patch
        return spec


def wrap(target: str, make: Callable[[Any], Any]) -> None:
    """Replaces `module:attribute.path` by `make(original)`. A release that lacks it needs no patch."""
    module_name, path = target.split(":")
    *owners, name = path.split(".")

    def change(module: ModuleType) -> None:
        owner: Any = module
        for step in owners:
            owner = getattr(owner, step, None)
        if hasattr(owner, name):
            setattr(owner, name, make(getattr(owner, name)))

    if not _waiting:
        sys.meta_path.insert(0, _Watcher())
    _waiting[module_name].append(change)
    if module_name in sys.modules:
        change(sys.modules[module_name])


def replace(target: str, value: Any) -> None:
    wrap(target, lambda _: value)


def before(listen: Callable[..., Any]) -> Callable[[Any], Any]:
    def make(original: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any, **kwargs: Any) -> Any:
            listen(*args, **kwargs)
            return original(*args, **kwargs)

        return call

    return make
