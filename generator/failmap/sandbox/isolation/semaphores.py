"""Letting `multiprocessing` work in confinement.

It keeps its locks and shared values in /dev/shm, which all of the user's processes share, and which a job therefore
cannot open. Here they are put in the scratch folder instead. An interpreter that a job starts runs this file too.
"""

import os
import sys
from typing import Any


class _OnImport:
    """A finder that finds nothing, but learns when `multiprocessing` is wanted. Few programs pay for loading it."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if name == "multiprocessing":
            _move_semaphores()
        elif name == "multiprocessing.popen_spawn_posix":
            # A spawned interpreter would copy the server's -S, and so never run this file.
            __import__("multiprocessing.util").util._args_from_interpreter_flags = lambda: ["-B"]
        elif name == "multiprocessing.sharedctypes":
            __import__("multiprocessing.heap").heap.Arena._dir_candidates = []


def _move_semaphores() -> None:
    import _multiprocessing  # type: ignore[import-not-found]
    import ctypes
    import mmap
    import tempfile

    original: Any = _multiprocessing.SemLock
    if original.__module__ == __name__:  # moved already
        return
    libc = ctypes.CDLL(None, use_errno=True)
    libc.mmap.restype = ctypes.c_long
    size = ctypes.c_size_t(mmap.PAGESIZE)

    def file_of(name: str) -> str:
        return os.path.join(tempfile.gettempdir(), f".semaphore-{name.lstrip('/')}")

    def share(name: str, mode: str) -> int:
        """The address of the file's page. The `mmap` module would keep a file open for each semaphore."""
        with open(file_of(name), mode) as file:
            file.truncate(mmap.PAGESIZE)
            access = mmap.PROT_READ | mmap.PROT_WRITE
            address: int = libc.mmap(None, size, access, mmap.MAP_SHARED, file.fileno(), ctypes.c_long(0))
        if address == -1:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        return address

    class SemLock:
        """Holds one of the original's. A subclass of that would corrupt the memory of an older Python."""

        SEM_VALUE_MAX = original.SEM_VALUE_MAX

        def __init__(self, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> None:
            if value < 0:
                raise ValueError("semaphore initial value must be >= 0")
            address = share(name, "x+b")
            libc.sem_init(ctypes.c_void_p(address), 1, value)
            if unlink:
                os.remove(file_of(name))
            self._lock, self.name = original._rebuild(address, kind, maxvalue, None), None if unlink else name

        @classmethod
        def _rebuild(cls, handle: int, kind: int, maxvalue: int, name: str | None) -> Any:
            self, address = cls.__new__(cls), share(name, "r+b") if name else handle
            self._lock, self.name = original._rebuild(address, kind, maxvalue, None), name
            return self

        def __getattr__(self, name: str) -> Any:
            return getattr(self._lock, name)

    vars(_multiprocessing).update(SemLock=SemLock, sem_unlink=lambda name: os.remove(file_of(name)))


def install() -> None:
    sys.meta_path.insert(0, _OnImport)
