import random
import re

from failmap.model.records import Excerpt
from failmap.site.case.changes import change_between, changes_in
from failmap.site.case.listing import GAP, Listing
from failmap.trees.diffs import tree_diff
from failmap.trees.tree import Tree
from page_support import Parsed


def diff(old, new):
    old, new = Listing(old, "python"), Listing(new, "python")
    return [line.html for line in change_between(old, new, Excerpt("")).lines()]


def marks(line):
    return [Parsed(part).text for part in re.findall("<mark>(.*?)</mark>", line)]


def test_only_the_changed_words_are_marked():
    removed, added = diff("a = 1\nif h > 2 and s == 'a b':\n", "a = 1\nif h >= 2 and s == 'a c':\n")
    assert (removed[:14], marks(removed)) == ("<del data-n=2>", [">", "b"])
    assert (added[:14], marks(added)) == ("<ins data-n=2>", [">=", "c"])


def test_an_added_line_comes_with_the_line_before_it():
    assert [Parsed(line).text for line in diff("a\nb\nc\n", "a\nb\nnew\nc\n")] == ["b\n", "new\n"]


def test_distant_changes_are_divided_by_a_gap():
    assert diff("a\n1\n2\n3\nb\n", "x\n1\n2\n3\ny\n")[2] == GAP


def test_a_change_of_indentation_is_marked():
    assert marks(diff("if a:\n    b\nc\n", "if a:\n    b\n    c\n")[1]) == ["    "]


def test_new_lines_and_the_indentation_after_them_are_not_marked():
    lines = diff("    return n\n", "    half = 1\n    return n - half\n")
    assert [marks(line) for line in lines] == [[], [], ["- half"]]


def test_a_line_that_only_moved_down_is_not_a_change():
    assert [line[:4] for line in diff("keep(\na\nb\nc\n", "u\nv\nw\nx\nkeep(\ny\n") if "keep" in line] == ["<spa"]


def test_two_changes_far_apart_in_a_repetitive_file_are_two_lines():
    lines = ["x += 1\n", "y += 1\n"] * 10_000
    old, new = (Listing("".join(text), "python") for text in (lines, ["a\n", *lines[:-9], "b\n", *lines[-8:]]))
    assert change_between(old, new, Excerpt("")).edits == [
        (range(0), range(1)),
        (range(19_991, 19_992), range(19_992, 19_993)),
    ]


def test_a_diff_never_alters_a_line_and_accounts_for_every_change_of_code():
    rng = random.Random(1)
    words = ["a", "if ", " ", "'<'", "1", "\n", "\n", "é", "&", "\f"]
    for _ in range(300):
        texts = ["".join(rng.choices(words, k=14)) + "\n" for _ in range(2)]
        kept = {tag: dict(enumerate(text.split("\n"), 1)) for tag, text in zip(("del", "ins"), texts, strict=True)}
        for line in map(Parsed, diff(*texts)):
            tag, attributes = line.tags[0]
            if tag in kept:
                assert line.text == kept[tag].pop(int(attributes["data-n"])) + "\n"
        assert list(filter(str.strip, kept["del"].values())) == list(filter(str.strip, kept["ins"].values()))


def test_a_diff_is_read_back_with_each_line_at_its_own_number():
    rng = random.Random(2)
    choices = ["a = 1\n", "b = 2\r\n", "\n", "-- x\n", "@@ y\n", "def f():\n", "    pass\n"]
    for _ in range(200):
        old = rng.choices(choices, k=rng.randrange(30))
        new = [rng.choice(["", f"{line}c = 3\n", "d = 4\n"]) if rng.random() < 0.15 else line for line in old]
        texts = ["".join(lines) + "end" for lines in (old, new)]
        excerpts = ([Excerpt(text.replace("\r", "") + "\n", "a b.py", "f")] * rng.randrange(2) for text in texts)
        changes = changes_in(
            tree_diff(*(Tree().with_files({"a b.py": text.encode()}) for text in texts)), *excerpts, "python"
        )
        patched = texts[0].replace("\r", "").split("\n")
        edits = [
            (change.old.first_line + edit.old.start - 1, edit, change) for change in changes for edit in change.edits
        ]
        for start, edit, change in sorted(edits, key=lambda each: -each[0]):
            assert patched[start : start + len(edit.old)] == [change.old.texts[index] for index in edit.old]
            patched[start : start + len(edit.old)] = [change.new.texts[index] for index in edit.new]
        assert patched == texts[1].replace("\r", "").split("\n")


def test_a_deeply_nested_change_loses_the_indentation_that_its_lines_share():
    old, new = (
        Listing(f"{' ' * 16}if a:\n{' ' * 20}b = {value}\n", "python") for value in ("1", "2\n" + " " * 16 + "c()")
    )
    shown = [re.sub("<.*?>", "", line.html) for line in change_between(old, new, Excerpt("")).lines()]
    assert shown == ["        b = 1\n", "        b = 2\n", "    c()\n"]
