"""Putting a driver into a program.

A driver is an ordinary function, such as `_run_checks`, that calls an implementation and prints what it saw. It is
written in a module that ruff and mypy check, and its text is copied into the program, which cannot import this package.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from functools import cache
from importlib import resources

from failmap.harness.parsing import parse

_HARNESS = resources.files("failmap.harness").joinpath("v1.py").read_text("utf-8").split("# --- published ---\n")[1]

# An implementation may define its own `max` or `sorted`, so the harness names the built-ins that it needs.
_BUILTINS = """\
from builtins import abs, all, ascii, bool, bytearray, bytes, dict, float, frozenset, hasattr, hex, id
from builtins import int, isinstance, len, list, max, range, repr, set, sorted, str, tuple, type
"""
_HEADER = re.compile(r'def .*?\) -> [^\n]*:\n(?:    """.*?"""\n)?', re.DOTALL)


def embed(driver: Callable[..., object], *helpers: Callable[..., object]) -> str:
    """The driver's source, with the harness and any helper functions defined inside it.

    Its body may use what `harness/v1.py` defines and imports, the built-ins above, and the helpers. It must import
    anything else itself. Only the driver's own name can then clash with an implementation's.
    """
    body = textwrap.dedent(_HEADER.sub("", inspect.getsource(driver), count=1))
    text = "\n".join([_BUILTINS + _HARNESS.replace("\n\n\n", "\n\n"), *map(inspect.getsource, helpers), body])
    return f"def {driver.__name__}({', '.join(inspect.signature(driver).parameters)}):\n{textwrap.indent(text, '    ')}"


def script_as_driver(name: str, text: str) -> str:
    """A whole script as the body of a function without arguments, so that a warm server compiles it only once."""
    return f"def {name}():\n{textwrap.indent(text, '    ')}"


@cache
def script(package: str, name: str) -> str:
    """The text of a whole file that runs inside a job. If it imports `harness/environment.py`, that is copied in.

    Its annotations are taken out, so that it can run on an older Python than failmap's own.
    """
    environment = resources.files("failmap.harness").joinpath("environment.py").read_text("utf-8")
    text = resources.files(package).joinpath(name).read_text("utf-8")
    text = re.sub(r"^from failmap\.harness\.environment import .*", lambda _: environment, text, flags=re.MULTILINE)
    module = parse(text)
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.AnnAssign):
            node.annotation = ast.Constant(None)
    return ast.unparse(module) + "\n"
