"""Answering the system calls that a filter cannot judge, because all depends on their target.

Landlock does not govern a file's mode, times or owner, nor signals before its sixth version. The kernel pauses such a
call and asks here. A job could change a path after it was checked, so the supervisor opens the file once, checks where
that file is, and makes the change itself.
"""

import contextlib
import errno
import os
import struct
from typing import NamedTuple

from failmap.sandbox.isolation.seccomp import SIGNALS
from failmap.sandbox.isolation.syscalls import call_libc, numbers

_QUESTION = struct.Struct("QIIiIQ6Q")  # its ID, the thread, flags, the call, the architecture, an address, arguments
_ANSWER = struct.Struct("QqiI")  # the ID, the result, the negated error, flags
_RECEIVE, _SEND, _CARRY_ON = 0xC0502100, 0xC0182101, 1
_AT_FDCWD, _AT_SYMLINK_NOFOLLOW, _AT_EMPTY_PATH = -100, 0x100, 0x1000
_PATH_MAX, _TWO_TIMES, _PERMISSIONS = 4096, 32, 0o1777


class _Target(NamedTuple):
    """A file, named as the calls that end in "at" name one."""

    folder: int = _AT_FDCWD
    path: int = 0  # an address in the caller's memory; with none, `folder` is the file itself
    flags: int = 0


class Supervisor:
    """Answers for the processes in one server's group. Call `answer` whenever `listener` can be read."""

    def __init__(self, listener: int, writable: tuple[str, ...], server: int) -> None:
        self.listener, self._server = listener, server
        self._writable = tuple(f"{folder}/" for folder in writable)
        self._names = {number: name for name, number in numbers().items()}

    def answer(self) -> None:
        import fcntl  # Windows has none

        with contextlib.suppress(FileNotFoundError):  # the caller was interrupted, or has ended
            question = bytearray(_QUESTION.size)
            fcntl.ioctl(self.listener, _RECEIVE, question)
            identity, thread, _, number, _, _, *arguments = _QUESTION.unpack(question)
            error, flags = 0, 0
            try:
                if self._names[number] in SIGNALS:
                    self._check_recipient(_int(arguments[0]))
                    flags = _CARRY_ON
                else:
                    self._change_file(thread, self._names[number], arguments)
            except OSError as refusal:
                error = refusal.errno or errno.EPERM
            fcntl.ioctl(self.listener, _SEND, _ANSWER.pack(identity, 0, -error, flags))

    def close(self) -> None:
        os.close(self.listener)

    def _check_recipient(self, pid: int) -> None:
        if pid <= 0 or pid == self._server or os.getpgid(pid) != self._server:
            raise OSError(errno.EPERM, "not one of the job's processes")

    def _change_file(self, thread: int, call: str, arguments: list[int]) -> None:
        first, second = arguments[:2]
        target, values = {
            "chmod": (_Target(path=first), arguments[1:]),
            "fchmod": (_Target(first), arguments[1:]),
            "fchmodat": (_Target(first, second), arguments[2:]),
            "utimensat": (_Target(first, second, arguments[3]), arguments[2:]),
            "chown": (_Target(path=first), arguments[1:]),
            "lchown": (_Target(path=first, flags=_AT_SYMLINK_NOFOLLOW), arguments[1:]),
            "fchown": (_Target(first), arguments[1:]),
            "fchownat": (_Target(first, second, arguments[4]), arguments[2:]),
        }[call]
        handle = _open(thread, target)
        try:
            file = f"/proc/self/fd/{handle}"
            if not (os.readlink(file) + "/").startswith(self._writable):
                raise OSError(errno.EPERM, "outside the scratch folder")
            if "chmod" in call:
                os.chmod(file, values[0] & _PERMISSIONS)
            elif call == "utimensat":
                times = _read(thread, values[0], _TWO_TIMES).ljust(_TWO_TIMES, b"\0") if values[0] else None
                call_libc("utimensat", _AT_FDCWD, os.fsencode(file), times, 0)
            else:
                status = os.fstat(handle)
                if _int(values[0]) not in (-1, status.st_uid) or _int(values[1]) not in (-1, status.st_gid):
                    raise OSError(errno.EPERM, "a file cannot be given away")
        finally:
            os.close(handle)


def _open(thread: int, target: _Target) -> int:
    """A handle on the file that the thread means, which neither reads nor changes it."""
    folder = _int(target.folder)
    start = f"/proc/{thread}/{'cwd' if folder == _AT_FDCWD else f'fd/{folder}'}"
    path = os.fsdecode(_read(thread, target.path, _PATH_MAX).partition(b"\0")[0]) if target.path else ""
    if not path:
        if target.path and not target.flags & _AT_EMPTY_PATH:
            raise OSError(errno.ENOENT, "an empty path")
        return os.open(start, os.O_PATH)
    if path.startswith("/proc/self/"):  # how the C library names an open file
        path = path.replace("self", str(thread), 1)
    return os.open(os.path.join(start, path), os.O_PATH | (os.O_NOFOLLOW if target.flags & _AT_SYMLINK_NOFOLLOW else 0))


def _read(thread: int, address: int, size: int) -> bytes:
    if address >= 2**63:
        raise OSError(errno.EFAULT, "not an address")
    with open(f"/proc/{thread}/mem", "rb", buffering=0) as memory:
        return os.pread(memory.fileno(), size, address)


def _int(argument: int) -> int:
    """An argument of the C type `int`, which is the low half of its register."""
    return (argument + 2**31) % 2**32 - 2**31
