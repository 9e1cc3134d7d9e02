"""Records one deployment. It must run in a fork of its own: the engine caches choices and writes variables."""

import os
import traceback
from collections.abc import Callable
from typing import Any

from ..cases import Json
from ..devices import DEVICES
from ..steps import generate_steps
from . import accelerator, weightless
from .ranks import Ranks
from .startup import configure, describe, start
from .steps import limits, run_batch


def attempt(action: Callable[[], Json]) -> Json:
    try:
        return action()
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places = [f"{frame.filename.rpartition('site-packages/')[2]}:{frame.lineno}:{frame.name}" for frame in frames]
        text = f"{type(error).__name__}: {error}"
        return {"raised": {"text": text, "places": places, "line": frames[-1].line}}


def _run_steps(worker: Any, args: Json, steps: list[Json]) -> list[Json]:
    def work(batch: Json) -> Json:
        return attempt(lambda: run_batch(worker, batch, args))

    recorded, ranks = [], None
    for step in steps:
        ranks = ranks or Ranks(len(step["ranks"]), work)
        answers = ranks.run(step["ranks"])
        crashed = "raised" in answers[0]
        recorded.append({"ranks": step["ranks"], "expect": answers[0] if crashed else {"ranks": answers}})
        if crashed:
            ranks.close()
            ranks = None
    if ranks:
        ranks.close()
    return recorded


def observe(case: Json) -> Json:
    """`expect` and `steps`, with `raised` wherever the engine raised. A case without steps gets seeded ones."""
    deployment = case["deployment"]
    args = deployment.setdefault("args", {})
    os.environ.update(deployment.get("env", {}))
    accelerator.current = DEVICES.get(deployment["device"], accelerator.current)
    weightless.facts = deployment["model"]

    def record() -> Json:
        config = configure(deployment)
        last = config.parallel_config.pipeline_parallel_size - 1
        if last:
            first_stage = Ranks(1, lambda _: attempt(lambda: describe(start(config, 0))))
            (outcome,) = first_stage.run([None])
            first_stage.close()
            if "raised" in outcome:
                return outcome
        worker = start(config, last)
        expect = describe(worker)
        steps = case.get("steps") or generate_steps(case["id"], args, expect["ladder"], limits(worker))
        return {"expect": expect, "steps": _run_steps(worker, args, steps)}

    outcome = attempt(record)
    return {"expect": outcome} if "raised" in outcome else outcome
