"""The accelerators that can be mocked. These facts are inputs to a recording, not measurements."""

from typing import NamedTuple


class Device(NamedTuple):
    name: str
    capability: tuple[int, int]
    gib: int
    gfx: str = ""
    """AMD's name for the architecture; empty on NVIDIA."""
    shares_host_memory: bool = False


class Npu(NamedTuple):
    built_for: str
    name: str
    soc_version: int
    gib: int


DEVICES = {
    "T4": Device("Tesla T4", (7, 5), 15),
    "A100": Device("NVIDIA A100-SXM4-80GB", (8, 0), 80),
    "A800": Device("NVIDIA A800-SXM4-80GB", (8, 0), 80),
    "A10": Device("NVIDIA A10", (8, 6), 22),
    "A40": Device("NVIDIA A40", (8, 6), 45),
    "RTX3090": Device("NVIDIA GeForce RTX 3090", (8, 6), 24),
    "L4": Device("NVIDIA L4", (8, 9), 22),
    "L40S": Device("NVIDIA L40S", (8, 9), 45),
    "RTX4090": Device("NVIDIA GeForce RTX 4090", (8, 9), 24),
    "H100": Device("NVIDIA H100 80GB HBM3", (9, 0), 80),
    "H800": Device("NVIDIA H800", (9, 0), 80),
    "H20": Device("NVIDIA H20", (9, 0), 96),
    "H200": Device("NVIDIA H200", (9, 0), 141),
    "GH200": Device("NVIDIA GH200 480GB", (9, 0), 96),
    "B200": Device("NVIDIA B200", (10, 0), 179),
    "GB200": Device("NVIDIA GB200", (10, 0), 185),
    "B300": Device("NVIDIA B300 SXM6 AC", (10, 3), 268),
    "GB300": Device("NVIDIA GB300", (10, 3), 277),
    "RTX5080": Device("NVIDIA GeForce RTX 5080", (12, 0), 16),
    "RTX5090": Device("NVIDIA GeForce RTX 5090", (12, 0), 32),
    "RTXPRO6000": Device("NVIDIA RTX PRO 6000 Blackwell Server Edition", (12, 0), 96),
    "GB10": Device("NVIDIA GB10", (12, 1), 120, shares_host_memory=True),
    "MI300X": Device("AMD Instinct MI300X", (9, 4), 192, "gfx942"),
    "MI325X": Device("AMD Instinct MI325X", (9, 4), 256, "gfx942"),
    "MI355X": Device("AMD Instinct MI355X", (9, 5), 288, "gfx950"),
}

NPUS = {
    "A2": Npu("A2", "Ascend910B3", 223, 64),
    "A3": Npu("A3", "Ascend910_9382", 253, 64),
    "A5": Npu("A5", "Ascend950PR_9599", 260, 112),
    "310P": Npu("_310P", "Ascend310P3", 202, 44),
}
