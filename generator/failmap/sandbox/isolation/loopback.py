"""Giving a process a network of its own, in which there is nothing but a loopback interface."""

import _socket
import contextlib
import os
import struct

from .syscalls import call_libc

_NEW_USERS, _NEW_NETWORK, _NEW_HOST_NAME = 0x10000000, 0x40000000, 0x04000000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1


def enter_private_network() -> bool:
    """Leave the machine's network for good, with no privilege. Gives False if the system does not allow that."""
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


def _write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)
