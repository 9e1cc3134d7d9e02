"""Runs in the engine's own Python. Reads cases on standard input, and writes what the engine did with each."""

import contextlib
import functools
import gc
import importlib
import importlib.metadata
import importlib.util
import json
import os
import signal
import socket
import sys
from collections.abc import Callable
from typing import Any, TextIO

from ..cases import Json, to_line
from ..devices import DEVICES, NPUS
from .stubs import nothing, returning, stub_packages

SECONDS_A_CASE = 600
SETTINGS = {
    "VLLM_NO_USAGE_STATS": "1",
    "HF_HUB_OFFLINE": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_HAS_FLASHINFER_CUBIN": "1",  # Or the choice of backend asks NVIDIA's server.
    "LMCACHE_USE_UPSTREAM_MP": "1",  # Or the stubbed LMCache supplies its own connector class.
    "OMP_NUM_THREADS": "1",
    "TQDM_DISABLE": "1",
}
WARM_MODULES = ["vllm.v1.worker.gpu_worker", "vllm.v1.worker.gpu_model_runner", "vllm.v1.worker.gpu.model_runner"]
WARM_ON_ASCEND = ["vllm_ascend.worker.worker", "vllm_ascend.patch.worker", "vllm_ascend.ops"]


def refuse_connections(event: str, _args: tuple[Any, ...]) -> None:
    if event in ("socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        raise PermissionError(f"A recording opens no connection ({event}).")


def _in_fork(action: Callable[[], None]) -> bool:
    if process := os.fork():
        return os.waitpid(process, 0)[1] == 0
    try:
        action()
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)
    os._exit(0)


def _import_libraries() -> None:
    """These must see the machine as it is, before anything is stubbed."""
    for name in ["torch._dynamo", "torch._inductor.lowering", "transformers.processing_utils"]:
        importlib.import_module(name)
    # The engine looks for plug-ins several times a case, and each search reads every installed package.
    installed = importlib.metadata.EntryPoints(
        point for each in importlib.metadata.distributions() for point in each.entry_points
    )
    vars(importlib.metadata)["entry_points"] = lambda **selection: installed.select(**selection)


def _mock_engine(device: str) -> None:
    from . import accelerator, kernels, npu, ranks, tensors, weightless
    from .patching import replace

    accelerator.current = DEVICES.get(device, accelerator.current)
    amd = bool(accelerator.current.gfx)
    stub_packages("ascend" if device in NPUS else "amd" if amd else "nvidia")
    tensors.mock_tensors()
    accelerator.mock_torch_device(amd)
    if device in NPUS:
        npu.mock_npu(NPUS[device])
    else:
        accelerator.mock_platform(amd)
    ranks.mock_process_groups()
    weightless.mock_models()
    kernels.mock_kernels()
    kernels.listen()
    replace("vllm.utils.network_utils:get_open_port", returning(29500))
    replace("vllm.utils.network_utils:get_open_ports_list", lambda count=5: list(range(29500, 29500 + count)))


def _frozen_at_import(case: Json) -> str:
    deployment = case["deployment"]
    device = deployment["device"]
    variables = {name: value for name, value in deployment.get("env", {}).items() if "AITER" in name}
    return json.dumps([device if device in NPUS else DEVICES[device].gfx, variables], sort_keys=True)


def _record_group(cases: list[Json], out: TextIO) -> None:
    os.environ.update(json.loads(_frozen_at_import(cases[0]))[1])
    _mock_engine(cases[0]["deployment"]["device"])
    from .observe import observe

    for name in WARM_ON_ASCEND if cases[0]["deployment"]["device"] in NPUS else WARM_MODULES:
        with contextlib.suppress(ModuleNotFoundError):
            importlib.import_module(name)

    def record(case: Json) -> None:
        signal.alarm(SECONDS_A_CASE)
        out.write(to_line({**case, **observe(case)}))
        out.flush()

    for case in cases:
        if not _in_fork(functools.partial(record, case)):
            out.write(to_line({**case, "expect": {"raised": {"text": "The probe's process died.", "places": []}}}))
            out.flush()


def main() -> None:
    # The engine prints, so its standard output goes where its logs do.
    out = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    os.environ.update(SETTINGS)
    sys.addaudithook(refuse_connections)
    socket.has_ipv6 = False
    gc.disable()
    vars(gc).update(collect=returning(0), enable=nothing)
    _import_libraries()
    if sys.argv[1] == "describe":
        _mock_engine("A2" if importlib.util.find_spec("vllm_ascend") else "H100")
        from .release import describe_release

        print(to_line(describe_release()), end="", file=out, flush=True)
        return
    groups: dict[str, list[Json]] = {}
    for case in map(json.loads, sys.stdin):
        groups.setdefault(_frozen_at_import(case), []).append(case)
    for cases in groups.values():
        if not _in_fork(functools.partial(_record_group, cases, out)):
            sys.exit("The engine could not be imported.")


if __name__ == "__main__":
    main()
