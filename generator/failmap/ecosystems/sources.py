"""Finding a test's own code, and the statement at which it failed."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator

from failmap.model.decoding import text_of
from failmap.model.records import Excerpt
from failmap.trees.definitions import definitions
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

LONGEST_STATEMENT, LONGEST_TEST = 30, 200  # lines
MOST_CONSTANTS = 4

_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`""")


def find_test(tree: Tree, check: str) -> Excerpt | None:
    """The function behind a check such as `test_cache.py::TestLru::test_read[2]`, if it can be found."""
    path, *names = check.partition("[")[0].split("::")
    if path.endswith((".go", ".rs", ".java")) and names and path in tree:
        return _compiled_test(tree, path, names)
    return _python_test(tree, path, names) if path.endswith(".py") and names else _named_test(tree, check)


def constants_of(tree: Tree, test: Excerpt) -> list[Excerpt]:
    """The constants of a test's own file that the test names."""
    path, words = test.path or "", set(re.findall(r"\w+", test.text)) - {"_"}
    lines, inside = text_of(tree[path]).split("\n"), range(test.first_line, test.first_line + test.text.count("\n"))
    found = (each for each in definitions(path, tree[path]) if not each.is_function and each.first_line not in inside)
    named = [each for each in found if each.name.rpartition(".")[2] in words]
    counts = Counter(each.name.rpartition(".")[2] for each in named)  # of two with one name, either may be meant
    return [
        Excerpt("\n".join(lines[each.first_line - 1 : each.last_line]) + "\n", path, each.name, each.first_line)
        for each in named
        if counts[each.name.rpartition(".")[2]] == 1 and each.last_line - each.first_line < LONGEST_STATEMENT
    ][:MOST_CONSTANTS]


def bracketed_lines(content: bytes, line: int, most: int = LONGEST_STATEMENT) -> str:
    """The lines from this one to where its brackets close: a statement, in a language that we cannot parse."""
    lines, depth = [], 0
    for text in text_of(content).split("\n")[line - 1 :][:most]:
        lines.append(text)
        code = _QUOTED.sub("", text)
        depth += sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
        if depth <= 0:
            break
    return textwrap.dedent("\n".join(lines)) + "\n"


def _named_test(tree: Tree, check: str) -> Excerpt | None:
    """The call that has the test's name in quotes, or a function of that name."""
    path, name = check.partition("::")[0], check.rpartition("::")[2].removesuffix("()")
    name = re.split(" [>\u203a] ", name)[-1]  # Vitest puts the suites first, and AVA the file
    files = _mentioning(tree, name, path)
    for file in files[:1] if name.isidentifier() else ():
        lines = text_of(tree[file]).split("\n")
        for found in definitions(file, tree[file]):
            if found.name.rpartition(".")[2] == name:
                return Excerpt(
                    "\n".join(lines[found.first_line - 1 : found.last_line]) + "\n", file, name, found.first_line
                )
    # Two suites may each have a test of this name. The check's name holds those of its own suites.
    calls = {
        (file, index + 1): sum(len(suite) for suite in _suites(lines, index) if suite in check)
        for file in files
        for lines in [text_of(tree[file]).split("\n")]
        for index, text in enumerate(lines)
        if name in _strings(text)
    }
    if not calls:
        return None
    file, number = max(calls, key=calls.__getitem__)
    return Excerpt(bracketed_lines(tree[file], number, LONGEST_TEST), file, name, number)


def _strings(line: str) -> list[str]:
    return [re.sub(r"\\(.)", r"\1", quoted[1:-1]) for quoted in _QUOTED.findall(line)]


def _suites(lines: list[str], index: int) -> Iterator[str]:
    """The first string on each line that opens a block around this one, judged by indentation."""
    depth = len(lines[index]) - len(lines[index].lstrip())
    for text in filter(str.strip, reversed(lines[:index])):
        if (indent := len(text) - len(text.lstrip())) < depth:
            depth = indent
            yield from _strings(text)[:1]


def _compiled_test(tree: Tree, path: str, names: list[str]) -> Excerpt | None:
    """The test's function, the item whose comment has the example, or else the macro call that makes the test."""
    is_example = names[0].partition(" ")[0] == "doc"
    wanted = [re.split("[/ <]", name)[0] for name in "::".join(names[is_example:]).partition("/")[0].split("::")]
    lines = text_of(tree[path]).split("\n")
    namesakes = [found for found in definitions(path, tree[path]) if found.name.split(".")[-1] == wanted[-1]]
    if not namesakes:
        calls = (number for number, text in enumerate(lines, 1) if re.search(rf"!\W*{re.escape(wanted[-1])}\b", text))
        number = next(calls, 0) if wanted[-1] else 0
        return Excerpt(bracketed_lines(tree[path], number), path, wanted[-1], number) if number else None
    found = max(namesakes, key=lambda found: f".{found.name}".endswith(f".{'.'.join(wanted[-2:])}"))
    first = found.first_line
    while first > 1 and lines[first - 2].lstrip().startswith(("#[", "///")):
        first -= 1
    last = found.first_line if is_example else found.last_line
    return Excerpt("\n".join(lines[first - 1 : last]) + "\n", path, found.name, first)


def _python_test(tree: Tree, path: str, names: list[str]) -> Excerpt | None:
    # A class may inherit the test from another, in its own file or elsewhere.
    for file in _mentioning(tree, f"def {names[-1]}", path):
        namesakes = [found for found in definitions(file, tree[file]) if found.name.split(".")[-1] == names[-1]]
        if namesakes:
            found = max(reversed(namesakes), key=lambda found: found.name == ".".join(names))
            lines = text_of(tree[file]).split("\n")[found.first_line - 1 : found.last_line]
            return Excerpt("\n".join(lines) + "\n", file, found.name, found.first_line)
    return None


def _mentioning(tree: Tree, word: str, first: str) -> list[str]:
    """The files that have a word, backslashes aside: the given one if it does, and otherwise the tests that do."""
    wanted = word.replace("\\", "").encode(errors="replace")
    for paths in ([first], filter(is_test, tree), () if tree.commit else tree):
        if found := [path for path, content in tree.read(paths) if wanted in content.replace(b"\\", b"")]:
            return found
    return []
