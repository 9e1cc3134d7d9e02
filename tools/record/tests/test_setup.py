import json
import subprocess
import sys

from rungs_record.environment import left_out
from rungs_record.parser_table import TABLE, entries_of, to_text, with_release


def test_the_cuda_stack_is_left_out_and_torch_is_not():
    needs = ["torch==2.11.0", "torchvision", "nvidia-cutlass-dsl[cu13]==4.6.0", "flashinfer_python>=1", "regex"]
    metadata = "".join(f"Requires-Dist: {each}\n" for each in needs)
    assert left_out(metadata) == ["flashinfer-python", "nvidia-cutlass-dsl", "torchvision"]


def test_the_probe_can_open_no_connection():
    script = """
import socket, sys
from rungs_record.inside.main import refuse_connections
server = socket.create_server(("127.0.0.1", 0))
sys.addaudithook(refuse_connections)
socket.socket().connect(server.getsockname())
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "PermissionError: A recording opens no connection (socket.connect)" in done.stderr


def test_an_option_that_goes_and_comes_back_has_two_spans():
    table = {"releases": [], "spans": []}
    for minor, names in [(1, "a b"), (2, "a"), (3, "a b")]:
        table = with_release(table, minor, {("one", name) for name in names.split()})
    spans = [(span["first"], span["last"], span["names"]["one"]) for span in table["spans"]]
    assert spans == [(1, 1, "b"), (1, 3, "a"), (3, 3, "b")]


def test_a_description_gives_flags_short_flags_and_keys_of_the_compilation_config():
    release = {
        "flags": {"--max-num-seqs": "one"},
        "short_flags": {"-tp": "tensor_parallel_size"},
        "keys": {"compilation_config.pass_config.enable_sp": "boolean", "speculative_config.method": "other"},
    }
    expected = {
        ("one", "max-num-seqs"),
        ("short", "-tp=tensor-parallel-size"),
        ("boolean-key", "pass_config.enable_sp"),
    }
    assert entries_of(release) == expected


def test_the_table_in_the_project_is_as_the_recorder_writes_it():
    assert to_text(json.loads(TABLE.read_text())) == TABLE.read_text()
