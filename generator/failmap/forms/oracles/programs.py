"""Turning this package's modules, and the part of an oracle that they need, into programs."""

import ast
import re
import symtable
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from failmap.harness.embed import embed
from failmap.trees.python_syntax import bound_names, parse_python

WARM_UP = "import ast, collections.abc, functools, math, random, unicodedata"
"""What the embedded modules import."""

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def embed_with(driver: Callable[..., object], *modules: ModuleType) -> str:
    """The driver's source with whole modules inside it. They share one scope, so their imports of each other go."""
    helpers: tuple[Any, ...] = modules
    return re.sub(r"^ *from failmap\..*\n", "", embed(driver, *helpers), flags=re.MULTILINE)


def defined_names(source: str) -> set[str]:
    return {name for node in parse_python(source).body for name in bound_names(node)}


def needed_for(source: str, functions: set[str]) -> ast.Module:
    """The module without the statements, and above all the imports, that these functions do not need."""
    body = [node for node in parse_python(source).body if not _is_main_block(node)]
    needed, kept = {*functions, "*", "annotations"}, set()
    while more := [node for node in body if node not in kept and _matters(node, needed)]:
        kept.update(more)
        for node in more:
            if not isinstance(node, ast.Import | ast.ImportFrom):
                needed |= _global_names(symtable.symtable(ast.unparse(node), "oracle.py", "exec"))
    for node in kept:
        if isinstance(node, ast.Import):
            node.names = [alias for alias in node.names if needed.intersection(bound_names(alias))]
    return ast.Module([node for node in body if node in kept], [])


def imports_packages(tree: ast.Module) -> bool:
    """Whether it imports anything but the standard library."""
    modules = [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    return any(module.partition(".")[0] not in sys.stdlib_module_names for module in modules)


def constants_in(*nodes: ast.AST) -> list[Any]:
    """The numbers and short texts that the code spells out, with powers such as `2**32` worked out."""
    found: list[Any] = []
    for node in (inner for root in nodes for inner in ast.walk(root)):
        match node:
            case ast.BinOp(ast.Constant(int(a)), ast.Pow() | ast.LShift(), ast.Constant(int(b))) if max(a, b) <= 256:
                found.append(a**b if isinstance(node.op, ast.Pow) else a << b)
            case ast.Constant(str(text)) if len(text) <= 40:
                found.append(text)
            case ast.Constant(int(number) | float(number)) if type(number) is not bool and number < 1e100:
                found.append(number)
    return sorted(set(found), key=repr)


def _matters(node: ast.stmt, needed: set[str]) -> bool:
    """Whether a statement defines a needed name, or may change one, as `TABLE[key] = value` does."""
    if needed.intersection(bound_names(node)):
        return True
    if isinstance(node, _DEFINITIONS):
        return False
    changed = [
        inner.func if isinstance(inner, ast.Call) else inner
        for statement in ast.walk(node)
        if isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign | ast.Delete)
        for inner in getattr(statement, "targets", None) or [getattr(statement, "target", None) or statement.value]  # type: ignore[union-attr]
    ]
    return any(isinstance(name, ast.Name) and name.id in needed for target in changed for name in ast.walk(target))


def _global_names(table: symtable.SymbolTable) -> set[str]:
    names = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced()}
    return names.union(*map(_global_names, table.get_children()))


def _is_main_block(node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)
