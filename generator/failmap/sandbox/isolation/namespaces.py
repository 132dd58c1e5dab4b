"""Giving a process a network and a list of processes of its own. Neither needs any privilege."""

import _socket
import contextlib
import os
import struct
from collections.abc import Callable

from .syscalls import call_libc

_NEW_USERS, _NEW_NETWORK, _NEW_HOST_NAME = 0x10000000, 0x40000000, 0x04000000
_NEW_PROCESSES, _NEW_MOUNTS = 0x20000000, 0x00020000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1
_NO_PROGRAMS_OR_DEVICES, _READ_ONLY, _BIND = 0xE, 0x1, 0x1000
# The rest of /proc describes the machine, and may hold a secret, as the kernel's command line can.
_SHOWN = ("1", "self", "thread-self", "net", "mounts", "stat", "cpuinfo", "meminfo", "loadavg", "uptime", "vmstat")


def enter_private_network() -> bool:
    """Leave the machine's network for one with only a loopback. Gives False if the system does not allow that."""
    user, group = os.geteuid(), os.getegid()
    try:
        call_libc("unshare", _NEW_USERS | _NEW_NETWORK | _NEW_HOST_NAME)
        for name, text in {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}.items():
            _write(f"/proc/self/{name}", text)
        _socket.sethostname("localhost")
        with contextlib.closing(_socket.socket()) as handle:
            call_libc("ioctl", handle.fileno(), _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))
    except OSError:
        return False
    # Jobs take turns here, and a closed connection of one must not keep a port from the next.
    with contextlib.suppress(OSError):
        _write("/proc/sys/net/ipv4/tcp_max_tw_buckets", "0")
    return True


def continue_as_first_process(before_waiting: Callable[[], None]) -> bool:
    """Go on in a child that can see no process but its own descendants. The caller only waits for it, and then ends.

    This follows `enter_private_network`. Gives False, in the caller, if the system does not allow it.
    """
    try:
        call_libc("unshare", _NEW_PROCESSES | _NEW_MOUNTS)
    except OSError:
        return False
    if child := os.fork():
        before_waiting()
        os.waitpid(child, 0)
        os._exit(0)
    return True


def mount_private_proc() -> bool:
    """Put a /proc of the caller's own processes over the machine's. Gives False if the system does not allow that."""
    try:
        call_libc("mount", b"proc", b"/proc", b"proc", _NO_PROGRAMS_OR_DEVICES, None)
        for entry in [entry for entry in os.scandir(b"/proc") if entry.name.decode() not in _SHOWN]:
            if entry.is_dir():
                call_libc("mount", b"tmpfs", entry.path, b"tmpfs", _READ_ONLY, None)
            else:
                call_libc("mount", os.devnull.encode(), entry.path, None, _BIND, None)
    except OSError:
        return False
    return True


def _write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)
