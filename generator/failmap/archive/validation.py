"""Reading a YAML file into one of the types of `formats.py`.

`msgspec.convert` stops at the first mistake and knows no lines. So this module walks the type and the YAML together,
and notes every mistake with its line. A default stands in for a wrong value, so that reading can go on.
"""

import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, TypeVar, Union, get_args, get_origin

import msgspec

from failmap.archive.yaml_tree import Node, parse
from failmap.model.decoding import decode
from failmap.model.problems import Problem, did_you_mean


@dataclass(frozen=True)
class Rule:
    """An annotation of a text type. `apply` gives the text in normal form, or raises ValueError with a sentence."""

    apply: Callable[[str], str]
    hint: str = ""


@dataclass(frozen=True)
class Required:
    """An annotation of a key that has no default: what to do if it is missing."""

    hint: str


@dataclass
class Source:
    """Where a mapping was read from, so that a later mistake can name its line."""

    path: str
    line: int
    problems: list[Problem]
    nodes: dict[str, Node] = field(default_factory=dict)  # the value of each key that is written
    lines: dict[str, int] = field(default_factory=dict)
    faulty: set[str] = field(default_factory=set)  # keys that are wrong or misspelt, and so have a problem already

    def complain(self, where: int | str, message: str, hint: str) -> None:
        """Note a problem at a line, or at a key's line."""
        line = where if isinstance(where, int) else self.lines.get(where, self.line)
        self.problems.append(Problem(message, hint, self.path, line))

    def missing(self, key: str, hint: str) -> None:
        if key not in self.faulty:
            self.complain(key, f'"{key}" is missing', hint)


class YamlMapping(msgspec.Struct, dict=True, forbid_unknown_fields=True):
    """A YAML mapping with known keys. `source` is set when it is read."""

    if TYPE_CHECKING:
        source: ClassVar[Source]


E = TypeVar("E", bound=YamlMapping)


def read_file(kind: type[E], data: bytes, path: str, problems: list[Problem]) -> E:
    """Read a YAML file, adding its mistakes to `problems`. Raises FailmapError if it is not YAML at all."""
    return _read_entry(kind, parse(decode(data, path), path), path, problems)


def read_entries(kind: type[E], data: bytes, path: str, problems: list[Problem]) -> dict[str, E]:
    """Read a YAML file that maps any names to entries of one kind. See `read_file`."""
    top = parse(decode(data, path), path)
    source = Source(path, top.line, problems)
    if top.kind != "mapping":
        source.complain(top.line, "expected names with values here", "Write each as NAME:, with its keys below it.")
    return {key.text: _read_entry(kind, value, path, problems) for key, value in _pairs(top, source)}


@dataclass(frozen=True)
class _Choice:
    """One of the types that a value may have, taken apart."""

    base: Any  # such as str, list or Literal
    arguments: tuple[Any, ...]  # such as a list's item type
    annotations: tuple[Any, ...]

    @property
    def node_kind(self) -> str:
        is_entry = isinstance(self.base, type) and issubclass(self.base, YamlMapping)
        return "mapping" if is_entry or self.base is dict else "list" if self.base is list else "scalar"


class _Type:
    """A type of `formats.py`, prepared for reading."""

    def __init__(self, annotation: Any) -> None:
        choices = list(_choices(annotation, ()))
        self.optional = any(choice.base is NoneType for choice in choices)
        self.choices = {choice.node_kind: choice for choice in choices if choice.base is not NoneType}
        self.first = next(iter(self.choices.values()))
        self.required = next((note for note in self.first.annotations if isinstance(note, Required)), None)


def _choices(annotation: Any, annotations: tuple[Any, ...]) -> Iterator[_Choice]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from _choices(arguments[0], arguments[1:] + annotations)
    elif origin in (Union, UnionType):
        for member in arguments:
            yield from _choices(member, annotations)
    elif origin in (list, dict):
        yield _Choice(origin, (_Type(arguments[-1]),), annotations)
    else:
        yield _Choice(origin or annotation, arguments, annotations)


@cache
def _keys(kind: type[YamlMapping]) -> dict[str, _Type]:
    return {key.encode_name: _Type(key.type) for key in msgspec.structs.fields(kind)}


class _Mistake(Exception):
    def __init__(self, message: str, hint: str) -> None:
        self.message, self.hint = message, hint


def _read_entry(kind: type[E], node: Node, path: str, problems: list[Problem]) -> E:
    keys, source = _keys(kind), Source(path, node.line, problems)
    values: dict[str, Any] = {}
    if node.kind != "mapping":
        source.complain(node.line, "expected keys with values here", f"The keys are: {', '.join(keys)}.")
        source.faulty.update(keys)
    for key, value in _pairs(node, source):
        name = key.text
        if name not in keys:
            hint = did_you_mean(name.lower(), keys, f"The keys are: {', '.join(keys)}.")
            source.faulty.update(known for known in keys if f'"{known}"' in hint)
            source.complain(key.line, f'unknown key "{name}"', hint)
            continue
        source.nodes[name], source.lines[name] = value, key.line
        if keys[name].required and value.kind == "scalar" and not value.text.strip():
            continue
        try:
            values[name] = _read_value(keys[name], value, f'"{name}"', source)
        except _Mistake as mistake:
            source.complain(name, mistake.message, mistake.hint)
            source.faulty.add(name)
    for name, expected in keys.items():
        if expected.required and name not in values:
            source.missing(name, expected.required.hint)
            source.faulty.add(name)
            values[name] = expected.first.base()
    attributes = dict(zip(kind.__struct_encode_fields__, kind.__struct_fields__, strict=True))
    entry = kind(**{attributes[name]: value for name, value in values.items()})
    vars(entry)["source"] = source
    return entry


def _pairs(node: Node, source: Source) -> Iterator[tuple[Node, Node]]:
    """A mapping's keys and values, without the keys that are repeated."""
    first: dict[str, int] = {}
    for key, value in node.pairs():
        if key.text in first:
            hint = f"Keep this one or that on line {first[key.text]}."
            source.complain(key.line, f'the key "{key.text}" is repeated', hint)
        else:
            first[key.text] = key.line
            yield key, value


def _read_value(expected: _Type, node: Node, what: str, source: Source) -> Any:
    choice = expected.choices.get(node.kind, expected.first)
    if choice.base is Any:
        return node
    if expected.optional and (node.empty or (choice.base is str and node.kind == "scalar" and not node.text.strip())):
        return None
    if choice.base is list:
        if node.kind != "list":
            raise _Mistake(f"{what} must be a list", "Put it in [brackets], or start each entry with a dash.")
        return list(_read_members(choice.arguments[0], enumerate(node.items), what, source).values())
    if choice.base is dict:
        if node.kind != "mapping":
            raise _Mistake(f"{what} must be names with values", "Write each on a line of its own, as NAME: text.")
        members = ((key.text, value) for key, value in _pairs(node, source))
        return _read_members(choice.arguments[0], members, what, source)
    if choice.base is bool:
        return _read_flag(node, what)
    if choice.base in (int, float):
        return _read_number(choice, node, what)
    if choice.base in (str, Literal):
        return _read_text(choice, node, what)
    return _read_entry(choice.base, node, source.path, source.problems)


def _read_members(expected: _Type, members: Iterator[tuple[Any, Node]], what: str, source: Source) -> dict[Any, Any]:
    """The values in a list or a mapping, by index or key. Wrong ones are left out."""
    values = {}
    for key, node in members:
        try:
            values[key] = _read_value(expected, node, f"an entry of {what}", source)
        except _Mistake as mistake:
            source.complain(node.line, mistake.message, mistake.hint)
    return values


def _read_flag(node: Node, what: str) -> bool:
    if node.kind == "scalar" and isinstance(value := node.scalar(), bool):
        return value
    raise _Mistake(f"{what} must be true or false", "In YAML 1.2, yes and no are text.")


def _read_number(choice: _Choice, node: Node, what: str) -> Any:
    bounds: Any = next(note for note in choice.annotations if isinstance(note, msgspec.Meta) and note.ge is not None)
    value: Any = node.scalar() if node.kind == "scalar" else None
    if type(value) in (int, choice.base) and bounds.ge <= value <= (bounds.le or sys.float_info.max):
        return choice.base(value)
    if choice.base is int:
        message = f"{what} must be a whole number from {bounds.ge} to {bounds.le:,}"
        raise _Mistake(message, "Write digits only, unquoted.")
    span = f"from {bounds.ge:g} to the limit of {bounds.le:g}" if bounds.le else f"of {bounds.ge:g} or more"
    raise _Mistake(f"{what} must be a number {span}", "Write it unquoted, such as 0.5.")


def _read_text(choice: _Choice, node: Node, what: str) -> str:
    if node.kind != "scalar":
        raise _Mistake(f"{what} must be text, not a {node.kind}", "Put it in quotes.")
    text = node.text.strip()
    if re.search("[\ud800-\udfff]", text):
        raise _Mistake(f"{what} has half of a surrogate pair", "Type the character itself.")
    if choice.base is Literal and text not in choice.arguments:
        hint = did_you_mean(text, choice.arguments, f"Use one of {', '.join(choice.arguments)}.")
        raise _Mistake(f'unknown {what[1:-1]} "{text}"', hint)
    for rule in choice.annotations:
        try:
            text = rule.apply(text) if isinstance(rule, Rule) else text
        except ValueError as error:
            raise _Mistake(str(error), rule.hint) from None
    return text
