"""Seeded deployments for a release, over the devices and models that it has."""

from pathlib import Path
from random import Random

from .cases import Json, read_cases
from .devices import DEVICES
from .draw import Draw
from .options import ON_ASCEND, ON_GPUS

MODELS = read_cases(Path(__file__).with_name("models.jsonl"))
GPU_DRAWS = [*DEVICES, *["H100", "H200", "A100", "B200", "L40S", "H20"] * 3]
NPU_DRAWS = ["A2", "A2", "A2", "A3", "A3", "A3", "A3", "A5"]
PLAINEST = ("LlamaForCausalLM", "Qwen3ForCausalLM")
SERVED_ON_ASCEND = ("LlamaFor", "Qwen", "DeepseekV3", "Glm4MoeFor", "GlmMoeDsa", "MiniMaxM2")


def _models(release: Json, ascend: bool) -> list[Json]:
    models = [model for model in MODELS if model["architecture"] in release["architectures"]]
    if ascend:
        # Its quantised checkpoints are in a format of its own, which changes no graph.
        served = [model for model in models if model["architecture"].startswith(SERVED_ON_ASCEND)]
        models = [{fact: value for fact, value in model.items() if fact != "quantized"} for model in served]
        models = [{**model, "num_experts_per_tok": 8} if model["num_experts"] else model for model in models]
    # These are the most run, and take the most kinds of drafter.
    return models + [model for model in models if model["architecture"] in PLAINEST]


def generate(engine: str, release: Json, seed: int, count: int) -> list[Json]:
    """Each case has a generator of its own, so a larger count only adds cases."""
    ascend = engine.startswith("ascend")
    models, cases = _models(release, ascend), []
    for number in range(1, count + 1):
        name = f"{engine}/{seed}-{number:04}"
        random = Random(name)
        draw = Draw(random, release, random.choice(NPU_DRAWS if ascend else GPU_DRAWS), random.choice(models))
        for part in ON_ASCEND if ascend else ON_GPUS:
            part(draw)
        deployment = {"engine": engine, "device": draw.device, "model": draw.model, "args": draw.args, "env": draw.env}
        cases.append({"id": name, "deployment": deployment})
    return cases
