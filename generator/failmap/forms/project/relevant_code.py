"""Which lines of a project its prompt shows.

Pieces are taken in order of need, each if it still fits: the failing tests, the definitions that those name, and so on
outwards. What the fixes change has a say only in the style "located", or where the curator named it as the `focus`.
"""

import itertools
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from failmap.forms.project.bundle import trees_of
from failmap.forms.project.focus import Place, excerpt, named_places, paths_only_added_to
from failmap.forms.project.folders import FolderForm
from failmap.forms.prompts import WITH_CHECKS, PromptStyle
from failmap.model.decoding import text_of
from failmap.model.records import Case, Excerpt, Observation, Record, executed
from failmap.trees.definitions import definitions
from failmap.trees.diffs import within
from failmap.trees.paths import is_test

MOST_CODE = 24_000  # characters, or about 6,000 tokens
MOST_TESTS = 10
PIECE_LINES = 40  # of a file whose definitions are not known

# Comments and docstrings are passed over, and so are names such as `__len__`, which every class has.
_NAME = re.compile(r'''""".*?"""|(?:#|// )[^\n]*|\b__\w+__\b|([^\W\d]\w+)''', re.S)


@dataclass(frozen=True)
class ShownFile:
    """What a prompt shows of one file."""

    excerpts: list[Excerpt]
    lines: int | None  # in the whole file, if that is known
    is_whole: bool


@dataclass(frozen=True)
class _Piece:
    path: str
    lines: range  # counted from 0


def failing_tests(record: Record) -> list[Observation]:
    return [row for row in executed(record)["failure"]["observations"] if not row["passed"]]


def relevant_code(case: Case, style: PromptStyle) -> dict[str, ShownFile]:
    """The failure's code that is needed to repair it, within `MOST_CODE`.

    Args:
        case: A project's case. Unless it is open, its repair has no say, even where the case has it.
        style: Says whether the failing tests are shown. What they name is shown in any case.

    Returns:
        What is shown of each file, sorted by path.
    """
    form, failing = FolderForm(), failing_tests(case.record)[:MOST_TESTS]
    selection = _Selection(case, located=style == "located")
    tests = [_piece_of(source) for row in failing if (source := form.check_source(case, row["check"]))]
    test_files = {piece.path for piece in tests}
    test_files |= {path for path in trees_of(case)["failure"] if is_test(path) and path not in selection.own_files}
    if not tests:  # then any of the tests' files may be the one
        tests = [piece for path in selection.code_files() if path in test_files for piece in selection.pieces(path)]
    if style not in WITH_CHECKS:
        selection.hidden = test_files

    excerpts = _where_fixed(_as_public(case)) if style == "located" else _curators_focus(case)
    focus = [_piece_of(each) for each in excerpts if each.text]
    for piece in focus:
        selection.take_start_of(piece, most=MOST_CODE // 2)
    for piece in tests:
        selection.take(piece, up_to=MOST_CODE * 2 // 3)
    for path in selection.own_files if style == "located" else ():
        selection.take(selection.whole(path), up_to=MOST_CODE * 2 // 3)
    for path in list(selection.chosen):
        selection.take(selection.opening(path))
    # The tests' own names are left out: a test's class would bring in all its other tests, and crowd out the code.
    messages = " ".join(f"{row.get('statement')} {row.get('message')}" for row in failing)
    texts = [messages, *map(selection.text, tests + focus)]
    selection.take_named(texts, but_not=test_files - {piece.path for piece in tests})
    for path in dict.fromkeys(
        [*selection.chosen, *(path for path in selection.code_files() if path not in test_files)]
    ):
        selection.take(selection.whole(path))
    return {path: selection.shown(path) for path in sorted(selection.chosen)}


class _Selection:
    """The lines that have been chosen so far."""

    def __init__(self, case: Case, located: bool) -> None:
        self._tree = {path: content for path, content in trees_of(case)["failure"].items() if b"\0" not in content}
        self._lines = {path: text_of(content).removesuffix("\n").split("\n") for path, content in self._tree.items()}
        self._size, self._located = 0, located
        self.own_files = sorted(within(case.files, "failure").keys() & self._tree.keys())
        self.chosen: dict[str, set[int]] = {}
        self.hidden: set[str] = set()  # files that are never shown

    def code_files(self) -> list[str]:
        """The files of the same kinds as the failure's own. Those come first if the fix may be located."""
        suffixes = {PurePosixPath(path).suffix for path in self.own_files}
        alike = sorted(path for path in self._tree if not suffixes or PurePosixPath(path).suffix in suffixes)
        return list(dict.fromkeys([*self.own_files, *alike])) if self._located else alike

    def whole(self, path: str) -> _Piece:
        return _Piece(path, range(len(self._lines[path])))

    def opening(self, path: str) -> _Piece:
        """What comes before the first definition, such as imports."""
        starts = [found.first_line - 1 for found in definitions(path, self._tree[path])]
        return _Piece(path, range(min([PIECE_LINES, len(self._lines[path]), *starts])))

    def pieces(self, path: str) -> list[_Piece]:
        lines = self.whole(path).lines
        return [_Piece(path, lines[start : start + PIECE_LINES]) for start in lines[::PIECE_LINES]]

    def text(self, piece: _Piece) -> str:
        return "".join(f"{line}\n" for line in self._lines.get(piece.path, [])[piece.lines.start : piece.lines.stop])

    def take(self, piece: _Piece, up_to: int = MOST_CODE) -> bool:
        """Choose the piece, unless that would make all that is chosen longer than `up_to`."""
        if piece.path in self.hidden or not self.text(piece).strip():
            return False
        new = {*piece.lines, *self._heading(piece)} - self.chosen.get(piece.path, set())
        size = self._size + sum(len(self._lines[piece.path][number]) + 1 for number in new)
        if size <= up_to:
            self.chosen.setdefault(piece.path, set()).update(new)
            self._size = size
        return size <= up_to

    def take_start_of(self, piece: _Piece, most: int) -> None:
        """Choose the piece, or as much of its start as is within `most` characters."""
        self.take(_Piece(piece.path, piece.lines[: self.text(piece).count("\n", 0, most)]))

    def take_named(self, texts: list[str], but_not: set[str]) -> None:
        """Choose what the texts name, then what that names, and so on, from all files but the given ones."""
        named: dict[str, list[_Piece]] = {}
        for path in self.code_files():
            for name, piece in self._named_pieces(path) if path not in but_not else ():
                named.setdefault(name, []).append(piece)
        waiting = deque(texts)
        while waiting:
            # A name with one definition is more likely meant than one that every class has.
            for word in sorted(_NAME.findall(waiting.popleft()), key=lambda word: len(named.get(word, ()))):
                waiting += [self.text(piece) for piece in named.pop(word, ()) if self.take(piece)]

    def shown(self, path: str) -> ShownFile:
        lines, chosen = self._lines[path], self.chosen[path]
        excerpts = []
        # Blank lines do not part two pieces.
        runs = itertools.groupby(range(len(lines)), lambda number: number in chosen or not lines[number].strip())
        for is_shown, run in runs:
            if is_shown and (numbers := [number for number in run if number in chosen]):
                text = self.text(_Piece(path, range(numbers[0], numbers[-1] + 1)))
                excerpts.append(Excerpt(text, path, first_line=numbers[0] + 1))
        return ShownFile(excerpts, len(lines), all(n in chosen for n, line in enumerate(lines) if line.strip()))

    def _heading(self, piece: _Piece) -> list[int]:
        """For an indented piece, the line that it stands under, such as its class's first."""
        lines = self._lines[piece.path]
        return list(itertools.islice((n for n in range(piece.lines.start, -1, -1) if lines[n][:1].strip()), 1))

    def _named_pieces(self, path: str) -> Iterator[tuple[str, _Piece]]:
        """Each definition, by its name and by its class's. Where none is known, each piece by what it calls."""
        found = definitions(path, self._tree[path])
        for definition in found:
            piece = _Piece(path, range(definition.first_line - 1, definition.last_line))
            yield from ((name, piece) for name in definition.name.split("."))
        for piece in () if found else self.pieces(path):
            yield from ((name, piece) for name in dict.fromkeys(re.findall(r"\b(\w++) ?\(", self.text(piece))))


def _where_fixed(case: Case) -> list[Excerpt]:
    """The definitions that the fixes change. In a file where they only add some, the lines around those."""
    trees, changed = trees_of(case), FolderForm().excerpts(case)["failure"]
    around = [excerpt(Place(path), trees["failure"], list(trees.values())) for path in paths_only_added_to(changed)]
    return changed + around


def _curators_focus(case: Case) -> list[Excerpt]:
    tree = trees_of(case)["failure"]
    return [excerpt(place, tree, []) for place in named_places(case.record.get("focus", ()), tree)]


def _piece_of(shown: Excerpt) -> _Piece:
    start = shown.first_line - 1
    return _Piece(shown.path or "", range(start, start + shown.text.count("\n")))


def _as_public(case: Case) -> Case:
    """The case without a repair that is held, so that the members' prompt is the public one."""
    if case.record["access"] != "held-repair":
        return case
    record = case.record.copy()
    record["implementations"] = {**record["implementations"], "repair": None}
    return Case(record, case.files)
