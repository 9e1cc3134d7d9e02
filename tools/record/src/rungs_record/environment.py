"""Installs a release of vLLM from PyPI into an environment of its own, with CPU torch and no CUDA stack."""

import email
import re
import subprocess
import sys
import zipfile
from datetime import date, timedelta
from pathlib import Path

# Kernels, drivers and media libraries. The probe stands in for those that the engine imports.
DEVICE_PACKAGES = re.compile(
    r"torch(audio|vision|codec)|triton|xgrammar|nvtx|nvidia-.*|cuda-.*|pynv.*|flashinfer-.*|apache-tvm-ffi|tilelang"
    r"|fastsafetensors|instanttensor|.*-kernels|tokenspeed-.*"
)


def requirement_names(metadata: str) -> set[str]:
    requirements = email.message_from_string(metadata).get_all("Requires-Dist", [])
    return {re.split(r"[^\w.-]", line, maxsplit=1)[0].lower().replace("_", "-") for line in requirements}


def left_out(metadata: str) -> list[str]:
    return sorted(name for name in requirement_names(metadata) if DEVICE_PACKAGES.fullmatch(name))


def _download(release: str, folder: Path) -> Path:
    requirement = "vllm" if release == "newest" else f"vllm=={release}"
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "-d", str(folder)]
    said = subprocess.run([*command, requirement], check=True, stdout=subprocess.PIPE, text=True).stdout
    return folder / str(re.findall(r"vllm-[^\s/]+\.whl", said)[-1])


def install(release: str, home: Path, torch_wheel: Path | None) -> Path:
    """The Python of the release's environment under `home`, which is made if it is not there."""
    wheel = None
    if release == "newest":
        wheel = _download(release, home / "wheels")
        release = wheel.name.split("-")[1]
    folder = home / f"vllm-{release}"
    python, finished = folder / "bin" / "python", folder / "installed"
    if finished.exists():
        return python

    wheel = wheel or _download(release, home / "wheels")
    with zipfile.ZipFile(wheel) as archive:
        entry = next(entry for entry in archive.infolist() if entry.filename.endswith(".dist-info/METADATA"))
        metadata = archive.read(entry).decode()
    uv = [sys.executable, "-m", "uv", "--quiet", "--cache-dir", str(home / "uv-cache")]
    subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, str(folder)], check=True)
    (folder / "excludes.txt").write_text("\n".join(["triton", *left_out(metadata)]))
    built = date(*entry.date_time[:3])
    options = ["--python", str(python), "--excludes", str(folder / "excludes.txt")]
    options += ["--exclude-newer", str(built + timedelta(days=3))]
    # One from the release's own days may already describe some models in ways that the release cannot read.
    options += ["--exclude-newer-package", f"transformers={built - timedelta(days=1)}"]
    if torch_wheel:
        (folder / "overrides.txt").write_text(f"torch @ {torch_wheel.resolve().as_uri()}")
        options += ["--overrides", str(folder / "overrides.txt")]
    else:
        options += ["--torch-backend", "cpu"]
    subprocess.run([*uv, "pip", "install", *options, str(wheel)], check=True)
    finished.touch()
    return python
