"""Reading Python for signs that its results need a closer look. A false alarm costs only a few more runs."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from failmap.model.problems import FailmapError
from failmap.trees.python_syntax import parse_python

# Modules that compute from their arguments alone. `datetime` can also read the clock, which `_OUTSIDE` looks for.
PURE_MODULES = frozenset(
    """__future__ abc array base64 binascii bisect calendar cmath codecs collections contextlib copy csv dataclasses
    datetime decimal difflib enum fnmatch fractions functools graphlib hashlib heapq hmac html io ipaddress itertools
    json math numbers operator posixpath re shlex statistics string struct textwrap types typing unicodedata
    urllib.parse zlib zoneinfo""".split()  # noqa: SIM905
)

_IMPORT = re.compile(r"(?:^|[:;])[ \t]*(?:from +([\w.]+) +import\b|import +([\w., ]+))", re.MULTILINE)
_OUTSIDE = re.compile(r"\b(?:open|id|hash|object|input|eval|exec|__import__|now|utcnow|today|samples)\(")
_MUTABLE = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp, ast.Call)
_SHARED_STATE = re.compile(r"\b(?:global|nonlocal|getcontext|setcontext|setattr)\b|^[ \t]*@.*cache", re.MULTILINE)


def reaches_outside(text: str, also_pure: Collection[str] = ()) -> bool:
    """Whether the code could use a clock, chance, an address, a file or a package."""
    return bool(_OUTSIDE.search(text)) or any(
        module not in PURE_MODULES and (top := module.partition(".")[0]) not in PURE_MODULES and top not in also_pure
        for module in _imports(text)
        if not module.startswith(".")
    )


@lru_cache(maxsize=256)  # a project's versions share most of their files
def could_keep_state(text: str) -> bool:
    """Whether one call could leave something behind for the next, in a global, a class, a cache or a default."""
    if _SHARED_STATE.search(text):
        return True
    try:
        return _builds_lasting_objects(parse_python(text).body)
    except FailmapError:
        return False


def _imports(text: str) -> Iterator[str]:
    for from_module, names in _IMPORT.findall(text):
        yield from [from_module] if from_module else (name.split()[0] for name in names.split(",") if name.strip())


def _builds_lasting_objects(statements: list[ast.stmt]) -> bool:
    """Whether a module or a class makes something mutable as it is loaded."""
    for node in statements:
        if isinstance(node, ast.ClassDef):
            found = _builds_lasting_objects(node.body)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            found = _has_mutable(node.args) or _sets_shared_attribute(node)
        else:
            found = _has_mutable(node)
        if found:
            return True
    return False


def _has_mutable(node: ast.AST) -> bool:
    return any(isinstance(inner, _MUTABLE) for inner in ast.walk(node))


def _sets_shared_attribute(function: ast.AST) -> bool:
    """As `solve.calls += 1` and `cls.count += 1` do."""
    stores = (
        node for node in ast.walk(function) if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    )
    return any(getattr(node.value, "id", None) != "self" for node in stores)
