"""The bytecode of a repository's modules, which is compiled once for all the runs that have the same file.

Each is stored under the SHA-256 of its source. A job can read the folder but not list it, so it finds the bytecode of
no file but those that it has. `pytest_driver.py` hands it to the import system.
"""

from collections.abc import Iterable
from pathlib import Path

from failmap.ecosystems.python.interpreters import Installation
from failmap.process import run_tool
from failmap.sandbox.needs import Grant, Machine

# A file that warns is left to each run, whose settings may make that an error.
_COMPILE = """
import hashlib, marshal, os, sys, warnings
warnings.simplefilter("error")
for path in sys.stdin.buffer.read().split(b"\\0"):
    try:
        with open(path, "rb") as file:
            source = file.read()
        name = hashlib.sha256(source).hexdigest()
        if not os.path.exists(name):
            code = marshal.dumps(compile(source, "", "exec", dont_inherit=True))
            with open("unfinished", "wb") as file:
                file.write(code)
            os.rename("unfinished", name)
    except Exception:
        pass
"""


def compile_modules(machine: Machine, python: Installation, files: Iterable[Path]) -> None:
    """This parses their code, and runs none of it."""
    with machine.store.shared(_folder_name(python)) as folder:
        run_tool([python.executable, "-I", "-S", "-c", _COMPILE], cwd=folder, stdin=b"\0".join(map(bytes, files)))


def bytecode_grant(machine: Machine, python: Installation) -> Grant:
    with machine.store.shared(_folder_name(python)) as folder:
        return Grant(unlisted=(str(folder),), environment=(("FAILMAP_BYTECODE", str(folder)),))


def _folder_name(python: Installation) -> str:
    return f"bytecode-{python.version}"
