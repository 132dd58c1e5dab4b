"""Python syntax: parsing a file, and finding which names its statements bind and use."""

import ast
from collections.abc import Iterable, Iterator

from failmap.harness.parsing import parse
from failmap.model.problems import FailmapError, Problem

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def parse_python(text: str, path: str = "") -> ast.Module:
    """The syntax tree. Raises FailmapError with the mistake and its line."""
    try:
        return parse(text, path)
    except SyntaxError as error:
        line = error.lineno or text.count("\n", 0, max(text.find("\0"), 0)) + 1
        raise FailmapError(Problem(f"syntax error: {error.msg}", "Correct the Python here.", path, line)) from None
    except (ValueError, RecursionError, MemoryError) as error:
        message = f"Python cannot read this file: {error or 'it is past the nesting limit'}"
        raise FailmapError(Problem(message, "Save it as plain text, less deeply nested.", path, 1)) from None


def reached(statements: list[ast.stmt], *names: str) -> list[ast.stmt]:
    """The top-level definitions of these names, and the definitions and constants that those use, in file order."""
    definitions: dict[str, list[ast.stmt]] = {}
    for node in statements:
        if _defines(node):
            for name in bound_names(node):
                definitions.setdefault(name, []).append(node)
    found: set[ast.stmt] = set()
    wanted = list(names)
    while wanted:
        for node in definitions.pop(wanted.pop(), []):
            if node not in found:
                found.add(node)
                wanted += used_names(node) if definitions else ()
    return [node for node in statements if node in found]


def _defines(node: ast.stmt) -> bool:
    if isinstance(node, ast.If | ast.Try):  # such as a fallback for a missing import
        return any(isinstance(inner, DEFINITIONS) for inner in ast.walk(node))
    return isinstance(node, (*DEFINITIONS, ast.Assign, ast.AnnAssign)) and not is_variant_line(node)


def used_names(statement: ast.stmt) -> set[str]:
    """The top-level names that a top-level statement may read."""
    scope = _Scope([statement])
    return scope.read | scope.read_within


class _Scope:
    """The names of some code that runs in one scope."""

    def __init__(self, code: Iterable[ast.AST]) -> None:
        self.read: set[str] = set()
        self.assigned: set[str] = set()
        self.read_within: set[str] = set()  # by the functions and classes in the code, which do not bind them
        declared_global: set[str] = set()
        waiting = list(code)
        while waiting:
            node = waiting.pop()
            if isinstance(node, ast.Name):
                (self.assigned if isinstance(node.ctx, ast.Store) else self.read).add(node.id)
            elif isinstance(node, ast.Global):
                declared_global.update(node.names)
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                body: list[ast.AST] = [*node.body] if isinstance(node.body, list) else [node.body]
                inner = _Scope(body)
                self.read_within |= (inner.read | inner.read_within) - inner.assigned - set(parameter_names(node.args))
                # Defaults, annotations and decorators are evaluated outside the function, as in `def f(step=step)`.
                waiting += set(ast.iter_child_nodes(node)) - set(body)
            elif isinstance(node, _COMPREHENSIONS):
                inner = _Scope(ast.iter_child_nodes(node))
                targets = _Scope(loop.target for loop in node.generators).assigned
                self.read_within |= (inner.read | inner.read_within) - targets
                self.assigned |= inner.assigned - targets
                waiting.append(node.generators[0].iter)
            elif isinstance(node, ast.ClassDef):
                attributes: set[str] = set()
                for inner in (_Scope([statement]) for statement in node.body):
                    self.read_within |= (inner.read - attributes) | inner.read_within
                    attributes |= inner.assigned
                waiting += [*node.bases, *node.keywords, *node.decorator_list]
            else:
                waiting += ast.iter_child_nodes(node)
        self.assigned -= declared_global
        self.read |= declared_global


def parameter_names(arguments: ast.arguments) -> list[str]:
    """In the order in which they are written."""
    every = (*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg)
    return [parameter.arg for parameter in every if parameter]


def bound_names(node: ast.AST) -> Iterator[str]:
    """The names that a statement binds in its own scope."""
    if isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name):
        if isinstance(node.ctx, ast.Store):
            yield node.id
    elif isinstance(node, ast.Assign):
        for target in node.targets:
            yield from bound_names(target)
    elif not isinstance(node, ast.expr) or isinstance(node, ast.Tuple | ast.List | ast.Starred):
        for child in ast.iter_child_nodes(node):
            yield from bound_names(child)


def is_variant_line(node: ast.stmt) -> bool:
    """Whether this is the line `N = 1` of a standalone program."""
    match node:
        case ast.Assign(targets=[ast.Name(id="N")], value=ast.Constant(value=1), col_offset=0):
            return node.lineno == node.end_lineno
    return False
