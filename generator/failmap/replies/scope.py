"""Which global names each top-level statement binds, reads and changes, by Python's own rules of scope."""

import ast
import itertools
import re
import symtable
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

MOST_SCOPES = 2000  # in one statement. The time that `symtable` takes grows with their square.

_OPENS_SCOPE = re.compile(r"\b(?:def|class|lambda|for)\b")


@dataclass(frozen=True, eq=False)
class Statement:
    """A top-level statement. A parameter or a local variable is never taken for the global of the same name."""

    node: ast.stmt
    source: str
    binds: frozenset[str]  # "*" stands for whatever a star import brings
    reads: frozenset[str]  # whether at once or when one of its functions is called
    reads_at_once: frozenset[str]
    future_imports: frozenset[str]  # those that it was written under

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def modules(self) -> set[str]:
        """The top-level packages that it imports."""
        match self.node:
            case ast.Import(aliases):
                return {alias.name.partition(".")[0] for alias in aliases}
            case ast.ImportFrom(module):
                return {(module or "").partition(".")[0]}
        return set()

    @property
    def is_third_party(self) -> bool:
        return self.is_import and self.modules.isdisjoint(sys.stdlib_module_names)

    @property
    def is_inert(self) -> bool:
        """Whether running it reads no name and needs no package, as with a plain function or a constant."""
        return not (self.reads_at_once or self.is_third_party)

    @cached_property
    def nodes_run_at_once(self) -> list[ast.AST]:
        """Its syntax tree, less that of any function or class."""
        nodes: list[ast.AST] = [self.node]
        for node in nodes:
            if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda):
                nodes += ast.iter_child_nodes(node)
        return nodes

    @cached_property
    def calls(self) -> frozenset[str]:
        """The names that it calls at once."""
        called = (node.func for node in self.nodes_run_at_once if isinstance(node, ast.Call))
        return self.reads & {function.id for function in called if isinstance(function, ast.Name)}

    @cached_property
    def changes(self) -> frozenset[str]:
        """The names whose values it alters, as `TABLE[0] = 1`, `TABLE.append(1)` and `@TABLE.register` do."""
        targets = [getattr(node, "func", node) for node in getattr(self.node, "decorator_list", ())]
        for node in self.nodes_run_at_once:
            match node:
                case ast.Expr(ast.Call(target)):
                    targets.append(target)
                case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                    targets.append(node)
        return self.reads & {_owner(target) for target in targets if not isinstance(target, ast.Name)}


def statements_of(text: str, module: ast.Module) -> list[Statement]:
    """The statements of a parsed text.

    Raises:
        SyntaxError: If one of them breaks the rules of scope.
    """
    encoded = text.encode()  # the tree's columns count bytes
    line_starts = [0, *itertools.accumulate(len(line) + 1 for line in encoded.split(b"\n"))]
    statements, start = [], 0
    future_imports = frozenset[str]()
    for node in module.body:
        end = line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        source, start = encoded[start:end].decode().lstrip("; \t\n") + "\n", end
        statement = _statement(node, source, future_imports)
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            future_imports |= {alias.name for alias in node.names}
        else:
            statements.append(statement)
    return statements


def source_of(statements: list[Statement]) -> str:
    """The statements as one module."""
    features = sorted({feature for statement in statements for feature in statement.future_imports})
    opening = [f"from __future__ import {feature}\n" for feature in features]
    return "".join([*opening, *(statement.source for statement in statements)])


def dependencies(statements: Iterable[Statement], names: Iterable[str]) -> set[str]:
    """The names, and all that the statements which set them up read, and so on."""
    setting_up = grouped(statements, lambda statement: statement.binds | statement.changes)
    return _closure(names, setting_up, lambda statement: statement.reads)


def dependants(statements: Iterable[Statement], names: Iterable[str]) -> set[str]:
    """The names, and all that is bound by the statements which read them, and so on."""
    return _closure(names, grouped(statements, lambda statement: statement.reads), lambda statement: statement.binds)


def grouped(statements: Iterable[Statement], by: Callable[[Statement], Iterable[str]]) -> dict[str, list[Statement]]:
    groups: dict[str, list[Statement]] = {}
    for statement in statements:
        for name in by(statement):
            groups.setdefault(name, []).append(statement)
    return groups


def _closure(
    names: Iterable[str], statements: dict[str, list[Statement]], leads_to: Callable[[Statement], Iterable[str]]
) -> set[str]:
    found, waiting, followed = set[str](), list(names), set[Statement]()
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            for statement in set(statements.get(name, ())) - followed:
                followed.add(statement)
                waiting += leads_to(statement)
    return found


def _statement(node: ast.stmt, source: str, future_imports: frozenset[str]) -> Statement:
    if len(_OPENS_SCOPE.findall(source)) > MOST_SCOPES:
        raise SyntaxError(f"one statement has more than {MOST_SCOPES:,} functions and loops")
    table = symtable.symtable(source, "answer.py", "exec")
    symbols = table.get_symbols()
    binds = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    at_once = {symbol.get_name() for symbol in symbols if symbol.is_referenced()}
    if isinstance(node, ast.AugAssign):
        at_once |= binds
    elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
        binds.add("*")
    reads = at_once | set(_inner_globals(table))
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        at_once = reads
    return Statement(node, source, frozenset(binds), frozenset(reads), frozenset(at_once), future_imports)


def _inner_globals(table: symtable.SymbolTable) -> Iterator[str]:
    for inner in table.get_children():
        for symbol in inner.get_symbols():
            # `symtable` takes a function called "top" for the module, and says that its locals are global too.
            if symbol.is_declared_global() or (symbol.is_global() and not symbol.is_local()):
                yield symbol.get_name()
        yield from _inner_globals(inner)


def _owner(node: ast.expr) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
