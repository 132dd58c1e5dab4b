"""Turning Python tests and doctests into inputs: each call that an assertion looks at, with only the lines it needs."""

import ast
import builtins
import contextlib
import doctest
import posixpath
import re
import sys
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from failmap.ecosystems.inputs import Input
from failmap.ecosystems.python.flattening import fixture_statements, members_of, package_of, parsed, with_helpers
from failmap.ecosystems.python.slicing import bound_by, callee, entering, read_by, slice_for, source_of
from failmap.harness.parsing import parse_expression
from failmap.model.decoding import text_of
from failmap.trees.paths import is_test
from failmap.trees.python_syntax import DEFINITIONS
from failmap.trees.tree import Tree

MOST_ROWS = 300  # of one table of parameters
MOST_OBSERVED = 300  # in one run of a test
MOST_STATEMENTS = 25  # of a test, in one input

_FAIL = ("fail", "self_fail")
_EQUALITY = re.compile(r"assert(?!Not|Less|Greater|Almost|Count)\w*Equals?|assert_equal|assertIs")


class Observed(NamedTuple):
    """An expression that a test looks at, after some statements. See `Input` for the rest."""

    before: list[ast.stmt]
    value: ast.expr
    decisive: bool = False
    other_side: ast.expr | None = None


def test_inputs(tree: Tree, path: str) -> Iterator[Input]:
    whole = with_helpers(tree, path)
    own = {node.name for node in parsed(text_of(tree[path])) if isinstance(node, DEFINITIONS)}
    classes = {node.name: node for node in whole if isinstance(node, ast.ClassDef) and node.name in own}
    plain = _Module(whole)
    for name in ("", *classes):
        members, start = members_of(classes[name], whole) if name else ([], [])
        module = plain.extended(members)
        functions = {node.name: node for node in module.body if isinstance(node, ast.FunctionDef)}
        offered = {node.name for node in members if isinstance(node, ast.FunctionDef)} if name else own
        for test in (node for key, node in functions.items() if key in offered and key.startswith("test")):
            for parameters in module.parameters(test):
                given = {bound for node in parameters for bound in bound_by(node)}
                defaults = _arguments(test, ast.Call(ast.Name(test.name), [], []))
                before = [*start, *defaults, *parameters, *fixture_statements(test, functions, given)]
                found = module.observed(test.body, before, functions)
                yield from module.inputs(found, "::".join(filter(None, (path, name, test.name))))


def doctest_inputs(tree: Tree, path: str) -> Iterator[Input]:
    name = ".".join([*package_of(tree, path), posixpath.basename(path)[:-3]]).removesuffix(".__init__")
    module = _Module(parsed(f"from {name} import *"))
    for node in (node for top in parsed(text_of(tree[path])) for node in ast.walk(top)):
        if isinstance(node, DEFINITIONS):
            with contextlib.suppress(ValueError):  # the docstring is badly indented
                examples = doctest.DocTestParser().get_examples(ast.get_docstring(node) or "")
                body = [statement for example in examples for statement in parsed(example.source)]
                yield from module.inputs(module.observed(body, [], {}), f"{path}::{node.name}")


class _Module:
    """A file of tests."""

    def __init__(self, body: list[ast.stmt]) -> None:
        self.body = body
        self._uses = [(node, bound_by(node), read_by(node)) for node in body]

    def extended(self, more: list[ast.stmt]) -> "_Module":
        other = _Module(more)
        other.body, other._uses = self.body + more, self._uses + other._uses
        return other

    def parameters(self, test: ast.FunctionDef) -> list[list[ast.stmt]]:
        """List the assignments that stand for each run of a parametrized test."""
        runs: list[list[ast.stmt]] = [[]]
        for mark in (self._value_of(decorator, []) for decorator in test.decorator_list):
            if isinstance(mark, ast.Call) and callee(mark) == "parametrize" and len(mark.args) > 1:
                names = ast.unparse(mark.args[0]).replace("'", "").strip("[(,)]")
                names += "" if isinstance(mark.args[0], ast.Constant) else ","  # a list of one name takes tuples too
                for target in (node.value for node in parsed(names) if isinstance(node, ast.Expr)):
                    runs = [run + row for run in runs for row in self._rows(target, mark.args[1], [])][:MOST_ROWS]
        return runs

    def observed(
        self, body: list[ast.stmt], before: list[ast.stmt], helpers: dict[str, ast.FunctionDef], raises: bool = False
    ) -> Iterator[Observed]:
        """Find what a test's statements look at. Loops are unrolled, and helpers that assert are stepped into."""
        before = list(before)
        for node in body:
            call = node.value if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) else None
            helper = helpers.get(callee(call)) if call else None
            if isinstance(node, ast.FunctionDef) and _asserts(node):
                helpers = helpers | {node.name: node}
                before.append(node)
            elif call and helper and _asserts(helper):
                others = {name: other for name, other in helpers.items() if other is not helper}
                yield from self.observed(helper.body, before + _arguments(helper, call), others)
            elif isinstance(node, ast.For) and _asserts(node):
                for row in self._rows(node.target, node.iter, before):
                    yield from self.observed(node.body, before + row, helpers)
            elif isinstance(node, ast.With | ast.If | ast.Try) and _asserts(node):
                expects_error = isinstance(node, ast.With) and "raises" in ast.unparse(node.items[0]).lower()
                contexts = [] if expects_error else self._contexts(node, before)
                yield from self.observed(node.body, before + contexts, helpers, expects_error)
            elif isinstance(node, ast.Assert) or (call and _is_assertion(call)):
                found = list(_looked_at(call or node, list(before)))
                yield from found
                if not (call and "raises" in callee(call).lower()):  # it may change an object, as `next(items)` does
                    before += (ast.Assert(each.value) for each in found)
            else:
                if isinstance(node, ast.Expr) or (raises and isinstance(node, ast.Assign)):
                    # A call's arguments may be what is looked at, by `print` or by a helper in another file.
                    is_print = call is not None and callee(call) == "print"
                    values = [each for each in getattr(call, "args", ()) if is_print or isinstance(each, ast.Call)]
                    yield from (Observed(list(before), each) for each in values)
                    if not is_print:
                        yield Observed(list(before), node.value, raises)
                before.append(node)

    def inputs(self, found: Iterator[Observed], test: str) -> Iterator[Input]:
        for before, value, decisive, other in islice(found, MOST_OBSERVED):
            if "(" not in (source := self._source(before, value)):
                continue
            other_side = self._source(before, other) if other else ""
            is_other_known = other is None or bool(other_side)
            yield Input(source, test, decisive and is_other_known, other_side if "(" in other_side else "")

    def _source(self, before: list[ast.stmt], value: ast.expr) -> str:
        """The program that works out a value, or nothing if no input may."""
        statements, needed = slice_for(before, value)
        if len(statements) > MOST_STATEMENTS:  # a long row of assertions seldom changes the object that they call
            statements, needed = slice_for([node for node in before if not isinstance(node, ast.Assert)], value)
        program = [*self._needed_for(needed), *statements, ast.Expr(value)]
        return source_of(program) if len(statements) <= MOST_STATEMENTS else ""

    def _needed_for(self, names: set[str]) -> list[ast.stmt]:
        """Choose the file's own imports, constants and definitions that the names lead to."""
        while more := {name for _, bound, used in self._uses if bound & names for name in used} - names:
            names = names | more
        return [node for node, bound, _ in self._uses if bound & names or "*" in bound or _may_register(node)]

    def _contexts(self, node: ast.stmt, before: list[ast.stmt]) -> list[ast.stmt]:
        """What a `with` enters, such as a frozen clock, unless only the test runner could give it."""
        known = {*dir(builtins), *(name for _, bound, _ in self._uses for name in bound)}
        return [
            entering(item)
            for item in getattr(node, "items", ())
            if slice_for(before, item.context_expr)[1] <= known and self._source(before, item.context_expr)
        ]

    def _value_of(self, value: ast.expr, before: list[ast.stmt]) -> ast.expr:
        """Follow a name to what it was assigned."""
        for node in reversed([*self.body, *before]):
            if isinstance(value, ast.Name) and isinstance(node, ast.Assign) and bound_by(node) == {value.id}:
                value = node.value
        return value

    def _rows(self, target: ast.expr, table: ast.expr, before: list[ast.stmt]) -> list[list[ast.stmt]]:
        table = self._value_of(table, before)
        if not isinstance(table, ast.List | ast.Tuple | ast.Set):
            rows = (parse_expression(f"list({ast.unparse(table)})[{index}]") for index in (0, 1, -1))
            return [_assignments(target, row) for row in rows]
        return [_assignments(target, row) for row in table.elts[:: 1 + len(table.elts) // MOST_ROWS]]


def _looked_at(assertion: ast.stmt | ast.Call, before: list[ast.stmt]) -> Iterator[Observed]:
    """Give each side of an assertion that is not a literal."""
    sides, is_equality = [], False
    if isinstance(assertion, ast.Call) and callee(assertion) not in _FAIL:
        sides, is_equality = assertion.args[:2], bool(_EQUALITY.fullmatch(callee(assertion)))
        if "raises" in callee(assertion).lower():
            start = 2 if "regex" in callee(assertion).lower() else 1
            for function in assertion.args[start : start + 1]:
                yield Observed(before, ast.Call(function, assertion.args[start + 1 :], assertion.keywords), True)
            return
    elif isinstance(assertion, ast.Assert) and isinstance(compare := assertion.test, ast.Compare):
        sides, is_equality = [compare.left, *compare.comparators], isinstance(compare.ops[0], ast.Eq | ast.Is)
        if not is_equality or not any(isinstance(side, ast.Call) for side in sides):
            yield Observed(before, compare, True)  # the operator may be what is tested
    elif isinstance(assertion, ast.Assert):
        yield Observed(before, ast.Call(ast.Name("bool", ast.Load()), [assertion.test], []), True)
    for side, other in zip(sides, reversed(sides), strict=True):
        if read_by(side):
            yield Observed(before, side, is_equality, other if read_by(other) else None)


def _assignments(target: ast.expr, value: ast.expr) -> list[ast.stmt]:
    if isinstance(value, ast.Call) and callee(value) == "param" and value.args:
        value = ast.Tuple(value.args) if isinstance(target, ast.Tuple) else value.args[0]
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple | ast.List):
        return [line for pair in zip(target.elts, value.elts, strict=False) for line in _assignments(*pair)]
    return parsed(f"{ast.unparse(target)} = {ast.unparse(value)}")


def _arguments(helper: ast.FunctionDef, call: ast.Call) -> list[ast.stmt]:
    names = [argument.arg for argument in helper.args.args]
    values = dict(zip(reversed(names), reversed(helper.args.defaults), strict=False))
    values |= dict(zip(names, call.args, strict=False))
    values |= {each.arg: each.value for each in call.keywords if each.arg and each.arg in names}
    if helper.args.vararg:
        values[helper.args.vararg.arg] = ast.Tuple(call.args[len(names) :])
    if helper.args.kwarg:
        others = [each for each in call.keywords if each.arg not in names]
        values[helper.args.kwarg.arg] = ast.Call(ast.Name("dict", ast.Load()), [], others)
    return [line for name, value in values.items() for line in _assignments(ast.Name(name, ast.Load()), value)]


def _may_register(node: ast.stmt) -> bool:
    """Tell `import package.module`, which is how a codec or a plugin is loaded."""
    name = node.names[0].name if isinstance(node, ast.Import) and not node.names[0].asname else ""
    is_helper = is_test(f"{name.replace('.', '/')}.py") or "._" in f".{name}"
    return "." in name and name.partition(".")[0] not in sys.stdlib_module_names and not is_helper


def _is_assertion(node: ast.AST) -> bool:
    is_helper = isinstance(node, ast.Call) and (callee(node).startswith("assert") or callee(node) in ("raises", *_FAIL))
    return is_helper or isinstance(node, ast.Assert)


def _asserts(node: ast.AST) -> bool:
    return any(map(_is_assertion, ast.walk(node)))
