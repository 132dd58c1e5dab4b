"""Reading a checkout of QuixBugs. Nothing here runs its code."""

import ast
import json
import os
import re
import textwrap
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from failmap.archive.yaml_tree import MAX_DEPTH
from failmap.forms.single_file.loading import require_entry
from failmap.harness.v1 import plain
from failmap.model.archive import Check
from failmap.model.decoding import decode, decode_python
from failmap.model.problems import FailmapError, Problem
from failmap.model.reading import read_bytes
from failmap.model.values import nesting
from failmap.trees.python_syntax import parse_python

HOME = "https://github.com/jkoppel/QuixBugs"
BUGGY, CORRECT, TESTS = "python_programs", "correct_python_programs", "json_testcases"
MAX_TITLE = 50

_MARKUP = re.compile(r"[\\`*~|]|(?<![^\W_])_|_(?![^\W_])|<(?=\S)|&(?=#?\w+;)|\](?=[(:\[])|^[#>+=-]|^\d+(?=[.)])")


@dataclass(frozen=True)
class Omission:
    """A program, or one of its checks, that is left out."""

    program: str
    reason: str
    check: str | None = None


@dataclass(frozen=True)
class QuixBugsProgram:
    name: str
    title: str
    contract: str  # Markdown
    failure: str
    repair: str
    checks: list[Check]


def program_names(checkout: Path) -> list[str]:
    """Every program that any of the three folders mentions."""
    if missing := [name for name in (BUGGY, CORRECT, TESTS) if not (checkout / name).is_dir()]:
        message = f"this is not a checkout of QuixBugs: it has no folder {missing[0]}"
        raise FailmapError(Problem(message, f"Name the top folder of a clone of {HOME}.", str(checkout)))
    files = [os.path.splitext(name) for folder in (BUGGY, CORRECT, TESTS) for name in os.listdir(checkout / folder)]
    names = {stem for stem, ending in files if ending in (".py", ".json") and not stem.startswith((".", "__"))}
    tested = {stem for stem, ending in files if ending == ".json"}
    # The graph programs come with test drivers and a class of nodes.
    return sorted(name for name in names if name in tested or not (name == "node" or name.endswith("_test")))


def read_program(checkout: Path, name: str) -> tuple[QuixBugsProgram, list[Omission]]:
    """Raises FailmapError if the program cannot become a family."""
    if not (checkout / TESTS / f"{name}.json").exists():
        raise FailmapError(Problem(f"it has no tests in {TESTS}"))
    failure, strings = _code(checkout / BUGGY / f"{name}.py", name)
    repair, _ = _code(checkout / CORRECT / f"{name}.py", name)
    prose = [text for text in strings if text.strip() and not re.search(r"^\s*def \w+\(", text, re.MULTILINE)]
    if not prose:
        raise FailmapError(Problem(f"{BUGGY}/{name}.py has no string that states its contract"))
    title, lines = _title(textwrap.dedent(prose[-1].expandtabs(4)).strip("\n").split("\n"))
    checks, omitted = _checks(checkout / TESTS / f"{name}.json", name)
    return QuixBugsProgram(
        name, title or name, _markdown(lines) or _markdown([title or name]), failure, repair, checks
    ), omitted


def _code(path: Path, entry: str) -> tuple[str, list[str]]:
    """The code, and apart from it the top-level strings, which hold the contract and other solutions."""
    text = decode_python(read_bytes(path), str(path))
    statements = parse_python(text, str(path)).body
    require_entry(statements, entry, str(path))
    lines = [line.encode() for line in text.split("\n")]  # a syntax tree counts columns in bytes
    strings: list[str] = []
    for node in reversed(statements):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str):
            strings.insert(0, node.value.value)
            first, last = node.lineno - 1, (node.end_lineno or 0) - 1
            lines[first : last + 1] = [
                lines[first][: node.col_offset] + lines[last][node.end_col_offset :].lstrip(b"; ")
            ]
    return re.sub(r"\A\s*\n", "", b"\n".join(lines).decode()).rstrip() + "\n", strings


def _title(lines: list[str]) -> tuple[str | None, list[str]]:
    """Most contracts open with a heading, and some repeat it as one word on the next line."""
    first = lines[0].strip()
    if not first or len(first) > MAX_TITLE or first.endswith((":", ".")):
        return None, lines
    return first, lines[2:] if lines[1:] and re.fullmatch(r"[a-z][\w-]*\s*", lines[1]) else lines[1:]


def _markdown(lines: list[str]) -> str:
    """The same words, with what was indented kept line for line."""
    blocks = []
    for kind, group in groupby((line.rstrip() for line in lines), key=lambda line: line and line[0].isspace()):
        if kind:
            text = textwrap.dedent("\n".join(group))
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            blocks.append(f"{fence}text\n{text}\n{fence}")
        elif kind is False:
            blocks.append("\n".join(_MARKUP.sub(_escape, line) for line in group))
    return "\n\n".join(blocks)


def _escape(found: re.Match[str]) -> str:
    return f"{found[0]}\\" if found[0].isdigit() else f"\\{found[0]}"


def _checks(path: Path, program: str) -> tuple[list[Check], list[Omission]]:
    checks, omitted = [], []
    for number, line in enumerate(decode(read_bytes(path), str(path)).split("\n"), 1):
        name = f"line {number}"
        try:
            row = json.loads(line) if line.strip() else ()
        except (ValueError, RecursionError):
            row = None
        match row:
            case [list(), _] if nesting(row) > MAX_DEPTH - 5:
                omitted.append(Omission(program, "its data is nested too deeply for case.yaml", name))
            case [list(args), expected]:
                checks.append(Check(name, plain(args), plain(expected)))
            case _ if line.strip():
                omitted.append(Omission(program, "it is not JSON of the form [[arguments], expected]", name))
    return checks, omitted


def read_licence(checkout: Path) -> str | None:
    path = next(
        (checkout / name for name in ("LICENSE", "LICENSE.txt", "LICENSE.md") if (checkout / name).exists()), None
    )
    return decode(read_bytes(path), str(path)) if path else None
