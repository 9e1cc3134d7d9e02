"""Sets recorded cases beside Rungs' answers, and names the rule behind each difference."""

import json
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from .cases import Json, to_line

PREDICT = Path(__file__).parents[2] / "predict.mjs"

# In the order in which the engine settles them, since the first difference causes the later ones.
# Each has the rule that usually decides it.
KEYS = {
    "error": "",
    "max_num_seqs": "batch-defaults",
    "max_num_batched_tokens": "batch-defaults",
    "runner": "runner-choice",
    "attention_backend": "attention-backend",
    "attention_support": "attention-backend",
    "mode": "optimization-level",
    "prefill_sizes": "split-sizes",
    "decode_request_sizes": "split-sizes",
    "ladder": "ladder",
    "graphs": "keys",
    "graph_count": "capture",
    "draft_graph_count": "draft-keys",
    "mc2_tokens_capacity": "mc2-capacity",
}
STEP_RULES = {"draft": "draft-passes", "num_tokens_for_attn": "attention-tokens", "moe_comm": "moe-comm"}


class Difference(NamedTuple):
    rule: str
    key: str
    recorded: Any
    predicted: Any


def _deciding_rule(key: str, recorded: Any, answer: Json) -> str:
    if key == "error":
        return str(answer["failure"]["rule"] if "failure" in answer else f"(no rule raises {recorded})")
    for entry in reversed(answer["trace"]):
        moved_sizes = key == "ladder" and (entry["added"] or entry["moved"] or entry["dropped"])
        if moved_sizes or any(change["name"] == key for change in entry["changes"]):
            return str(entry["rule"])
    return KEYS.get(key, key)


def _step_differences(step: Json, answer: Json) -> Iterator[Difference]:
    expected, where = step["expect"], f"step {json.dumps(step['ranks'], separators=(',', ':'))}"
    if "error" in expected or "error" in answer:
        if expected.get("error") != answer.get("error"):
            yield Difference("step-crash", where, expected.get("error"), answer.get("error"))
        return
    dispatch = "dp-sync" if len(step["ranks"]) > 1 else "local-dispatch"
    for recorded, predicted in zip(expected["ranks"], answer["ranks"], strict=True):
        for key, value in recorded.items():
            if predicted.get(key) != value:
                yield Difference(STEP_RULES.get(key, dispatch), f"{where} {key}", value, predicted.get(key))


def first_difference(case: Json, answer: Json) -> Difference | None:
    if "refused" in answer:
        return Difference("(refused)", "deployment", None, answer["refused"])
    expected = {"error": None, **case["expect"]}
    for key in [*KEYS, *expected]:
        if key in expected and answer.get(key) != expected[key]:
            return Difference(_deciding_rule(key, expected[key], answer), key, expected[key], answer.get(key))
    pairs = zip(case.get("steps", []), answer["steps"], strict=False)
    return next((found for step, given in pairs for found in _step_differences(step, given)), None)


def by_rule(cases: list[Json], answers: list[Json]) -> dict[str, list[tuple[Json, Difference]]]:
    """The cases that differ, under their rules. The rule with the most comes first."""
    groups = defaultdict(list)
    for case, answer in zip(cases, answers, strict=True):
        if difference := first_difference(case, answer):
            groups[difference.rule].append((case, difference))
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def predict(cases: list[Json], engine: str | None = None) -> list[Json]:
    """Rungs' answers, by the rules of `engine` where that is given in place of each case's own."""
    asked = [{**case, "deployment": {**case["deployment"], "engine": engine}} if engine else case for case in cases]
    done = subprocess.run(
        ["node", PREDICT], input="".join(map(to_line, asked)), stdout=subprocess.PIPE, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]
