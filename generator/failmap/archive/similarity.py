"""Telling that two pieces of code, or two contracts, are the same in all but their spelling.

A shape is a hash that leaves the spelling out, so equal shapes mean the same code or contract.
"""

import ast
import re
import unicodedata
from typing import Any

from failmap.archive.held_changes import code_lines
from failmap.archive.python import bound_names, parameter_names, parse_python, reached, used_names
from failmap.model.archive import Family, Project, Version
from failmap.model.records import sha256

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_SCOPES = (*_FUNCTIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_EMPHASIS = re.compile(r"`|(?<![\w*])\*+(?=\w)|(?<=\w)\*+(?![\w*])")
_IGNORED_FIELDS = {"annotation", "returns", "type_comment", "type_params", "ctx"}
_OUTER_FIELDS = {"decorator_list", "defaults", "kw_defaults"}  # evaluated outside the function that they belong to

Scopes = tuple[dict[str, str | None], ...]
"""From the innermost out: the names that each scope binds, and the word that stands for each once it has one."""


def contract_shape(contract: str) -> str:
    """Equal for contracts that differ only in case, spacing, emphasis and the final stop."""
    words = _EMPHASIS.sub("", unicodedata.normalize("NFKC", contract)).casefold().split()
    return sha256(" ".join(words).rstrip("."))[:24]


def code_shape(family: Family, name: str) -> str:
    """The shape of one of the family's versions.

    A Python file's leaves out comments, docstrings, annotations, layout and the names that the code itself chose. A
    tree's covers the files that the repair changes, without their layout and comment lines.
    """
    version = family.implementations[name]
    words = _tree_words(family, family.project, version) if family.project else _file_words(version, family.entry)
    return sha256(ascii(words))[:24]


def _tree_words(family: Family, project: Project, version: Version) -> list[str]:
    failure, repair, tree = map(project.tree, (family.versions[0], family.versions[-1], version))
    changed = sorted(path for path in failure.keys() | repair.keys() if failure.get(path) != repair.get(path))
    return [repr((path, code_lines(tree.get(path, b"")))) for path in changed or sorted(tree)]


def _file_words(version: Version, entry: str) -> list[str]:
    module = parse_python(version.text)
    first, last = version.lines or (0, version.text.count("\n") + 1)
    effects = [node for node in module.body if first < node.lineno <= last and _has_effect(node, entry)]
    wanted = [name for node in effects for name in used_names(node)]
    has_entry = any(entry in bound_names(node) for node in module.body)
    definitions = (has_entry and reached(module.body, entry, *wanted)) or module.body
    try:
        return _Speller(module).spell(entry, definitions, effects)
    except RecursionError:
        return version.text.split()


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
