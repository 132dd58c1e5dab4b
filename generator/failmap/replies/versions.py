"""Comparing the versions of a function that a reply may give: a quote of the failure, a sketch, a correction."""

import ast
import copy

from failmap.replies.blocks import Block
from failmap.replies.scope import Statement


def gist(statement: Statement) -> str:
    """Text that is the same for a function and for a quote of it with other comments, type hints or docstring."""
    node = statement.node
    if isinstance(node, ast.FunctionDef):
        node = copy.copy(node)
        node.args, node.returns = copy.deepcopy(node.args), None
        node.body = node.body[ast.get_docstring(node) is not None :]
        for inner in ast.walk(node.args):
            if isinstance(inner, ast.arg):
                inner.annotation = None
    return ast.dump(node)


def is_sketch(statement: Statement) -> bool:
    """Whether a function has `...` for code that was left out. Alone under `except` or `if`, it means `pass`."""
    if not isinstance(statement.node, ast.FunctionDef) or "..." not in statement.source:
        return False
    for node in ast.walk(statement.node):
        if isinstance(body := getattr(node, "body", None), list):
            may_be_empty = len(body) == 1 and isinstance(node, ast.ExceptHandler | ast.If | ast.ClassDef)
            values = (inner.value for inner in body if isinstance(inner, ast.Expr))
            if not may_be_empty and any(isinstance(value, ast.Constant) and value.value is ... for value in values):
                return True
    return False


def arity(statement: Statement) -> int:
    """How many arguments a function needs. A class counts as needing none."""
    node = statement.node
    if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return 0
    return len(node.args.posonlyargs) + len(node.args.args) - len(node.args.defaults)


def revised(old: Block, new: Block) -> Block:
    """The old code with each new statement in place of the last that binds its name. Others keep their order."""
    places = {name: place for place, each in enumerate(old.statements) if not each.is_import for name in each.binds}
    replacements: dict[int, list[Statement]] = {}
    waiting: list[Statement] = []
    for statement in new.statements:
        waiting.append(statement)
        if replaced := [places[name] for name in statement.binds if name in places]:
            replacements.setdefault(max(replaced), []).extend(waiting)
            waiting = []
    statements = []
    for place, statement in enumerate(old.statements):
        if place not in replacements or len(statement.binds) > 1:  # it may still be needed for its other names
            statements.append(statement)
        statements += replacements.get(place, [])
    mended = new.names - new.broken.keys()
    broken = {name: error for name, error in (old.broken | new.broken).items() if name not in mended}
    return Block(statements + waiting, broken)
