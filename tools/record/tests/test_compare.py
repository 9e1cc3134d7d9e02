from rungs_record.compare import Difference, by_rule, first_difference

DECODE = [{"decodes": 3, "prefills": []}]
CASE = {
    "id": "a",
    "expect": {"starts": True, "mode": "FULL", "ladder": [1, 2, 4]},
    "steps": [{"ranks": DECODE, "expect": {"ranks": [{"mode": "FULL", "num_tokens": 4}]}}],
}


def row(rule, added=(), changes=()):
    return {"rule": rule, "added": list(added), "moved": [], "dropped": [], "changes": [{"name": n} for n in changes]}


ANSWER = {
    **CASE["expect"],
    "trace": [row("ladder", added=[1]), row("support-downgrade", changes=["mode"]), row("spec-rounding", added=[3])],
    "steps": [{"ranks": [{"mode": "FULL", "num_tokens": 4, "num_reqs": 4}]}],
}


def test_a_key_that_the_case_leaves_out_is_not_checked():
    assert first_difference(CASE, ANSWER) is None


def test_the_earliest_difference_is_laid_to_the_rule_that_last_changed_it():
    assert first_difference(CASE, {**ANSWER, "ladder": [3]}).rule == "spec-rounding"
    both = first_difference(CASE, {**ANSWER, "mode": "NONE", "ladder": []})
    assert both == Difference("support-downgrade", "mode", "FULL", "NONE")


def test_a_failure_on_either_side_is_a_difference():
    failed = {"starts": False, "error": "x", "failure": {"rule": "check-x"}, "trace": [], "steps": []}
    assert first_difference(CASE, failed) == Difference("check-x", "error", None, "x")
    assert first_difference({"expect": {"starts": False, "error": "x"}}, ANSWER).rule == "(no rule raises x)"
    assert first_difference(CASE, {"refused": "engine must be one of"}).rule == "(refused)"


def test_steps_are_compared_rank_by_rank():
    eager = first_difference(CASE, {**ANSWER, "steps": [{"ranks": [{"mode": "NONE", "num_tokens": 3}]}]})
    assert (eager.rule, eager.recorded, eager.predicted) == ("local-dispatch", "FULL", "NONE")
    assert first_difference(CASE, {**ANSWER, "steps": [{"error": "boom"}]}).rule == "step-crash"


def test_the_rule_with_the_most_cases_comes_first():
    answers = [{**ANSWER, "mode": "NONE"}, ANSWER, {**ANSWER, "ladder": []}, {**ANSWER, "ladder": [9]}]
    groups = by_rule([CASE] * 4, answers)
    assert [(rule, len(cases)) for rule, cases in groups.items()] == [("spec-rounding", 2), ("support-downgrade", 1)]
