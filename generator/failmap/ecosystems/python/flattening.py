"""A file of Python tests as plain statements, with what it takes from helpers, fixtures and classes written out."""

import ast
import copy
import posixpath
from collections.abc import Iterator

from failmap.harness.parsing import parse
from failmap.model.decoding import text_of
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

_SET_UP = ("setUpClass", "setup_class", "setUp", "setup_method", "setup")
_OWNERS = ("self", "cls")


def parsed(source: str) -> list[ast.stmt]:
    """The statements, or none if the source is not valid."""
    try:
        return parse(source).body
    except (SyntaxError, ValueError, RecursionError):
        return []


def package_of(tree: Tree, path: str) -> list[str]:
    folder, name = posixpath.split(posixpath.dirname(path))
    inside = posixpath.join(folder, name, "__init__.py")
    return [*package_of(tree, posixpath.dirname(path)), name] if name and inside in tree else []


def with_helpers(tree: Tree, path: str) -> list[ast.stmt]:
    """A file's statements, after those of each conftest.py above it. An import of a helper gives way to its code."""
    folders = [path[: end + 1] for end, character in enumerate(path) if character == "/"]
    roots, seen = ["", "src/", *folders], set()

    def statements(file: str) -> Iterator[ast.stmt]:
        if file in seen:
            return
        seen.add(file)
        for node in parsed(text_of(tree.get(file))):
            for part in _single_imports(node, package_of(tree, file)):
                module = (part.module or "").replace(".", "/") if isinstance(part, ast.ImportFrom) else "?"
                places = (root + module + ending for root in roots for ending in (".py", "/__init__.py"))
                if helper := next((place for place in places if is_test(place) and place in tree), None):
                    [alias] = part.names  # type: ignore[attr-defined]
                    yield from statements(helper)
                    yield from parsed(f"{alias.asname} = {alias.name}") if alias.asname else ()
                else:
                    yield part

    return [
        node for file in (*(f"{folder}conftest.py" for folder in ("", *folders)), path) for node in statements(file)
    ]


def members_of(suite: ast.ClassDef, module: list[ast.stmt]) -> tuple[list[ast.stmt], list[ast.stmt]]:
    """A class's members with those that it inherits, as if they were the module's, and the statements of its set-up.

    `self.table` becomes `self_table`, so that an input needs only the members that it names.
    """
    members = [_WithoutSelf().member(copy.deepcopy(node)) for node in _inherited(suite, module)]
    methods = [node for node in members if isinstance(node, ast.FunctionDef)]
    return members, [line for name in _SET_UP for each in methods if each.name == f"self_{name}" for line in each.body]


def fixture_statements(function: ast.FunctionDef, known: dict[str, ast.FunctionDef], given: set[str]) -> list[ast.stmt]:
    """The statements that make the fixtures which a function asks for. Their names are added to `given`."""
    statements = []
    for name in (argument.arg for argument in function.args.args):
        if name not in given and (fixture := known.get(name)) and _is_fixture(fixture):
            given.add(name)
            statements += fixture_statements(fixture, known, given)
            for node in _with_first_parameter(fixture):
                ending = node.value if isinstance(node, ast.Expr) else node
                if isinstance(ending, ast.Return | ast.Yield):
                    statements += parsed(f"{name} = {ast.unparse(ending.value) if ending.value else None}")
                    break
                statements.append(node)
    return statements


class _WithoutSelf(ast.NodeTransformer):
    def member(self, node: ast.stmt) -> ast.stmt:
        if isinstance(node, ast.FunctionDef):
            node.args.args = [argument for argument in node.args.args if argument.arg not in _OWNERS]
            if not node.name.startswith(("test", "assert")) and not _is_fixture(node):
                node.name, node.decorator_list = f"self_{node.name}", []
        if isinstance(node, ast.AnnAssign) and node.value:
            node = ast.copy_location(ast.Assign([node.target], node.value), node)
        for target in node.targets if isinstance(node, ast.Assign) else ():
            if isinstance(target, ast.Name):
                target.id = f"self_{target.id}"
        self.generic_visit(node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id in _OWNERS and not node.attr.startswith("assert"):
            return ast.copy_location(ast.Name(f"self_{node.attr}", node.ctx), node)
        return self.generic_visit(node)


def _inherited(suite: ast.ClassDef, module: list[ast.stmt]) -> Iterator[ast.stmt]:
    earlier = [node for node in module if isinstance(node, ast.ClassDef) and node is not suite]
    for base in reversed(suite.bases):
        if parent := next((each for each in reversed(earlier) if each.name == ast.unparse(base)), None):
            yield from _inherited(parent, [*earlier])
    yield from suite.body


def _with_first_parameter(fixture: ast.FunctionDef) -> list[ast.stmt]:
    """A fixture's statements, as they run for the first of its `params`."""
    keywords = [each for decorator in fixture.decorator_list for each in getattr(decorator, "keywords", ())]
    for table in (each.value for each in keywords if each.arg == "params"):
        text = "\n".join(map(ast.unparse, fixture.body))
        return parsed(f"param = list({ast.unparse(table)})[0]\n{text.replace('request.param', 'param')}")
    return fixture.body


def _is_fixture(function: ast.FunctionDef) -> bool:
    return any("fixture" in ast.unparse(decorator).partition("(")[0] for decorator in function.decorator_list)


def _single_imports(node: ast.stmt, package: list[str]) -> list[ast.stmt]:
    """Split an import into one for each name, and make it absolute."""
    if isinstance(node, ast.ImportFrom):
        parents = package[: len(package) + 1 - node.level] if node.level else []
        module = ".".join(filter(None, [*parents, node.module]))
        return [ast.ImportFrom(module, [name], 0) for name in node.names if module != "__future__"]
    return [ast.Import([name]) for name in node.names] if isinstance(node, ast.Import) else [node]
