"""Cutting a test down to the statements that one value needs, and writing them out as a program."""

import ast
from functools import lru_cache

from failmap.ecosystems.python.flattening import parsed
from failmap.trees.python_syntax import DEFINITIONS

_REST = ast.Pass()


def slice_for(before: list[ast.stmt], value: ast.expr) -> tuple[list[ast.stmt], set[str]]:
    """Keep the statements that can affect a value. Also give the names that they leave to the file to define."""
    facts = list(map(_facts, before))
    own = {name for bound, _, _ in facts for name in bound}
    kept: list[ast.stmt] = []
    needed = read_by(value)
    for node, (bound, used, receivers) in zip(reversed(before), reversed(facts), strict=True):
        if isinstance(node, ast.Assert) or (isinstance(node, ast.Assign) and bound):
            changed = receivers & own
        else:
            changed = set() if isinstance(node, DEFINITIONS) else receivers | (used & own)
        sets_option = isinstance(node, ast.Assign) and not bound and not used & own  # such as `config.strict = True`
        if (bound | changed) & needed or sets_option or _encloses_rest(node):
            kept.insert(0, ast.Expr(node.test) if isinstance(node, ast.Assert) else node)
            needed = (needed - bound) | used
    return kept, needed


def entering(context: ast.withitem) -> ast.stmt:
    """A `with` whose body is the rest of the program."""
    return ast.With([context], [_REST], lineno=0)


def source_of(program: list[ast.stmt]) -> str:
    """Write a program out, or give nothing if no input may have one of its statements."""
    if not all(map(_text_of, program)):
        return ""
    for at, node in enumerate(program):
        if isinstance(node, ast.With) and _encloses_rest(node):
            rest = ast.With(node.items, parsed(source_of(program[at + 1 :])), lineno=0)
            return "\n".join([*map(_text_of, program[:at]), ast.unparse(rest)])
    return "\n".join(map(_text_of, program))


def bound_by(node: ast.stmt) -> set[str]:
    if isinstance(node, DEFINITIONS):
        return {node.name}
    parts = list(ast.walk(node))
    imported = {part.asname or part.name.partition(".")[0] for part in parts if isinstance(part, ast.alias)}
    defined = {part.name for part in parts if isinstance(part, DEFINITIONS)}  # in an `if` or a `try`
    return (
        imported
        | defined
        | {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
    )


def read_by(node: ast.AST) -> set[str]:
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return {name.id for name in names if isinstance(node, ast.AugAssign) or not isinstance(name.ctx, ast.Store)}


def callee(call: ast.Call) -> str:
    return call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")


@lru_cache(maxsize=4096)  # a test's first statements come before each of its assertions
def _facts(node: ast.stmt) -> tuple[set[str], set[str], set[str]]:
    """Name what a statement binds, what it reads, and what it calls methods of or passes to `next`."""
    calls = [call for call in ast.walk(node) if isinstance(call, ast.Call)]
    owners = [call.func.value for call in calls if isinstance(call.func, ast.Attribute)]
    owners += [argument for call in calls if callee(call) == "next" for argument in call.args]
    if isinstance(node, ast.Expr):  # such as `settings.locale.use("fr")`, but not a helper that is given a call
        owners = [getattr(node.value, "func", node.value)] if len(calls) == 1 and owners else []
    return bound_by(node), read_by(node), {name for owner in owners for name in read_by(owner)}


def _encloses_rest(node: ast.stmt) -> bool:
    return isinstance(node, ast.With) and node.body[0] is _REST


@lru_cache(maxsize=4096)
def _text_of(node: ast.stmt) -> str:
    """A statement's source, or nothing if no input may have it."""
    return "" if any(map(_is_off_limits, ast.walk(node))) else ast.unparse(node)


def _is_off_limits(node: ast.AST) -> bool:
    """Tell a private name, which a right answer may change, or pytest, which an answer could notice."""
    name = node.attr if isinstance(node, ast.Attribute) else node.name if isinstance(node, ast.alias) else ""
    name = node.module or "" if isinstance(node, ast.ImportFrom) else name
    return name == "pytest" or (name.startswith("_") and not name.endswith("__"))
