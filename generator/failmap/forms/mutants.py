"""Small changes to a repair. Each is an edit of the text, so that its diff shows one change and nothing else."""

import ast
import bisect
import contextlib
import itertools
import math
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Task
from failmap.trees.python_syntax import parse_python

MAX_MUTANTS = 400
SLOWDOWN = 10  # a mutant that takes so many times as long as the repair counts as hanging

# An operator's spelling, then what it becomes.
_OPERATORS: dict[type, tuple[str, ...]] = {
    ast.Lt: ("<", "<=", ">"),
    ast.LtE: ("<=", "<", ">="),
    ast.Gt: (">", ">=", "<"),
    ast.GtE: (">=", ">", "<="),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
    ast.Div: ("/", "*", "//"),
    ast.FloorDiv: ("//", "*", "/"),
    ast.Mod: ("%", "//"),
    ast.Pow: ("**", "*"),
    ast.LShift: ("<<", ">>"),
    ast.RShift: (">>", "<<"),
    ast.BitAnd: ("&", "|"),
    ast.BitOr: ("|", "&"),
    ast.BitXor: ("^", "|"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
}
_OPPOSITES = (
    *(("min", "max"), ("any", "all"), ("floor", "ceil"), ("bisect_left", "bisect_right"), ("lower", "upper")),
    *(("lstrip", "rstrip"), ("find", "rfind"), ("startswith", "endswith"), ("partition", "rpartition")),
    *(("ljust", "rjust"), ("removeprefix", "removesuffix"), ("append", "appendleft"), ("pop", "popleft")),
)
_CALLS = {**dict(_OPPOSITES[:-2]), **{b: a for a, b in _OPPOSITES}, "strip": "lstrip", "round": "int"}
_DROPPED_CALLS = ("abs", "sorted", "reversed")

C = TypeVar("C")
Edit = tuple[int, int, str]


@dataclass(frozen=True)
class Mutant:
    text: str  # the whole file
    diff: str
    line: int  # where the change starts
    path: str = ""  # of the file, within a project's tree


def allowance(baseline: Outcome, slowdown: float = SLOWDOWN) -> float:
    """A mutant's CPU seconds. They are rounded up to a few steps, so that noise seldom changes a cache key."""
    return float(0.0625 * 2 ** max(0, math.ceil(math.log2(max(slowdown * baseline.cpu_seconds, 0.01) / 0.0625))))


def passing_every_variant(
    mutants: list[Mutant],
    variants: Iterable[C],
    baseline_job: Callable[[C], Job],
    mutant_job: Callable[[Mutant, C, Outcome], Job],
    passes: Callable[[Mutant, C, Job, Outcome], bool],
) -> Task[list[Mutant]]:
    """The mutants that survive, tried on one variant after another. The repair's own run sets their time limit."""
    for variant in variants:
        if not mutants:
            break
        [baseline] = yield [baseline_job(variant)]
        jobs = [mutant_job(mutant, variant, baseline) for mutant in mutants]
        survivors = []
        for mutant, job, outcome in zip(mutants, jobs, (yield jobs), strict=True):
            with contextlib.suppress(NoResult):  # a crash catches the mutant
                if passes(mutant, variant, job, outcome):
                    survivors.append(mutant)
        mutants = survivors
    return mutants


def mutants_of_statements(text: str, roots: list[ast.stmt], most: int) -> list[Mutant]:
    """Changes within these statements: the same on every version of Python, thinned evenly if there are too many."""
    source = _Source(text)
    return _mutants(source, {edit: root for root in roots for edit in source.edits(root)}, most, "")


def mutants_of_lines(text: str, path: str, lines: list[range], most: int) -> list[Mutant]:
    """Changes that start within these lines of a project's file. Raises FailmapError if it is not Python."""
    source, wanted = _Source(text), set(itertools.chain(*lines))
    roots = [
        root
        for root in _outside_functions(parse_python(text).body)
        if not wanted.isdisjoint(range(root.lineno, (root.end_lineno or root.lineno) + 1))
    ]
    edits = {edit: root for root in roots for edit in source.edits(root) if source.line_at(edit[0]) in wanted}
    return _mutants(source, edits, most, path)


def _outside_functions(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements, with those of each class in its place."""
    for node in statements:
        yield from _outside_functions(node.body) if isinstance(node, ast.ClassDef) else [node]


def _mutants(source: "_Source", roots: dict[Edit, ast.stmt], most: int, path: str) -> list[Mutant]:
    edits = sorted(roots)
    if len(edits) > most:
        edits = [edits[index * len(edits) // most] for index in range(most)]
    found: dict[str, Mutant] = {}
    for edit in edits:
        start, end, new = edit
        text = (source.data[:start] + new.encode() + source.data[end:]).decode()
        if source.data[start:end] != new.encode() and text not in found and source.compiles(edit, roots[edit]):
            header = f"--- a/{path}\n+++ b/{path}\n" if path else ""
            found[text] = Mutant(text, header + source.diff(edit), source.line_at(start), path)
    return list(found.values())


class _Source:
    """Positions in a syntax tree count UTF-8 bytes."""

    def __init__(self, text: str) -> None:
        self.data = text.encode()
        self.starts = [0, 0, *itertools.accumulate(len(line) + 1 for line in self.data.split(b"\n"))]

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        end = self.starts[node.end_lineno or node.lineno] + (node.end_col_offset or 0)
        return self.starts[node.lineno] + node.col_offset, end

    def line_at(self, position: int) -> int:
        return bisect.bisect_right(self.starts, position) - 1

    def diff(self, edit: Edit) -> str:
        """A hunk with no context. It is made from the edit, since comparing two long texts takes quadratic time."""
        start, end, new = edit
        first, last = self.line_at(start), self.line_at(end)
        before, after = self.data[self.starts[first] : start], self.data[end : self.starts[last + 1] - 1]
        old, changed = ((before + part + after).decode().split("\n") for part in (self.data[start:end], new.encode()))
        spans = [f"{first},{len(lines)}" if len(lines) > 1 else first for lines in (old, changed)]
        body = [*(f"-{line}" for line in old), *(f"+{line}" for line in changed)]
        return "\n".join([f"@@ -{spans[0]} +{spans[1]} @@", *body, ""])

    def compiles(self, edit: Edit, root: ast.stmt) -> bool:
        """Only the statement that holds the edit is compiled, so that the rest of a long file costs nothing."""
        start, end, new = edit
        first = min(node.lineno for node in (root, *getattr(root, "decorator_list", ())))
        text = self.data[self.starts[first] : start] + new.encode() + self.data[end : self.span(root)[1]]
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                compile(("if True:\n" if text[:1] in b" \t" else "") + text.decode(), "", "exec", dont_inherit=True)
        except SyntaxError:
            return False
        return True

    def text(self, node: ast.expr) -> str:
        """Safe to stand in the place of any expression."""
        text = self.data[slice(*self.span(node))].decode()
        simple = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute) and "\n" not in text
        return text if simple else f"({text})"

    def edits(self, root: ast.stmt) -> Iterator[Edit]:
        stores = Counter(n.id for n in ast.walk(root) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
        stores.update(n.arg for n in ast.walk(root) if isinstance(n, ast.arg))
        for node in _behaviour(root):
            yield from self._operators(node)
            if isinstance(node, ast.expr | ast.stmt):
                yield from ((*self.span(node), new) for new in self._replacements(node, root, stores))
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
                name = node.func.id if isinstance(node.func, ast.Name) else node.func.attr
                if name in _CALLS:
                    end = self.span(node.func)[1]
                    yield end - len(name), end, _CALLS[name]

    def _operators(self, node: ast.AST) -> Iterator[Edit]:
        operands: list[ast.expr]
        operators: list[ast.AST]
        match node:
            case ast.Compare():
                operands, operators = [node.left, *node.comparators], [*node.ops]
            case ast.BinOp():
                operands, operators = [node.left, node.right], [node.op]
            case ast.AugAssign():
                operands, operators = [node.target, node.value], [node.op]
            case ast.BoolOp():
                operands, operators = node.values, [node.op] * (len(node.values) - 1)
            case _:
                return
        for operator, (left, right) in zip(operators, itertools.pairwise(operands), strict=True):
            old, *news = _OPERATORS.get(type(operator), ("",))
            start = self.span(left)[1]
            gap = re.sub(rb"#.*", lambda comment: b" " * len(comment[0]), self.data[start : self.span(right)[0]])
            if found := re.search(rb"[\s\\]+".join(map(re.escape, old.encode().split())), gap):
                yield from ((start + found.start(), start + found.end(), new) for new in news)

    def _replacements(self, node: ast.expr | ast.stmt, root: ast.stmt, stores: Counter[str]) -> list[str]:
        match node:
            case ast.Constant(value=bool(value)):
                return [repr(not value)]
            case ast.Constant(value=int(value)) if value.bit_length() < 1000:
                spell = hex if self.text(node).lower().startswith("(0x") else repr
                return [spell(value + 1), spell(value - 1)]
            case ast.Constant(value=float(value)) if value < 1e15:
                return [repr(value + 1)]
            case ast.Constant(value=str(value)):
                return ['""' if value else '"x"']
            case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert()):
                return [self.text(node.operand)]
            case ast.BoolOp(values=[left, right]):
                return [self.text(left), self.text(right)]
            case ast.Call(func=ast.Name(id=name), args=[only]) if name in _DROPPED_CALLS:
                return [self.text(only) if name == "abs" else f"list({self.text(only)})"]
            case ast.Break():
                return ["continue", "pass"]
            case ast.Continue():
                return ["break", "pass"]
            case ast.Assign(targets=targets):
                # Dropping a name's only assignment is a NameError, which any check catches.
                stored = [
                    n.id
                    for t in targets
                    for n in ast.walk(t)
                    if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
                ]
                return ["pass"] if all(stores[name] > 1 for name in stored) else []
            case ast.Expr() | ast.AugAssign() | ast.Delete() | ast.Raise():
                return ["pass"]
            case ast.Return() if node not in getattr(root, "body", ()):  # an early one
                return ["pass"]
        return []


def _behaviour(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that decide results: not docstrings, annotations or the messages of exceptions.

    F-strings are left out too, because the positions inside them differ between versions of Python.
    """
    if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return
    yield node
    if not isinstance(node, ast.Raise):
        unused = [getattr(node, name, None) for name in ("annotation", "returns", "msg")]
        for child in ast.iter_child_nodes(node):
            if child not in unused:
                yield from _behaviour(child)
