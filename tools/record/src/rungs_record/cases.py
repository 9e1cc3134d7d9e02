"""The conformance format: one JSON object a line."""

import json
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def read_cases(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]


def to_line(case: Json) -> str:
    return json.dumps(case, separators=(",", ":")) + "\n"
