"""Telling an exception that our environment caused from one that is evidence about a program."""

from typing import Any


def refusal(error: BaseException, trail: Any) -> str | None:
    """What the sandbox or the machine refused, if this exception reports such a refusal. `trail` is its traceback."""
    import errno

    # The system sets errno. A program's own `raise PermissionError("...")` does not.
    refused: tuple[str, ...] = (
        "EPERM",
        "EACCES",
        "ENOSYS",
        "EOPNOTSUPP",
        "ENOTSUP",
        "ENOSPC",
        "EFBIG",
        "EMFILE",
        "ENOMEM",
    )
    refused += ("ENETUNREACH",)
    name = type(error).__name__
    if (
        (isinstance(error, OSError) and errno.errorcode.get(error.errno or 0) in refused and _from_system(trail))
        or isinstance(error, MemoryError)
        or name == "gaierror"
        or str(error) in ("can't start new thread", "unsupported locale setting")
    ):
        return f"{name}: {error}"
    return None


def _from_system(last: Any) -> bool:
    """False where a `raise` statement made the exception, as a test's fake disk does."""
    import dis

    while last and last.tb_next:
        last = last.tb_next
    if last is None or last.tb_frame.f_globals.get("__name__") == "subprocess":  # which relays its child's errno
        return True
    return bool(dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] != "RAISE_VARARGS")


def missing_module(error: BaseException | None) -> str | None:
    """The module whose absence led to this exception, if one did."""
    seen = set()
    while error is not None and id(error) not in seen:
        if isinstance(error, ModuleNotFoundError) and error.name:
            return error.name
        seen.add(id(error))
        error = error.__cause__ or error.__context__
    return None


HELPERS = (refusal, _from_system, missing_module)
"""For `embed`."""
