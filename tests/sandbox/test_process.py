"""Running the tools that failmap itself uses."""

import pickle
import sys

import pytest

from failmap.process import ToolFailed, run_tool, run_tool_bytes


def test_a_tool_gets_input_and_variables_and_gives_bytes():
    echo = "import os, sys; sys.stdout.buffer.write(sys.stdin.buffer.read() + os.environ['END'].encode())"
    options = {"stdin": b"\xff\r\n", "environment": {"END": "!"}}
    assert run_tool_bytes([sys.executable, "-c", echo], **options) == b"\xff\r\n!"
    assert run_tool([sys.executable, "-c", echo], **options) == "\ufffd\n!"


def test_a_failure_keeps_what_the_tool_said_even_from_a_worker():
    with pytest.raises(ToolFailed) as caught:
        run_tool([sys.executable, "-c", "exit('no')"])
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.exit_code, copy.said, str(copy)) == (1, "no", str(caught.value))
