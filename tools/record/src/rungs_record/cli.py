"""The `rungs-record` command."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from .cases import Json, read_cases, to_line
from .compare import by_rule, predict
from .environment import install
from .errors import with_codes
from .generate import generate
from .parser_table import TABLE, entries_of, to_text, with_release
from .probe import ProbeError, run_probe

EXAMPLES = 3


def _engine_python(asked: argparse.Namespace) -> Path:
    return Path(asked.python) if asked.python else install(asked.release, asked.home, asked.torch)


def _describe(python: Path, log: Path) -> Json:
    (release,) = run_probe(python, "describe", [], log)
    return release


def record(asked: argparse.Namespace) -> int:
    python, log = _engine_python(asked), asked.out.with_suffix(".log")
    log.write_text("")
    if asked.again:
        cases = read_cases(asked.again)
        if asked.engine:
            cases = [{**case, "deployment": {**case["deployment"], "engine": asked.engine}} for case in cases]
    else:
        release = _describe(python, log)
        cases = generate(asked.engine or release["engine"], release, asked.seed, asked.count)
    order = {case["id"]: position for position, case in enumerate(cases)}
    recorded = sorted(run_probe(python, "record", cases, log), key=lambda case: order[case["id"]])
    named = [(case, with_codes(case)) for case in recorded]
    asked.out.write_text("".join(to_line(case) for _, case in named if case))
    unknown = [raw for raw, case in named if not case]
    print(f"{len(recorded) - len(unknown)} cases are in {asked.out}.")
    beside = asked.out.with_suffix(".unknown.jsonl")
    beside.unlink(missing_ok=True)
    if unknown:
        beside.write_text("".join(map(to_line, unknown)))
        print(f"{len(unknown)} more raised something that errors.py does not know. Their tracebacks are in {beside}.")
    return 1 if unknown else 0


def options(asked: argparse.Namespace) -> int:
    asked.home.mkdir(parents=True, exist_ok=True)
    release = _describe(_engine_python(asked), asked.home / "options.log")
    if not release["engine"].startswith("vllm@"):
        sys.exit("vLLM Ascend has the parser of its vLLM release.")
    minor = int(release["engine"].split(".")[1])
    TABLE.write_text(to_text(with_release(json.loads(TABLE.read_text()), minor, entries_of(release))))
    print(f"The options of {release['engine']} are in {TABLE}.")
    return 0


def compare(asked: argparse.Namespace) -> int:
    cases = [case for path in asked.files for case in read_cases(path)]
    if not cases:
        sys.exit("These files hold no case.")
    groups = by_rule(cases, predict(cases, asked.engine))
    for rule, differing in groups.items():
        print(f"{rule}: {len(differing)}")
        for case, difference in differing[: None if asked.all else EXAMPLES]:
            deployment = case["deployment"]
            given = json.dumps({**deployment["args"], **deployment.get("env", {})})
            print(f"  {case['id']}  {deployment['device']}  {deployment['model']['architecture']}  {given}")
            print(f"    {difference.key}: the engine has {difference.recorded}, Rungs has {difference.predicted}")
    right = len(cases) - sum(map(len, groups.values()))
    print(f"Rungs is right on {right} of {len(cases)} cases ({right / len(cases):.1%}).")
    return 1 if groups else 0


def _parser() -> argparse.ArgumentParser:
    engine = argparse.ArgumentParser(add_help=False)
    which = engine.add_mutually_exclusive_group(required=True)
    which.add_argument("release", nargs="?", help="a release of vLLM on PyPI, such as 0.34.0, or 'newest'")
    which.add_argument("--python", help="the Python of an engine that is already installed")
    engine.add_argument("--home", type=Path, default=Path.home() / ".cache/rungs-record", help="where releases go")
    engine.add_argument("--torch", type=Path, help="a wheel of CPU torch, in place of the one on PyTorch's index")

    parser = argparse.ArgumentParser(prog="rungs-record", description="Records what an engine's own Python does.")
    commands = parser.add_subparsers(required=True)
    recording = commands.add_parser("record", parents=[engine], help="write seeded cases")
    recording.add_argument("--out", type=Path, required=True)
    recording.add_argument("--seed", type=int, default=1)
    recording.add_argument("--count", type=int, default=200)
    recording.add_argument("--again", type=Path, help="record these cases' deployments and steps, not seeded ones")
    recording.add_argument("--engine", help="the id that the cases get; by default from the engine's version")
    recording.set_defaults(run=record)
    commands.add_parser("options", parents=[engine], help="add what its parser takes to Rungs' table").set_defaults(
        run=options
    )
    comparing = commands.add_parser("compare", help="show where Rungs differs, by rule")
    comparing.add_argument("files", nargs="+", type=Path)
    comparing.add_argument("--engine", help="judge by this release's rules, such as the one before a new release")
    comparing.add_argument("--all", action="store_true", help="list every case that differs")
    comparing.set_defaults(run=compare)
    return parser


def main() -> None:
    asked = _parser().parse_args()
    try:
        sys.exit(asked.run(asked))
    except (ProbeError, OSError, json.JSONDecodeError, subprocess.CalledProcessError) as error:
        print(f"rungs-record: {error}", file=sys.stderr)
        sys.exit(2)
