"""Telling that two Python files are the same in all but their spelling."""

import ast
from typing import Any

from failmap.trees.python_syntax import bound_names, parameter_names, parse_python, reached, used_names

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_SCOPES = (*_FUNCTIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_IGNORED_FIELDS = {"annotation", "returns", "type_comment", "type_params", "ctx"}
_OUTER_FIELDS = {"decorator_list", "defaults", "kw_defaults"}  # evaluated outside the function that they belong to

Scopes = tuple[dict[str, str | None], ...]
"""From the innermost out: the names that each scope binds, and the word that stands for each once it has one."""


def program_shape(text: str, entry: str, lines: tuple[int, int] | None = None) -> list[str]:
    """Words that leave out comments, docstrings, annotations, layout and the names that the code itself chose.

    Args:
        text: A Python file.
        entry: The name of its entry function.
        lines: The slice of lines in which statements that define nothing count too. None means all.
    """
    module = parse_python(text)
    first, last = lines or (0, text.count("\n") + 1)
    effects = [node for node in module.body if first < node.lineno <= last and _has_effect(node, entry)]
    wanted = [name for node in effects for name in used_names(node)]
    has_entry = any(entry in bound_names(node) for node in module.body)
    definitions = (has_entry and reached(module.body, entry, *wanted)) or module.body
    try:
        return _Speller(module).spell(entry, definitions, effects)
    except RecursionError:
        return text.split()


def _has_effect(node: ast.stmt, entry: str) -> bool:
    """Whether a statement may change what the entry function does without defining anything, as `TABLE[0] = 1` may."""
    if isinstance(node, (*_FUNCTIONS, ast.ClassDef)) or (
        isinstance(node, ast.Assign | ast.AnnAssign) and any(bound_names(node))
    ):
        return False
    return not {entry, "__name__"} & used_names(node)


class _Speller:
    """Writes syntax trees as words. A name that the code chose becomes the position at which it first appears."""

    def __init__(self, module: ast.Module) -> None:
        self._top: Scopes = ({},)
        self._words: list[str | tuple[str, Scopes]] = []
        self._imports: dict[str, str] = {}  # what each imported name stands for
        self._parameters: dict[str, list[str]] = {}  # of each of the code's own functions
        for node in ast.walk(module):
            if isinstance(node, _FUNCTIONS):
                self._parameters[node.name] = parameter_names(node.args)
            elif isinstance(node, ast.Import):
                self._imports |= {alias.asname: alias.name for alias in node.names if alias.asname}
            elif isinstance(node, ast.ImportFrom):
                self._imports |= {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
                self._words += [f"{node.module}.*" for alias in node.names if alias.name == "*"]

    def spell(self, entry: str, definitions: list[ast.stmt], effects: list[ast.stmt]) -> list[str]:
        """The definitions come in the order of their first use, so that their order in the file does not matter."""
        by_name: dict[str, list[ast.stmt]] = {}
        for node in definitions:
            for name in bound_names(node):
                by_name.setdefault(name, []).append(node)
        unwritten = dict.fromkeys(definitions)
        self._words.append((entry, self._top))
        self._write_each(effects, self._top)
        for word in self._words:  # which grows as we go
            if not isinstance(word, str) and not any(word[0] in scope for scope in word[1][:-1]):
                for node in by_name.pop(word[0], []):
                    if node in unwritten:
                        del unwritten[node]
                        self._write(node, self._top)
        self._write_each(list(unwritten), self._top)
        return [word if isinstance(word, str) else self._meaning(*word, at) for at, word in enumerate(self._words)]

    def _meaning(self, name: str, scopes: Scopes, position: int) -> str:
        for scope in scopes:
            if name in scope:
                scope[name] = word = scope[name] or f"#{position}"
                return word
        return self._imports.get(name, name)

    def _write_each(self, nodes: list[Any], scopes: Scopes) -> None:
        self._words.append("[")
        for node in nodes:
            self._write(node, scopes)
        self._words.append("]")

    def _write(self, node: Any, scopes: Scopes) -> None:
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                self._bind(name, scopes)
            case ast.Name(id=name):
                self._words.append((name, scopes))
            case ast.Constant(value=value):
                self._words.append(hex(value) if type(value) is int else repr(value))  # repr refuses huge integers
            case list():
                self._write_each(node, scopes)
            case ast.Import() | ast.ImportFrom() | ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None):
                pass
            case ast.AnnAssign(target=target, value=ast.expr() as assigned):
                self._write(ast.Assign([target], assigned), scopes)
            case ast.Nonlocal(names=names) | ast.Global(names=names):
                self._words += [(name, scopes) for name in names]
            case ast.Call(func=ast.Name(id=name), keywords=[_, *_]) if name in self._parameters:
                own = self._parameters[name]  # these may be renamed, so their places stand for them
                keywords = [[own.index(key.arg) if key.arg in own else key.arg, key.value] for key in node.keywords]
                self._write_each(["Call", node.func, node.args, keywords], scopes)
            case ast.AST():
                self._write_fields(node, scopes)
            case _:
                self._words.append(repr(node))

    def _write_fields(self, node: ast.AST, scopes: Scopes) -> None:
        self._words.append(type(node).__name__)
        inner = ({}, *scopes) if isinstance(node, _SCOPES) else scopes
        outer = scopes[1:] if isinstance(node, ast.arguments) else scopes
        if isinstance(node, ast.ClassDef):  # the names of attributes matter, as __lt__ is not __gt__
            self._words += [name for statement in node.body for name in bound_names(statement)]
        for field, value in ast.iter_fields(node):
            if field == "name" and value and isinstance(node, (*_FUNCTIONS, ast.ClassDef, ast.ExceptHandler)):
                self._bind(value, scopes)
            elif field not in _IGNORED_FIELDS:
                self._write(value, outer if field in _OUTER_FIELDS else inner)

    def _bind(self, name: str, scopes: Scopes) -> None:
        scopes[0][name] = None
        self._words.append((name, scopes))
