"""Graphs that note the forward passes made while they capture, and report them again on replay."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Pass:
    is_draft: bool
    mode: str
    num_tokens: int
    num_reqs: int | None = None
    moe_comm: str | None = None
    micro_batched: bool = False
    passes: int = 1


@dataclass
class Log:
    captured: list[Pass] = field(default_factory=list)
    """One entry for each graph."""
    ran: list[Pass] = field(default_factory=list)
    capturing: "Graph | None" = None
    attention_tokens: list[int] = field(default_factory=list)
    replayed_requests: list[int | None] = field(default_factory=list)


log = Log()


def note(forward: Pass) -> None:
    (log.capturing.noted if log.capturing else log.ran).append(forward)


def is_capturing() -> bool:
    return log.capturing is not None


class Graph:
    def __init__(self, *_args: Any, **_kwargs: Any) -> None:
        self.noted: list[Pass] = []

    def capture_begin(self, *_args: Any, **_kwargs: Any) -> None:
        log.capturing = self

    def capture_end(self) -> None:
        log.capturing = None
        if self.noted:
            first = self.noted[0]
            # The V2 runner captures a full graph around a pass that believes itself eager.
            mode = "PIECEWISE" if first.mode == "PIECEWISE" else "FULL"
            self.noted = [replace(first, mode=mode, passes=len(self.noted))]
            log.captured += self.noted
            self.replay()

    def replay(self) -> None:
        for forward in self.noted:
            note(forward)

    def reset(self) -> None:
        self.noted = []


@contextlib.contextmanager
def capture(graph: Graph, *_args: Any, **_kwargs: Any) -> Iterator[None]:
    graph.capture_begin()
    try:
        yield
    finally:
        graph.capture_end()
