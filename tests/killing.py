"""Killing a command, for real, just before each of its changes to the disk in turn."""

import itertools
import os
import signal
import sys
import traceback

import pytest

_CHANGES = ("os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.link", "os.chmod")


def killed_at_each_step(prepare, command):
    """Yield after each kill, until `command` runs to its end. `prepare` is called before each try."""
    if not hasattr(os, "fork"):
        pytest.skip("this system cannot fork")
    for step in itertools.count():
        prepare()
        if not (child := os.fork()):
            _run_until(step, command)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status != -signal.SIGKILL:
            assert (status, step > 3) == (0, True)
            return
        yield step


def _run_until(step, command):
    changes = itertools.count()

    def watch(event, arguments):
        is_change = event in _CHANGES or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if is_change and next(changes) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        sys.addaudithook(watch)
        command()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)
