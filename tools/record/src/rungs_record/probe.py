"""Sends cases through a probe that runs in the engine's own Python."""

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .cases import Json, to_line

# What the machine's owner has set for their own servers must not reach a recording.
KEPT_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "VIRTUAL_ENV", "CONDA_PREFIX", "LANG")


class ProbeError(Exception):
    pass


def run_probe(python: Path, command: str, cases: list[Json], log: Path) -> Iterator[Json]:
    """The probe's answers, as they come. All that the engine prints goes to `log`."""
    with tempfile.TemporaryDirectory() as scratch, log.open("a") as printed:
        home = Path(scratch)
        # Only this package joins the engine's environment, and not the one that it is installed in.
        (home / __package__).symlink_to(Path(__file__).parent)
        (home / "cases.jsonl").write_text("".join(map(to_line, cases)))
        variables = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
        with (
            (home / "cases.jsonl").open() as given,
            subprocess.Popen(
                [python.absolute(), "-m", f"{__package__}.inside.main", command],
                cwd=home,
                env={**variables, "HOME": scratch},
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=printed,
            ) as probe,
        ):
            assert probe.stdout
            yield from map(json.loads, probe.stdout)
    if probe.returncode:
        raise ProbeError(f"The engine could not be run. Its output is in {log}.")
