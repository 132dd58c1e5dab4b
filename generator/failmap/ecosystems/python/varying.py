"""Making new inputs from a test's own, by changing a literal, a type or a keyword. A value keeps its type, mostly."""

import ast
import contextlib
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from failmap.ecosystems.inputs import Change
from failmap.ecosystems.literals import Literals, change_of_text
from failmap.harness.parsing import parse, parse_expression

_TYPES = ("int", "float", "str", "bool", "list", "dict")


class Varier:
    """Varies inputs with the values that all of them have, and with the literals and options of the changed code."""

    def __init__(self, sources: Iterable[str], changed: Sequence[str], random: Random) -> None:
        self._random = random
        self._parts = {source: list(_variable_parts(source)) for source in sources}
        parts = [part for own in self._parts.values() for part in own]
        self._literals = Literals(_values(parts), "\n".join(changed), random)
        self._options: dict[str, list[tuple[str, ast.expr]]] = {}  # by the name of the function
        for call in (part for part in parts if isinstance(part, ast.Call)):
            given = [(each.arg, each.value) for each in call.keywords if each.arg]
            self._options.setdefault(_name_of(call), []).extend(given)
        for function in (function for text in changed for function in _functions(text)):
            self._options[function.name] = list(_defaults(function)) * 3 + self._options.get(function.name, [])[:9]

    def variations(self, source: str, count: int) -> list[tuple[str, Change]]:
        """Make up to so many. Up to half have a value at an edge, and a third are changes to earlier variations.

        None has two new texts, since an empty one may hide that the other is not valid.
        """
        edges = list(_edges(self._parts[source][:60]))
        edges = self._random.sample(edges, min(len(edges), count // 2))
        made: dict[str, Change] = {source: "values"}
        with_new_text = set()
        for attempt in range(3 * count):
            start = self._random.choice(list(made)) if attempt % 3 == 2 and not edges else source
            with contextlib.suppress(SyntaxError, ValueError, OverflowError):
                if not (edit := edges.pop() if edges else self._edit(start)):
                    continue
                new, old_texts = _with(start, *edit), _texts(edit[0])
                added = _texts(parse_expression(edit[1])) - old_texts
                if new not in made and not (added and start in with_new_text):
                    made[new] = change_of_text(min(added), old_texts) if added else made[start]
                    if added or start in with_new_text:
                        with_new_text.add(new)
            if len(made) > count:
                break
        return list(made.items())[1:]

    def _edit(self, source: str) -> tuple[ast.expr, str] | None:
        """Choose a part of an input, and what to put in its place."""
        if source not in self._parts:
            self._parts[source] = list(_variable_parts(source))
        parts = self._parts[source]
        weights = [3 if isinstance(part, ast.Constant) and isinstance(part.value, str) else 2 for part in parts]
        drawn = self._random.choices(parts, weights, k=5) if parts else []
        return next(((part, text) for part in drawn if (text := self._replacement(part))), None)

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
            return repr(self._literals.text(value))
        if isinstance(value, bytes):
            return repr(self._literals.text(value.decode("latin-1")).encode("latin-1", "ignore"))
        return repr(self._literals.number(value)) if isinstance(value, int | float) else ""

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
        if isinstance(part, ast.List | ast.Tuple) and self._random.random() < 0.1:
            return ast.unparse((ast.Tuple if isinstance(part, ast.List) else ast.List)(part.elts))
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


def _values(nodes: Iterable[ast.AST]) -> Iterator[object]:
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return (value.decode("latin-1") if isinstance(value, bytes) else value for value in values)


def _texts(part: ast.expr) -> set[str]:
    return {value for value in _values(ast.walk(part)) if isinstance(value, str)}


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
