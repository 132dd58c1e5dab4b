"""The tests that a Rust source file holds among its code: items that only tests compile, and examples in comments."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from failmap.ecosystems.compiled import text_in
from failmap.model.decoding import text_of
from failmap.trees.definitions import parse
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from tree_sitter import Node

Key = tuple[str, ...]
"""An item's kind and name, after those of the items around it. The file itself is ()."""

TEST = re.compile(r"#\[(\w+::)*(\w*test|test_case|quickcheck)\b")
_ONLY_FOR_TESTS = re.compile(r"#\[cfg\((all\(([^()]*(\([^()]*\))?,\s*)*)?(doc)?test\b")
_EXAMPLE = re.compile(r"```.*?```", re.DOTALL)
_REST_OF_LINE = re.compile(rb"[ \t]*(//.*)?\n")
_CONTAINERS = ("mod_item", "impl_item", "trait_item")


@dataclass(frozen=True)
class Item:
    """Where an item is in its file's bytes, with the blank lines before it."""

    start: int
    end: int
    is_test: bool
    comment: tuple[int, int]  # its documentation, or the place for it
    body_end: int | None  # of the last item inside it, if it can hold items


def with_inline_tests(content: bytes, donor: bytes) -> bytes:
    """A file's code with another version's tests. Tests of an item that only the donor has are left out."""
    own, other = (text_of(each).removesuffix("\n").encode() + b"\n" for each in (content, donor))
    ours, theirs = _items(own), _items(other)
    edits: list[tuple[int, int, bytes]] = []
    for key, item in ours.items():
        twin = theirs.get(key)
        if item.is_test or (twin and twin.is_test):
            if key[:-1] in theirs:
                edits.append((item.start, item.end, other[twin.start : twin.end] if twin else b""))
        elif twin and _examples(own, item) != _examples(other, twin):
            edits.append((*item.comment, other[slice(*twin.comment)]))
    for key, twin in theirs.items():
        if twin.is_test and key not in ours and key[:-1] in ours:
            place = _place_for(key, ours, theirs)
            edits.append((place, place, other[twin.start : twin.end]))
    laid, position = b"", 0
    for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
        if start >= position:  # or it lies within an item that has been replaced
            laid, position = laid + own[position:start] + text, end
    laid += own[position:]
    if laid == own:
        return content
    return laid.replace(b"\n", b"\r\n") if b"\r\n" in content else laid


def examples_in(content: bytes) -> list[str]:
    """The code in a file's documentation."""
    return _EXAMPLE.findall("\n".join(re.findall(r"^\s*//[/!](.*)", text_of(content), re.MULTILINE)))


def attributes_of_module(tree: Tree, path: str) -> str:
    """The attributes on the declarations, such as `mod cache;`, that lead from a crate's root to a file."""
    found, module = [], path.removesuffix("/mod.rs").removesuffix(".rs")
    while module:
        module, name = posixpath.split(module)
        declaration = rf"((?:#\[[^\]]*\]\s*)*)(?:pub\S*\s+)?mod {re.escape(name)};"
        parents = [f"{module}.rs", *(posixpath.join(module, file) for file in ("mod.rs", "lib.rs", "main.rs"))]
        found += [each for _, content in tree.read(parents) for each in re.findall(declaration, text_of(content))]
    return "".join(found)


def is_only_for_tests(attributes: str) -> bool:
    return bool(_ONLY_FOR_TESTS.search(attributes) or TEST.search(attributes))


def items_in(body: "Node") -> Iterator[tuple["Node", list["Node"]]]:
    """Each item of a file or a block, with the attributes and comments in front of it."""
    leading: list[Node] = []
    last_row = -1
    for node in body.named_children:
        if node.type == "inner_attribute_item" or node.child_by_field_name("inner"):
            leading = []
        elif node.type not in ("attribute_item", "line_comment", "block_comment"):
            yield node, leading
            leading, last_row = [], node.end_point.row
        elif node.type == "attribute_item" or node.start_point.row != last_row:
            leading.append(node)


def attributes(leading: list["Node"]) -> str:
    return "".join(text_in(node) for node in leading if node.type == "attribute_item")


@lru_cache(maxsize=32)
def _items(content: bytes) -> dict[Key, Item]:
    root = parse("lib.rs", content)
    assert root
    own_comment = [node for node in root.named_children if node.child_by_field_name("inner")]
    whole = Item(0, len(content), False, _span(own_comment, 0), len(content))
    return {(): whole} | dict(_items_under(content, root, ()))


def _items_under(content: bytes, body: "Node", outer: Key) -> Iterator[tuple[Key, Item]]:
    seen: Counter[str] = Counter()
    for node, leading in items_in(body):
        inner = node.child_by_field_name("body")
        named = text_in(node.child_by_field_name("name"))
        header = content[node.start_byte : inner.start_byte if inner else node.end_byte].decode()
        # A macro of this name would replace the one that the tests assert with.
        is_assertion = node.type == "macro_definition" and named in ("assert", "assert_eq", "assert_ne", "panic")
        is_test = is_assertion or is_only_for_tests(attributes(leading))
        name = f"{node.type} {named or ' '.join(header.split())}"
        seen[name] += 1
        key, first = (*outer, f"{name} {seen[name]}"), (leading[0] if leading else node).start_byte
        comment = _span([each for each in leading if each.child_by_field_name("outer")], first)
        holds_items = inner and node.type in _CONTAINERS and not is_test
        body_end = _before_space(content, inner.end_byte - 1) if inner and holds_items else None
        yield key, Item(_before_space(content, first), _after_line(content, node.end_byte), is_test, comment, body_end)
        if inner and holds_items:
            yield from _items_under(content, inner, key)


def _place_for(key: Key, ours: dict[Key, Item], theirs: dict[Key, Item]) -> int:
    """Before the first of the items that follow it in the donor, or else at the end of its block."""
    later = (other for other in theirs if other and other[:-1] == key[:-1] and theirs[other].start > theirs[key].start)
    return next((ours[other].start for other in later if other in ours), ours[key[:-1]].body_end or 0)


def _span(comments: list["Node"], otherwise: int) -> tuple[int, int]:
    return (comments[0].start_byte, comments[-1].end_byte) if comments else (otherwise, otherwise)


def _before_space(content: bytes, position: int) -> int:
    """Where the blank lines before a position start."""
    start = position
    while start and content[start - 1 : start].isspace():
        start -= 1
    return content.find(b"\n", start, position) + 1 or start


def _after_line(content: bytes, position: int) -> int:
    """The end of the line, unless more code follows on it."""
    rest = _REST_OF_LINE.match(content, position)
    return rest.end() if rest else position


def _examples(content: bytes, item: Item) -> list[str]:
    return examples_in(content[slice(*item.comment)])
