from random import Random

import pytest

from rungs_record.devices import DEVICES, NPUS
from rungs_record.generate import MODELS, generate
from rungs_record.steps import generate_steps

NEW_KEY = "max_decode_cudagraph_capture_requests"
RELEASE = {
    "architectures": sorted({model["architecture"] for model in MODELS}),
    "speculative_methods": ["ngram", "mtp", "eagle", "eagle3"],
    "options": ["max_num_seqs", "tensor_parallel_size", "data_parallel_size", f"compilation_config.{NEW_KEY}"],
}


def deployments(engine="vllm@0.34.0", release=RELEASE, seed=1, count=600):
    return [case["deployment"] for case in generate(engine, release, seed, count)]


def test_a_seed_gives_the_same_cases_and_a_larger_count_only_adds():
    assert deployments(count=50) == deployments(count=80)[:50]
    assert deployments(count=50) != deployments(count=50, seed=2)


def test_every_gpu_is_drawn_and_ascend_gets_only_its_own_devices():
    assert {each["device"] for each in deployments()} == set(DEVICES)
    assert {each["device"] for each in deployments("ascend-aclgraph@0.30.0")} <= set(NPUS)


def test_only_models_and_methods_of_the_release_are_drawn():
    drawn = deployments(release={**RELEASE, "architectures": ["LlamaForCausalLM"]})
    assert {each["model"]["architecture"] for each in drawn} == {"LlamaForCausalLM"}
    methods = {each["args"].get("speculative_config", {}).get("method") for each in drawn}
    assert methods == {None, "ngram", "eagle", "eagle3"}


def test_an_option_that_the_release_lacks_is_rare_but_tried():
    def uses(release):
        drawn = deployments(release=release, count=3000)
        return sum(NEW_KEY in each["args"].get("compilation_config", {}) for each in drawn)

    assert 0 < uses({**RELEASE, "options": []}) < uses(RELEASE) / 3


@pytest.mark.parametrize("seed", range(200))
def test_steps_stay_within_the_scheduler_limits(seed):
    random = Random(seed)
    requests, drafts = random.choice([1, 3, 64, 512]), random.choice([0, 1, 7])
    limits = {"requests": requests, "tokens": 2048, "length": 4096, "drafts": drafts, "decodes": True}
    ranks = random.choice([1, 4])
    for step in generate_steps(str(seed), {"data_parallel_size": ranks}, [1, 8, 64, 512], limits):
        assert len(step["ranks"]) == ranks
        assert any(batch["decodes"] or batch["prefills"] for batch in step["ranks"])
        for batch in step["ranks"]:
            assert batch["decodes"] + len(batch["prefills"]) <= requests
            assert batch["decodes"] * (drafts + 1) + sum(batch["prefills"]) <= 2048
