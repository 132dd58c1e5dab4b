"""YAML as a tree that keeps lines and scalars as typed.

PyYAML's own constructor follows YAML 1.1, drops repeated keys and expands aliases without bound, so only its parser is
used.
"""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from failmap.model.problems import FailmapError, Problem

MAX_DEPTH = 50
MAX_NODES = 500_000  # with aliases expanded; every 20 characters of text count as one more

_FAST_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CORE = "tag:yaml.org,2002:"
_WORDS: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_QUESTION_MARK = re.compile(r"(?P<key>(?:^[ \t:-]*|[\[{,][ \t]*)(?:\?\s)+)|\?", re.MULTILINE)
_NUMBER = re.compile(
    r"(?P<int>[-+]?[0-9]+)|(?P<based>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|(?P<float>[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<special>[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))"
)


@dataclass(slots=True)
class Node:
    """A scalar has `text`; a list has `items`; a mapping has keys and values alternating in `items`."""

    kind: str  # scalar, list or mapping
    line: int
    items: list["Node"]
    text: str = ""
    tag: str = ""  # "" for a plain scalar, whose spelling decides its type
    size: int = 1
    depth: int = 0
    end: tuple[int, int] = (0, 0)  # of a scalar: the line and column after it, counted from 0

    def pairs(self) -> list[tuple["Node", "Node"]]:
        """A mapping's keys with their values. Any other node has none."""
        return list(zip(self.items[::2], self.items[1::2], strict=True)) if self.kind == "mapping" else []

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.pairs() if name.text == key), None)

    @property
    def empty(self) -> bool:
        return self.kind == "scalar" and not self.text and not self.tag

    def scalar(self) -> Any:
        """The value under the YAML 1.2 core schema."""
        if self.tag == "str":
            return self.text
        if self.text in _WORDS:
            return _WORDS[self.text]
        number = _NUMBER.fullmatch(self.text)
        if not number:
            return self.text
        if number["special"]:
            return float(self.text.replace(".", ""))
        if number["based"]:
            return int(self.text, 0)
        if number["float"] or self.tag == "float":
            return float(self.text)
        from decimal import Decimal  # int() refuses more than 4,300 digits

        return int(self.text) if len(self.text) < 4000 else int(Decimal(self.text))


def parse(text: str, path: str) -> Node:
    """The file's one document; an empty file is an empty mapping. Raises FailmapError if it is not YAML."""
    text, mask = _mask_question_marks(text)
    try:
        try:
            return _compose(text, mask, path, _FAST_LOADER)
        except yaml.YAMLError:
            # The pure parser reads escaped surrogates, and explains mistakes better.
            return _compose(text, mask, path, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        unclosed = "flow" in (error.context or "") or "scanning" in (error.context or "")
        mark = (unclosed and error.context_mark) or error.problem_mark
        hint = "Check the indentation and brackets, and quote text that contains ': ' or starts with a symbol."
        if "'\\t'" in str(error.problem):
            hint = "Indent YAML with spaces, not tabs."
        message = f"this is not valid YAML: {' '.join(filter(None, (error.context, error.problem)))}"
        message = message.replace(repr(mask), "'?'")
        raise FailmapError(Problem(message, hint, path, mark.line + 1 if mark else 1)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        hint = 'Remove it, or write it as an escape inside double quotes, such as "\\x1b".'
        raise FailmapError(Problem("YAML does not allow this control character", hint, path, line)) from None
    except (ValueError, OverflowError):
        hint = "Unicode ends at \\U0010FFFF."
        raise FailmapError(Problem("an escape in the file names no character", hint, path)) from None


def _mask_question_marks(text: str) -> tuple[str, str]:
    """The text with an unused character in place of each `?` that is plain text, and that character.

    In YAML 1.2, `?` marks a key only where it stands alone before one. Inside brackets PyYAML takes any `?` for that
    mark, so it would read `[?page=2]` as a mapping and refuse `{name: any items?}`.
    """
    if "?" not in text:
        return text, "?"
    lowered = text.lower()
    unused = (chr(code) for code in range(0xE000, 0xF900) if chr(code) not in text and f"{code:x}" not in lowered)
    mask = next(unused, "?")
    return _QUESTION_MARK.sub(lambda found: found["key"] or mask, text), mask


def _compose(text: str, mask: str, path: str, loader: Any) -> Node:
    def fail(message: str, hint: str) -> FailmapError:
        return FailmapError(Problem(message, hint, path, line))

    root = Node("list", 1, [])
    stack: list[tuple[Node, str | None]] = [(root, None)]
    anchors: dict[str, Node] = {}
    has_aliases = False
    event: Any
    for event in iter(loader(text).get_event, None):
        kind, line, anchor = type(event), event.start_mark.line + 1, None
        if kind is yaml.ScalarEvent:
            tag = (event.tag or ("str" if event.style else "")).removeprefix(_CORE)
            if tag not in ("", "str", "int", "float", "bool", "null"):
                raise fail(f"the YAML tag {event.tag} is not supported", "Quote the text, or use a $ tag.")
            value = event.value.replace(mask, "?")
            if loader is yaml.BaseLoader:  # as in JSON, two escaped halves make one character
                value = value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
            node, anchor = Node("scalar", line, [], value, tag, 1 + len(value) // 20), event.anchor
            node.end = event.end_mark.line, event.end_mark.column
            if tag not in ("", "str") and type(node.scalar()).__name__ != tag.replace("null", "NoneType"):
                raise fail(f'"{value}" is not a YAML {tag}', "Remove the tag.")
        elif kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
            if event.tag and event.tag.removeprefix(_CORE) not in ("seq", "map"):
                raise fail(f"the YAML tag {event.tag} is not supported", "Write a set as {$set: [...]}.")
            stack.append((Node("list" if kind is yaml.SequenceStartEvent else "mapping", line, []), event.anchor))
            if len(stack) > MAX_DEPTH + 1:
                raise fail(f"the data is past the nesting limit of {MAX_DEPTH} levels", "Flatten it.")
            continue
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            node, anchor = stack.pop()
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise fail(f"the alias *{event.anchor} names no finished anchor", "Quote text that starts with *.")
            node, has_aliases = anchors[event.anchor], True
            if len(stack) + node.depth > MAX_DEPTH + 1:
                raise fail(f"this alias is past the nesting limit of {MAX_DEPTH} levels", "Flatten the data.")
        else:
            continue
        if anchor:
            anchors[anchor] = node
        parent = stack[-1][0]
        parent.items.append(node)
        parent.size += node.size
        if node.depth >= parent.depth:
            parent.depth = node.depth + 1
        if parent.size > MAX_NODES:
            subject = "with aliases expanded, the data" if has_aliases else "the data"
            hint = "Use smaller inputs, or have the code build a large one from a few numbers."
            raise fail(f"{subject} is past the limit of {MAX_NODES:,} values in a file", hint)
    documents = [node for node in root.items if not node.empty]
    if len(documents) > 1:
        raise FailmapError(Problem("a second YAML document starts here", "Remove the ---.", path, documents[1].line))
    return documents[0] if documents else Node("mapping", 1, [])
