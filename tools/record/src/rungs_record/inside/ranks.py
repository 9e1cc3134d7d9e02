"""Process groups without a network. Data-parallel ranks are forks that exchange their offers through pipes."""

import os
import signal
from collections.abc import Callable
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any

import torch
import torch.distributed as dist

from . import weightless
from .patching import replace
from .stubs import Stub, nothing

_hub: Connection | None = None


class Communicator(Stub):
    def __init__(self, cpu_group: Any, *_args: Any, **_kwargs: Any) -> None:
        self.world_size = cpu_group.size()

    def all_gather(self, tensor: Any, dim: int = -1) -> Any:
        return torch.cat([tensor] * self.world_size, dim)

    def all_reduce(self, tensor: Any, *_args: Any, **_kwargs: Any) -> Any:
        return tensor


def _all_reduce(tensor: Any, *_args: Any, group: Any = None, **_kwargs: Any) -> Any:
    """Each rank fills its own column of a table. Every fork believes that it is rank 0, and offers the first."""
    from vllm.distributed import get_dp_group

    peers = get_dp_group()
    if group in (peers.cpu_group, peers.device_group) and tensor.dim() and tensor.shape[-1] == peers.world_size:
        offers = [tensor[..., 0].tolist()] * peers.world_size  # Ranks start up alike.
        if _hub:
            _hub.send(("offer", offers[0]))
            offers = _hub.recv()
        tensor.copy_(torch.tensor(offers).movedim(0, -1))
    return Stub()


def mock_process_groups() -> None:
    from torch.testing._internal.distributed.fake_pg import FakeStore

    initialise, new_group = dist.init_process_group, dist.new_group
    dist.init_process_group = lambda *_args, world_size, rank, **_kwargs: initialise(
        "fake", store=FakeStore(), world_size=world_size, rank=rank
    )
    dist.new_group = lambda ranks=None, *_args, **_kwargs: new_group(ranks, backend="fake")
    dist.is_backend_available = lambda _: True
    dist.all_reduce = _all_reduce
    dist.barrier = nothing
    dist.all_gather_object = lambda into, value, **_: into.__setitem__(slice(None), [value] * len(into))
    communicator = staticmethod(lambda: f"{__name__}.{Communicator.__name__}")
    replace("vllm.platforms.cuda:CudaPlatformBase.get_device_communicator_cls", communicator)
    replace("vllm.platforms.rocm:RocmPlatform.get_device_communicator_cls", communicator)
    replace("vllm.distributed.device_communicators.cuda_communicator:CudaCommunicator", Communicator)
    replace("vllm.distributed.device_communicators.shm_broadcast:MessageQueue.create_from_process_group", Stub())
    coordinator = "vllm.distributed.parallel_state:GroupCoordinator"
    replace(f"{coordinator}.irecv_tensor_dict", lambda *_, **__: (weightless.from_previous_stage(), [], []))
    replace(f"{coordinator}.cpu_all_reduce_", lambda peers, tensor: _all_reduce(tensor, group=peers.cpu_group))
    replace(f"{coordinator}.isend_tensor_dict", lambda *_, **__: [])
    replace("vllm.distributed.parallel_state:_node_count", lambda _: 1)
    replace("vllm.distributed.parallel_state:in_the_same_node_as", lambda group, *_, **__: [True] * group.size())


class Ranks:
    """One fork of the started engine for each rank. `work` gives a rank's answer to its part of a step."""

    def __init__(self, count: int, work: Callable[[Any], dict[str, Any]]) -> None:
        global _hub
        self.pipes: list[Connection] = []
        self.processes: list[int] = []
        for _ in range(count):
            ours, theirs = Pipe()
            if process := os.fork():
                theirs.close()
                self.pipes.append(ours)
                self.processes.append(process)
                continue
            try:
                ours.close()
                _hub = theirs
                while True:
                    theirs.send(("done", work(theirs.recv())))
            finally:
                os._exit(0)

    def run(self, parts: list[Any]) -> list[dict[str, Any]]:
        """Every rank's answer, or only that of the first one that failed."""
        for pipe, part in zip(self.pipes, parts, strict=True):
            pipe.send(part)
        while True:
            kinds, values = zip(*(pipe.recv() for pipe in self.pipes), strict=True)
            answers = [value for kind, value in zip(kinds, values, strict=True) if kind == "done"]
            if failed := [answer for answer in answers if "raised" in answer]:
                return failed[:1]
            if len(answers) == len(self.pipes):
                return answers
            if answers:
                return [{"raised": {"text": "The ranks made different numbers of exchanges.", "places": []}}]
            for rank, pipe in enumerate(self.pipes):
                pipe.send(values[rank:] + values[:rank])

    def close(self) -> None:
        for process in self.processes:
            os.kill(process, signal.SIGKILL)
            os.waitpid(process, 0)
