"""The named pieces of a source file: its functions, methods and constants."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from failmap.model.decoding import decode_python, text_of
from failmap.model.problems import FailmapError
from failmap.trees.python_syntax import parse_python


@dataclass(frozen=True)
class Definition:
    name: str  # such as "Cache.get"
    first_line: int
    last_line: int
    is_function: bool


def definitions(path: str, content: bytes) -> list[Definition]:
    """In the file's order. There are none in a file that is not code, or that cannot be parsed."""
    if not path.endswith(".py"):
        return _functions(path, content)
    module = python_module(content)
    return list(_python_definitions(module.body, "")) if module else []


def behaviour(path: str, lines: list[str]) -> str:
    """Text that is the same for two copies of a definition that differ only in comments, docstrings and layout."""
    text = "\n".join(lines)
    if not path.endswith(".py"):
        return _without_comments(path, text)
    # An indented definition parses only inside a block.
    module = python_module((f"if 1:\n{text}" if text[:1].isspace() else text).encode(), cached=False)
    for node in ast.walk(module) if module else ():
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) and ast.get_docstring(node):
            node.body = node.body[1:]
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
    return ast.dump(module) if module else text


def python_module(content: bytes, *, cached: bool = True) -> ast.Module | None:
    """The syntax tree, or None if there is none. A cached one is shared, and must not be changed."""
    return (_parse_once if cached else _parse)(content)


def _parse(content: bytes) -> ast.Module | None:
    try:
        return parse_python(decode_python(content, ""))
    except FailmapError:
        return None


# A real project's files are long, and its versions and checks share most of them.
_parse_once = lru_cache(maxsize=8)(_parse)


def _python_definitions(statements: list[ast.stmt], prefix: str) -> Iterator[Definition]:
    for node in statements:
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                yield Definition(prefix + name, first, node.end_lineno or first, is_function=True)
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if not name.startswith("__"):
                yield Definition(prefix + name, first, node.end_lineno or first, is_function=False)
            case ast.ClassDef(name):
                yield from _python_definitions(node.body, f"{prefix}{name}.")
            case ast.If() | ast.Try():
                yield from _python_definitions([*node.body, *node.orelse], prefix)


@lru_cache(maxsize=16)
def _functions(path: str, content: bytes) -> list[Definition]:
    """The named functions of another language, as lizard finds them."""
    import lizard

    path = path.replace(".mjs", ".js").replace(".cjs", ".js")
    if not lizard.get_reader_for(path):
        return []
    found = lizard.analyze_file.analyze_source_code(path, text_of(content)).function_list
    named = [
        Definition(function.name.replace("::", "."), function.start_line, function.end_line, is_function=True)
        for function in found
        # lizard takes `return (key) => {` for a function named "return".
        if "(anonymous)" not in function.name and function.name != "return"
    ]
    return sorted(named, key=lambda function: function.first_line)


def _without_comments(path: str, text: str) -> str:
    from pygments.lexers import find_lexer_class_for_filename
    from pygments.token import Comment

    lexer = find_lexer_class_for_filename(path)
    tokens = lexer().get_tokens(text) if lexer else [(None, text)]
    code = (value for kind, value in tokens if kind not in (Comment, Comment.Single, Comment.Multiline))
    return " ".join("".join(code).split())
