"""The named pieces of a source file: its functions, methods and constants, as tree-sitter finds them."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from failmap.model.decoding import text_of

if TYPE_CHECKING:
    from tree_sitter import Language, Node

# The module of each grammar and the function that gives it, by the endings of its files.
_GRAMMARS = {
    ending: grammar
    for grammar, endings in {
        "tree_sitter_python:language": ".py .pyi",
        "tree_sitter_javascript:language": ".js .mjs .cjs .jsx",
        "tree_sitter_typescript:language_typescript": ".ts .mts .cts",
        "tree_sitter_typescript:language_tsx": ".tsx",
        "tree_sitter_c:language": ".c .h",
        "tree_sitter_cpp:language": ".cc .cpp .cxx .hpp .hh",
        "tree_sitter_go:language": ".go",
        "tree_sitter_rust:language": ".rs",
        "tree_sitter_java:language": ".java",
    }.items()
    for ending in endings.split()
}

# The grammars' names for each kind of node. They agree so far that one table serves them all.
# fmt: off
_FUNCTIONS = {
    "function_definition", "function_declaration", "generator_function_declaration", "function_item",
    "method_definition", "method_declaration", "constructor_declaration",
}
_FUNCTION_VALUES = {"function_expression", "arrow_function", "generator_function"}
_CLASSES = {
    "class_definition", "class_declaration", "abstract_class_declaration", "class_specifier", "struct_specifier",
    "interface_declaration", "enum_declaration", "record_declaration", "impl_item", "trait_item", "mod_item",
}
_BINDINGS = {
    "assignment", "assignment_expression", "variable_declarator", "pair", "field_definition",
    "public_field_definition", "const_item", "static_item", "const_spec", "var_spec",
}
# fmt: on
_WRAPPERS = {"decorated_definition", "export_statement"}  # their first line is that of what they hold
_NAME_FIELDS = ("name", "declarator", "left", "key", "property", "type")


@dataclass(frozen=True)
class Definition:
    name: str  # with its class or type, such as "Cache.get"
    first_line: int
    last_line: int
    is_function: bool


@lru_cache(maxsize=16)  # each failed test of each run looks for its statement
def parse(path: str, content: bytes) -> "Node | None":
    """The root of a file's syntax tree, or None if we have no grammar for it. Its lines are those of `text_of`."""
    from tree_sitter import Parser

    grammar = _GRAMMARS.get(posixpath.splitext(path)[1])
    return Parser(_language(grammar)).parse(text_of(content).encode()).root_node if grammar else None


@lru_cache(maxsize=64)  # a project's versions and checks share most of their files
def definitions(path: str, content: bytes) -> list[Definition]:
    """The file's definitions, in order. The list is shared, and must not be changed."""
    root = parse(path, content)
    # JavaScript wraps whole modules in a function. Elsewhere an inner function is a detail of the outer one.
    return list(_definitions(root, inner_functions=not path.endswith((".py", ".pyi")))) if root else []


@lru_cache(maxsize=64)
def behaviour(path: str, text: str) -> str:
    """Text that is the same for two pieces of code that differ only in comments, docstrings, types and layout."""
    root = parse(path, text.encode())
    return " ".join(_tokens(root) if root else text.split())


@cache
def _language(grammar: str) -> "Language":
    from tree_sitter import Language

    module, _, function = grammar.partition(":")
    return Language(getattr(import_module(module), function)())


def _definitions(root: "Node", inner_functions: bool) -> Iterator[Definition]:
    waiting = [(root, "", False)]  # each node, the names of the classes around it, and whether it is in a function
    while waiting:
        node, prefix, is_local = waiting.pop()
        value = node.child_by_field_name("value") or node.child_by_field_name("right")
        is_bound = node.type in _BINDINGS
        is_function = node.type in _FUNCTIONS or bool(is_bound and value and value.type in _FUNCTION_VALUES)
        is_constant = (
            is_bound and not is_function and not is_local and node.type not in ("pair", "assignment_expression")
        )
        name = _name(node) if is_function or is_constant or node.type in _CLASSES else ""
        if name and (is_function or (is_constant and name.isidentifier() and not name.startswith("__"))):
            whole = node.parent if node.parent and node.parent.type in _WRAPPERS else node
            yield Definition(prefix + name, whole.start_point.row + 1, node.end_point.row + 1, is_function)
        elif name and node.type in _CLASSES:
            prefix += f"{name}."
        if inner_functions or not is_function:
            is_local = is_local or is_function or node.type in _FUNCTION_VALUES
            waiting += [(child, prefix, is_local) for child in reversed(node.named_children)]


def _name(node: "Node") -> str:
    """Such as "get", "Cache.get" for `Cache.prototype.get = ...`, and "Cache.Get" for Go's `(c *Cache) Get`."""
    owner = ""
    if receiver := node.child_by_field_name("receiver"):
        owner = _text(receiver).strip("()").partition("[")[0].replace("*", " ").rpartition(" ")[2] + "."
    while node.type not in ("member_expression", "qualified_identifier"):
        if not (inner := next(filter(None, map(node.child_by_field_name, _NAME_FIELDS)), None)):
            break
        node = inner
    parts = _text(node).strip("'\"").replace("::", ".").split(".")
    name = ".".join(part for part in parts if part not in ("prototype", "module", "exports", "this")) or parts[-1]
    return owner + name if "\n" not in name else ""


def _tokens(root: "Node") -> Iterator[str]:
    waiting = [root]
    while waiting:
        node = waiting.pop()
        children = [child for child in node.children if not _is_inert(child)]
        if node.type == "block":  # Python's indentation is no token
            yield f"<{len(children)}>"
        if node.type in ("string_start", "string_end", "'"):
            yield _text(node).replace("'", '"')
        elif node.type == "string_content" or not node.children:
            yield _text(node)
        else:
            waiting += reversed(children)


def _is_inert(node: "Node") -> bool:
    is_docstring = node.type == "expression_statement" and [child.type for child in node.children] == ["string"]
    introduces_type = node.type in (":", "->") and node.next_sibling is not None and node.next_sibling.type == "type"
    return is_docstring or introduces_type or "comment" in node.type or node.type in ("type", "type_annotation")


def _text(node: "Node") -> str:
    return (node.text or b"").decode()
