"""Confining a process with Landlock and seccomp, through system calls that need no privilege."""

import ctypes
import errno
import os
import struct
import sys

from . import seccomp
from .syscalls import MACHINES, call_libc, numbers, syscall

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1, 2, 4, 8
_MAKE_DEVICE = 1 << 6 | 1 << 11
_RIGHTS_BY_ABI, _NEWEST_RIGHTS = {1: 13, 2: 14, 3: 15, 4: 15}, 16  # how many kinds of access to files Landlock knows
_TRUNCATE_ABI, _SCOPE_ABI = 3, 6
_SCOPE_SOCKETS_AND_SIGNALS = 3
_ASK_VERSION, _RULE_PATH_BENEATH = 1, 1
_PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 36, 38
_CAPABILITY_VERSION_3 = 0x20080522


class Confinement:
    """Confines the server that makes it. Each job's process then calls `enter`, which sets it apart from the server.

    Args:
        writable: The folders that can be written.
        readable: Files and folders that can be read and executed, besides the shared libraries.
        unlisted: Folders whose files can be read, but not listed.
        python: Jobs can read the interpreter too. The server always can.
        supervised: The client will answer on `listener`.
        sockets: The process has a network of its own, so internet sockets reach nothing else.
        sees_others: It can name other processes than its own descendants, so signals must be guarded.
        newest_abi: Use no more of Landlock than this version has.

    Raises:
        OSError: The system offers no confinement.
    """

    def __init__(
        self,
        writable: list[str],
        readable: list[str],
        unlisted: list[str],
        *,
        python: bool,
        supervised: bool,
        sockets: bool,
        sees_others: bool,
        newest_abi: int | None,
    ) -> None:
        if sys.platform != "linux" or os.uname().machine not in MACHINES or struct.calcsize("P") != 8:
            raise OSError(errno.ENOSYS, "confinement needs 64-bit Linux on x86 or Arm")
        self._abi = min(syscall("landlock_create_ruleset", None, 0, _ASK_VERSION), newest_abi or sys.maxsize)
        readable = [*readable, *_shared_libraries()]
        server_rules = self._ruleset(writable, [*readable, *_interpreter()], unlisted)
        self._job_rules = os.dup(server_rules) if python else self._ruleset(writable, readable, unlisted)
        call_libc("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        # Without capabilities, root cannot lift its limits.
        syscall("capset", struct.pack("Ii", _CAPABILITY_VERSION_3, 0), bytes(24))
        syscall("landlock_restrict_self", server_rules, 0)
        os.close(server_rules)
        self.listener = seccomp.restrict_calls(
            guard_signals=sees_others and self._abi < _SCOPE_ABI,
            guard_truncation=self._abi < _TRUNCATE_ABI,
            supervised=supervised,
            sockets=sockets,
        )
        # Made here, to keep the work out of each job's process.
        self._no_forking = seccomp.no_forking()
        self._syscall = ctypes.CDLL(None, use_errno=True).syscall
        self._restriction = tuple(map(ctypes.c_long, (numbers()["landlock_restrict_self"], self._job_rules, 0)))

    def enter(self, may_fork: bool) -> None:
        if self._syscall(*self._restriction):
            raise OSError(ctypes.get_errno(), "cannot enter the Landlock domain")
        os.close(self._job_rules)
        if not may_fork:
            self._no_forking.install()

    def _ruleset(self, writable: list[str], readable: list[str], unlisted: list[str]) -> int:
        handled = (1 << _RIGHTS_BY_ABI.get(self._abi, _NEWEST_RIGHTS)) - 1
        attributes = struct.pack("QQQ", handled, 0, _SCOPE_SOCKETS_AND_SIGNALS if self._abi >= _SCOPE_ABI else 0)
        ruleset = syscall("landlock_create_ruleset", attributes, len(attributes), 0)
        rules = dict.fromkeys(unlisted, _READ_FILE) | dict.fromkeys(readable, _EXECUTE | _READ_FILE | _READ_DIR)
        rules |= {os.devnull: _READ_FILE | _WRITE_FILE} | dict.fromkeys(writable, handled & ~_MAKE_DEVICE)
        for path, rights in rules.items():
            try:
                handle = os.open(path, os.O_PATH)
            except OSError:
                continue
            rights &= handled if os.path.isdir(path) else _EXECUTE | _READ_FILE | _WRITE_FILE
            syscall("landlock_add_rule", ruleset, _RULE_PATH_BENEATH, struct.pack("=Qi", rights, handle), 0)
            os.close(handle)
        return ruleset


def adopt_orphans() -> None:
    """Become the parent of any descendant whose own parent ends, so that none can hide."""
    if sys.platform == "linux":
        call_libc("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _shared_libraries() -> list[str]:
    return [*_folders_of("/libc."), "/lib64", "/usr/lib64", f"/usr/lib/{os.uname().machine}-linux-gnu"]


def _interpreter() -> list[str]:
    """The standard library, and the libraries that came with it."""
    conda = os.path.isdir(os.path.join(sys.base_prefix, "conda-meta"))
    own = ["share/zoneinfo", *(["lib"] if conda else [])]
    return [*sys.path, sys.executable, *_folders_of("/libpython"), *(os.path.join(sys.base_prefix, end) for end in own)]


def _folders_of(library: str) -> set[str]:
    with open("/proc/self/maps") as maps:
        return {os.path.dirname(line.split(maxsplit=5)[5]) for line in maps if library in line}
