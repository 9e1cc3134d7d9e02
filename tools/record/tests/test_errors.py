import re
from pathlib import Path

from rungs_record.errors import KNOWN, code_of, with_codes

MANUAL = Path(__file__).parents[3] / "docs/findings.md"
PLAIN = {"model": {"attention": "gqa"}, "args": {}}


def raised(text, *places, line=None):
    return {"text": text, "places": list(places), "line": line}


def test_every_code_is_one_of_rungs():
    documented = set(re.findall(r"`([\w-]+)`", MANUAL.read_text()))
    assert {row.code for row in KNOWN} - documented == set()


def test_the_place_tells_two_causes_of_one_message_apart():
    text = "AssertionError: Maximum cudagraph size should be greater than or equal to 1"
    assert code_of(raised(text, "startup.py:54:configure"), PLAIN) == "max-size-below-one"
    assert code_of(raised(text, "startup.py:99:start"), PLAIN) == "empty-ladder-crash"


def test_the_deployment_tells_two_causes_of_one_message_apart():
    error = raised("ValueError: No common block size for 128.")
    drafting = {"model": {"attention": "mla"}, "args": {"speculative_config": {}}}
    assert (code_of(error, drafting), code_of(error, PLAIN)) == ("drafter-block-size", "block-size-unsupported")


def test_a_bare_assertion_is_known_by_its_line():
    assert (
        code_of(raised("AssertionError: ", "minimax_m3/x.py", line="assert decode_query_len > 0"), PLAIN)
        == "m3-rocm-capture"
    )


def test_a_known_failure_becomes_a_case_without_steps():
    case = {"id": "a", "deployment": PLAIN, "expect": {"raised": raised("holds 64, above")}, "steps": [{}]}
    assert with_codes(case) == {"id": "a", "deployment": PLAIN, "expect": {"starts": False, "error": "size-above-cap"}}


def test_an_unknown_exception_is_no_case_even_in_a_step():
    unknown = {"raised": raised("KeyError: 'x'")}
    assert with_codes({"id": "a", "deployment": PLAIN, "expect": unknown}) is None
    steps = [{"ranks": [], "expect": unknown}]
    assert with_codes({"id": "a", "deployment": PLAIN, "expect": {"starts": True}, "steps": steps}) is None
