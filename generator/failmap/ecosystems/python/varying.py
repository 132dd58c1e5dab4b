"""Making new inputs from a test's own, by changing a literal, a type or a keyword. A value keeps its type, mostly."""

import ast
import contextlib
import re
import string
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from failmap.harness.parsing import parse

_PIECE = re.compile(r"[^\W\d_]+|\d+|\s+|.", re.DOTALL)
_LITERAL = re.compile(r"""'[^'\n]{1,40}'|"[^"\n]{1,40}"|\b\d+\b""")
_LONGEST = 2000  # characters of a new string
_TYPES = ("int", "float", "str", "bool", "list", "dict")


class Varier:
    """Varies inputs with the values that all of them have, and with the literals and options of the changed code."""

    def __init__(self, sources: Iterable[str], changed: Sequence[str], random: Random) -> None:
        self._random = random
        self._parts = {source: list(_variable_parts(source)) for source in sources}
        parts = [part for own in self._parts.values() for part in own]
        values = [part.value for part in parts if isinstance(part, ast.Constant)]
        code = "\n".join(changed)
        in_code = _LITERAL.findall(code)
        self._named = set(re.findall(r"[^\W\d_]{2,}", " ".join(in_code).lower()))
        numbers = (value for value in values if isinstance(value, int | float) and not isinstance(value, bool))
        self._numbers = [*dict.fromkeys(numbers)] or [2]
        self._limits = [int(text) for text in in_code if text.isdecimal()] or [10]
        self._texts = [*dict.fromkeys(value for value in values if isinstance(value, str) and value)] or ["a"]
        self._words = [text[1:-1] for text in in_code if not text.isdecimal()] or self._texts
        self._options: dict[str, list[tuple[str, ast.expr]]] = {}  # by the name of the function
        for call in (part for part in parts if isinstance(part, ast.Call)):
            given = [(each.arg, each.value) for each in call.keywords if each.arg]
            self._options.setdefault(_name_of(call), []).extend(given)
        for function in (function for text in changed for function in _functions(text)):
            self._options[function.name] = list(_defaults(function)) * 3 + self._options.get(function.name, [])[:9]

    def variations(self, source: str, count: int) -> list[str]:
        """Make up to so many. Up to half have a value at an edge, and a third are changes to earlier variations."""
        edges = list(dict.fromkeys(_with(source, part, text) for part, text in _edges(self._parts[source][:60])))
        made = dict.fromkeys(self._random.sample(edges, min(len(edges), count // 2)))
        for attempt in range(3 * count):
            start = self._random.choice(list(made)) if made and attempt % 3 == 2 else source
            with contextlib.suppress(SyntaxError, ValueError, OverflowError):
                made[self._changed(start)] = None
            if len(made) > count:
                break
        return [each for each in made if each != source][:count]

    def _changed(self, source: str) -> str:
        if source not in self._parts:
            self._parts[source] = list(_variable_parts(source))
        parts = self._parts[source]
        weights = [3 if isinstance(part, ast.Constant) and isinstance(part.value, str) else 2 for part in parts]
        drawn = self._random.choices(parts, weights, k=5) if parts else []
        part, text = next(((part, text) for part in drawn if (text := self._replacement(part))), (None, ""))
        return _with(source, part, text) if part else source

    def _replacement(self, part: ast.expr) -> str:
        if isinstance(part, ast.Call):
            return self._call(part)
        if isinstance(part, ast.Name):
            return self._random.choice(_TYPES)
        if not isinstance(part, ast.Constant):
            return self._collection(part)
        value = part.value
        if isinstance(value, bool):
            return repr(not value)
        if isinstance(value, str):
            return repr(self._text(value)[:_LONGEST])
        if isinstance(value, bytes):
            return repr(self._text(value.decode("latin-1")).encode("latin-1", "ignore")[:_LONGEST])
        return repr(self._number(value)) if isinstance(value, int | float) else ""

    def _number(self, value: float) -> float:
        pick = self._random.choice
        other, limit, step = pick(self._numbers), pick(self._limits), pick((-1, 1))
        # A small whole number is often a size or a count, and a huge one in its place only takes time.
        is_small = isinstance(value, int) and abs(value) < 200
        power = pick((2, 10) if is_small else (2, 10, 1000, 1024)) ** pick((1, 2, 3))
        near = (value + step, value - step, -value, value * pick((2, 10)), value / pick((2, 10, 1000)))
        edges = (0, step, 2, other, -other, limit, limit + step, power, power - 1, power * 0.9996)
        new = pick((*near, *edges, value * self._random.uniform(0.9, 1.1)))
        return float(f"{new:.7g}") if isinstance(value, float) else int(new)

    def _text(self, value: str) -> str:
        pick = self._random.choice
        # Cut between characters, between words, or between lines.
        pieces = pick((list(value), _PIECE.findall(value), _PIECE.findall(value), value.splitlines(True))) or [""]
        at = pick((0, len(pieces) - 1, *(self._random.randrange(len(pieces)) for _ in range(3))))
        named = [index for index, piece in enumerate(pieces) if piece.lower() in self._named]
        if named and self._random.random() < 0.4:  # at or after a word that the changed code looks for
            at = min(pick(named) + pick((0, 0, 1)), len(pieces) - 1)
        head, piece, tail = "".join(pieces[:at]), pieces[at], "".join(pieces[at + 1 :])
        other, word = pick(self._texts), pick(self._words)
        others = _PIECE.findall(other)
        rest = "".join(others[self._random.randrange(len(others)) :])
        new = pick((word, pick(word), pick(others), pick(others), pick(" \n\t-_.,01aZé")))
        alike = pick([each for each in others if each.isalpha() == piece.isalpha()] or others)
        alike = str(self._number(int(piece[:18]))) if piece.isdecimal() else alike
        alike = pick((" ", "  ", "\t", "\n", "\r\n")) if piece.isspace() else alike
        alike = pick(string.punctuation) if not piece.isalnum() and self._random.random() < 0.4 else alike
        middles = ("", piece * 2, pick((piece.swapcase(), piece.title())), new, piece + new, new + piece, alike, alike)
        if self._random.random() < 0.25:  # parsers often go wrong at punctuation, or on a second occurrence
            marks = [index for index, each in enumerate(value) if each in string.punctuation] or [len(value)]
            at, mark = pick(marks), pick(string.punctuation)
            edits = (value[:start] + mark + value[stop:] for start, stop in _spans_near(at))
            return pick((*edits, value + pick((" ", "\n\n")) + value))
        wholes = (head, piece + tail, head + rest, value + other, value.upper(), value.lower(), pick((other, "")))
        return pick((*(head + middle + tail for middle in middles * 2), *wholes))

    def _collection(self, part: ast.expr) -> str:
        pick = self._random.choice
        if isinstance(part, ast.Dict):
            pairs = zip(part.keys, part.values, strict=True)
            items = [f"{ast.unparse(key)}: {ast.unparse(value)}" for key, value in pairs if key]
        else:
            items = list(map(ast.unparse, getattr(part, "elts", ())))
        if isinstance(part, ast.List) and self._random.random() < (0.15 if items else 1):
            return f"iter({ast.unparse(part)})"
        if not items:
            return ""
        at = self._random.randrange(len(items))
        key = f"{items[at].partition(': ')[0]}: " if isinstance(part, ast.Dict) else ""
        falsy = [*items[:at], key + pick(("None", "0", "''")), *items[at + 1 :]]
        resized = (items[:0], items[:at] + items[at + 1 :], [items[at]], [*items, items[at]], items[::-1])
        items = falsy if self._random.random() < 0.2 else pick(resized)
        brackets = "()" if isinstance(part, ast.Tuple) else "[]" if isinstance(part, ast.List) else "{}"
        return brackets[0] + ", ".join(items) + ("," if brackets == "()" and len(items) == 1 else "") + brackets[1]

    def _call(self, call: ast.Call) -> str:
        """Give an option that the function has or that another call gives it, often with another value. Or drop one."""
        if call.keywords and self._random.random() < 0.3:
            kept = self._random.sample(call.keywords, len(call.keywords) - 1)
            return ast.unparse(ast.Call(call.func, call.args, kept))
        options = [pair for pair in self._options.get(_name_of(call), ()) if isinstance(pair[1], ast.Constant)]
        if not options:
            return ""
        name, value = self._random.choice(options)
        text = self._random.choice(
            (ast.unparse(value), *[self._replacement(value) or str(self._random.randrange(9))] * 2)
        )
        others = [ast.unparse(each) for each in (*call.args, *call.keywords) if getattr(each, "arg", "") != name]
        return f"{ast.unparse(call.func)}({', '.join([*others, f'{name}={text}'])})"


def _spans_near(index: int) -> list[tuple[int, int]]:
    """The character at an index, the one after it, and the empty places on either side of it."""
    return [(index, index + 1), (index + 1, index + 2), (index, index), (index + 1, index + 1)]


def _name_of(call: ast.Call) -> str:
    return ast.unparse(call.func).rpartition(".")[2]


def _functions(text: str) -> list[ast.FunctionDef]:
    try:
        return [node for node in parse(textwrap.dedent(text)).body if isinstance(node, ast.FunctionDef)]
    except (SyntaxError, ValueError):
        return []


def _defaults(function: ast.FunctionDef) -> Iterator[tuple[str, ast.expr]]:
    arguments = function.args
    pairs = [*zip(reversed(arguments.args), reversed(arguments.defaults), strict=False)]
    for argument, default in [*pairs, *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)]:
        if default and not argument.arg.startswith("_"):
            yield argument.arg, default


def _with(source: str, part: ast.expr, text: str) -> str:
    lines = source.encode().split(b"\n")  # offsets count bytes
    line = lines[part.lineno - 1]
    lines[part.lineno - 1] = line[: part.col_offset] + text.encode() + line[part.end_col_offset :]
    return b"\n".join(lines).decode()


def _edges(parts: list[ast.expr]) -> Iterator[tuple[ast.expr, str]]:
    """Try an empty value for each literal, None for each item or number, and the other numbers' neighbours."""
    literals = [part for part in parts if isinstance(part, ast.Constant)]
    numbers = [(part, part.value) for part in literals if type(part.value) is int][:6]
    yield from ((part, repr(type(part.value)())) for part in literals if type(part.value) in (int, float, str, bytes))
    yield from ((part, repr(other + step)) for part, _ in numbers for _, other in numbers for step in (-1, 0, 1))
    yield from ((part, "None") for part, _ in numbers)
    for part in parts:
        items = getattr(part, "elts", None) or getattr(part, "values", ())
        yield from ((item, "None") for item in items if isinstance(item, ast.Constant))


def _variable_parts(source: str) -> Iterator[ast.expr]:
    """Find the literals, calls and built-in types of an input, outside its definitions and its f-strings."""
    waiting: list[ast.AST] = list(reversed(parse(source).body))
    while waiting:
        node = waiting.pop()
        is_literal = isinstance(node, ast.Constant | ast.Call | ast.List | ast.Tuple | ast.Dict)
        if isinstance(node, ast.expr) and (is_literal or getattr(node, "id", "") in _TYPES):
            is_target = isinstance(getattr(node, "ctx", None), ast.Store)
            if node.lineno == node.end_lineno and not is_target:
                yield node
        if not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.JoinedStr):
            called = getattr(node, "func", None)
            waiting += (
                part for part in ast.iter_child_nodes(node) if not (part is called and isinstance(part, ast.Name))
            )
