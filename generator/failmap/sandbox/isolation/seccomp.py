"""The filters on system calls. They refuse what Landlock does not govern."""

import ctypes
import errno
import os
import struct
from collections.abc import Iterable

from .syscalls import numbers, syscall

# fmt: off
REFUSED = (
    # It would make calls that no filter sees.
    "io_uring_setup",
    # With no way out of the process group, ending the group ends everything.
    "setsid", "setpgid",
    # Attributes of files, by calls that the supervisor does not offer.
    "utime", "utimes", "futimesat", "file_setattr",
    # Watching a folder would reveal the names in it.
    "inotify_add_watch", "fanotify_init",
    # State that outlives a process.
    "shmget", "shmat", "shmctl", "semget", "semop", "semctl", "semtimedop", "msgget", "msgsnd", "msgrcv", "msgctl",
    "mq_open", "mq_unlink", "add_key", "request_key", "keyctl",
    # Other processes.
    "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_open", "pidfd_send_signal",
    "setpriority", "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr", "ioprio_set",
    # Parts of the kernel that no program needs.
    "unshare", "setns", "bpf", "perf_event_open", "userfaultfd",
)
# These fail as on a file system that has none, which programs that copy files expect.
EXTENDED_ATTRIBUTES = (
    "setxattr", "lsetxattr", "fsetxattr", "setxattrat", "removexattr", "lremovexattr", "fremovexattr", "removexattrat",
)
# fmt: on
# Whether these are allowed depends on their target, which only the supervisor can look up.
FILE_ATTRIBUTES = ("chmod", "fchmod", "fchmodat", "utimensat", "chown", "fchown", "lchown", "fchownat")
SIGNALS = ("kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo")

# An owner is sent a signal whenever the file is ready, and a lease makes other processes wait.
_REFUSED_FCNTLS = {"F_SETOWN": 8, "F_SETOWN_EX": 15, "F_SETLEASE": 1024}
# Others can set an owner too, or change the flags of a file that is open only for reading.
_ALLOWED_IOCTLS = {
    "TCGETS": 0x5401,
    "TCGETS2": 0x802C542A,
    "TIOCGPGRP": 0x540F,
    "TIOCGWINSZ": 0x5413,
    "FIONREAD": 0x541B,
    "FIONBIO": 0x5421,
    "FIONCLEX": 0x5450,
    "FIOCLEX": 0x5451,
}
_INTERNET = (2, 10)  # AF_INET and AF_INET6
_SOCK_TYPE_MASK, _SOCK_STREAM, _SOCK_SEQPACKET, _CLONE_THREAD, _O_ACCMODE = 0xF, 1, 5, 0x10000, 3

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # offsets in what a filter is shown
_ALLOW, _KILL, _ASK_SUPERVISOR = 0x7FFF0000, 0x80000000, 0x7FC00000
_FAIL = 0x50000
_REFUSE, _PRETEND_ABSENT, _UNSUPPORTED = _FAIL | errno.EPERM, _FAIL | errno.ENOSYS, _FAIL | errno.EOPNOTSUPP
_ARCHITECTURES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}
_X32_CALLS = 0x40000000
_SET_MODE_FILTER, _NEW_LISTENER = 1, 8

Instruction = tuple[int, int, int, int]  # the operation, how far to jump if true and if false, and the operand


class Filter:
    """Rules, of which the first that names a call decides it. Any other call is allowed."""

    def __init__(self, rules: list[Instruction]) -> None:
        # Another architecture's calls, and those of x32, have other numbers.
        steps = [(_LOAD, 0, 0, _ARCHITECTURE), (_IF_EQUAL, 1, 0, _ARCHITECTURES[os.uname().machine]), _give(_KILL)]
        steps += [(_LOAD, 0, 0, _NUMBER), (_IF_AT_LEAST, 0, 1, _X32_CALLS), _give(_KILL), *rules, _give(_ALLOW)]
        self._code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
        self._program = struct.pack("HP", len(steps), ctypes.addressof(self._code))

    def install(self, flags: int = 0) -> int:
        """Apply it to this process and all that it starts, for good."""
        return syscall("seccomp", _SET_MODE_FILTER, flags, self._program)


def restrict_calls(*, guard_signals: bool, guard_truncation: bool, supervised: bool, sockets: bool) -> int | None:
    """Install the filter that every job has.

    Args:
        guard_signals: This kernel's Landlock does not govern signals.
        guard_truncation: This kernel's Landlock does not govern truncating a file.
        supervised: A supervisor will answer for some calls. Without one they are refused.
        sockets: Allow internet sockets. Any other kind could reach a service of the machine, such as by its path.

    Returns:
        The file descriptor on which the supervisor must listen, if there is to be one.
    """
    rules = _always(REFUSED, _REFUSE) + _always(EXTENDED_ATTRIBUTES, _UNSUPPORTED)
    if sockets:
        rules += _by_argument("socket", 0, _INTERNET, _ALLOW, _REFUSE)
    else:
        rules += _always(["socket", "connect", "bind"], _REFUSE)
    rules += _always(["fchmodat2"], _PRETEND_ABSENT)  # the C library then uses the older calls
    # asyncio needs a connected pair of sockets, as does Rust to start a process. A datagram socket could reach any.
    rules += _by_argument("socketpair", 1, [_SOCK_STREAM, _SOCK_SEQPACKET], _ALLOW, _REFUSE, mask=_SOCK_TYPE_MASK)
    rules += _by_argument("prlimit64", 0, [0], _ALLOW, _REFUSE)
    rules += _by_argument("fcntl", 1, _REFUSED_FCNTLS.values(), _REFUSE, _ALLOW)
    rules += _by_argument("ioctl", 1, _ALLOWED_IOCTLS.values(), _ALLOW, _REFUSE)
    if guard_truncation:
        rules += _always(["truncate"], _REFUSE) + _always(["openat2"], _PRETEND_ABSENT)
        without_writing = [os.O_TRUNC | os.O_RDONLY, os.O_TRUNC | _O_ACCMODE]
        for call, flags in (("open", 1), ("openat", 2)):
            rules += _by_argument(call, flags, without_writing, _REFUSE, _ALLOW, mask=os.O_TRUNC | _O_ACCMODE)

    def with_doubtful_calls(action: int) -> Filter:
        # Process 0 is the caller's own group, which a server must be able to end when its client has gone.
        signals = _by_argument("kill", 0, [0], _ALLOW, action) + _always(SIGNALS, action) if guard_signals else []
        return Filter(rules + signals + _always(FILE_ATTRIBUTES, action))

    if supervised:
        try:
            return with_doubtful_calls(_ASK_SUPERVISOR).install(_NEW_LISTENER)
        except OSError:  # a process can have only one supervisor, and some containers bring their own
            pass
    with_doubtful_calls(_REFUSE).install()
    return None


def no_forking() -> Filter:
    """A filter that allows new threads, but no new process."""
    # The flags of clone3 are out of a filter's sight, and without it the C library falls back to clone.
    rules = _always(["fork", "vfork"], _REFUSE) + _always(["clone3"], _PRETEND_ABSENT)
    return Filter(rules + _by_argument("clone", 0, [_CLONE_THREAD], _ALLOW, _REFUSE, mask=_CLONE_THREAD))


def _give(action: int) -> Instruction:
    return _RETURN, 0, 0, action


def _for_call(call: str, steps: list[Instruction]) -> list[Instruction]:
    return [(_IF_EQUAL, 0, len(steps), numbers()[call]), *steps] if call in numbers() else []


def _always(calls: Iterable[str], action: int) -> list[Instruction]:
    return [step for call in calls for step in _for_call(call, [_give(action)])]


def _by_argument(
    call: str, argument: int, values: Iterable[int], then: int, otherwise: int, mask: int = 0xFFFFFFFF
) -> list[Instruction]:
    """Decide a call by whether the masked bits of one argument are among the values."""
    steps = [(_LOAD, 0, 0, _ARGUMENTS + 8 * argument), (_AND, 0, 0, mask)]
    for value in values:
        steps += [(_IF_EQUAL, 0, 1, value), _give(then)]
    return _for_call(call, [*steps, _give(otherwise)])
