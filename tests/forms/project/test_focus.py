import pytest

from failmap.forms.project.focus import Place, changed_places, excerpt, named_places
from failmap.trees.tree import Tree

BEFORE = '''\
"""A module."""
import os

LIMIT = 3


def helper(x):
    """Helps."""
    return x  # as it is


class Box:
    @property
    def size(self):
        return self._size

    @size.setter
    def size(self, value):
        self._size = value
'''


def tree(*replacements):
    text = BEFORE
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return Tree.of({"box.py": text.encode(), "NEWS": b"Nothing.\n"})


def test_a_constructor_comes_after_the_other_changed_functions():
    old = "class Box:\n    def __init__(self):\n        self.a = 1\n        self.b = 2\n"
    old += "    def close(self):\n        return 1\n"
    new = old.replace("= 1", "= 3").replace("= 2", "= 4").replace("return 1", "return 2")
    places = changed_places(Tree.of({"box.py": old.encode()}), Tree.of({"box.py": new.encode()}), "Box")
    assert [place.name for place in places] == ["Box.close", "Box.__init__"]


NOISE = [
    ("A module", "The module"),
    ("import os", "import sys"),
    ("Helps.", "Aids."),
    ("as it is", "so"),
    ("(x)", "(x: int)"),
]
SETTER = ("= value", "= int(value)")


@pytest.mark.parametrize(
    ("changes", "places"),
    [
        ([*NOISE, SETTER], [Place("box.py", "Box.size", 1)]),
        ([("= 3", "= 4"), SETTER], [Place("box.py", "Box.size", 1), Place("box.py", "LIMIT")]),
        (
            [("LIMIT = 3", "def new(): pass\nLIMIT = 3"), SETTER],
            [Place("box.py", "Box.size", 1), Place("box.py", "new")],
        ),
        ([("import os", "import sys")], [Place("box.py")]),
    ],
    ids=["comments, docstrings, imports and hints", "a constant", "a new function", "nothing but an import"],
)
def test_the_function_that_changed_comes_first(changes, places):
    assert changed_places(tree(), tree(*changes)) == places


def test_a_function_that_the_failing_test_names_comes_before_one_that_changed_more():
    fixed = tree(SETTER, ("    return x ", "    y = x\n    z = y\n    return z "))
    assert [changed_places(tree(), fixed, hints)[0].name for hints in ("", "assert box.size")] == ["helper", "Box.size"]


def test_an_excerpt_has_its_decorator_and_its_line_whatever_the_line_ends():
    saved = Tree.of({"box.py": b"\xef\xbb\xbf" + BEFORE.replace("\n", "\r\n").encode()})
    found = excerpt(Place("box.py", "Box.size", 1), saved, [])
    assert (found.first_line, found.text) == (17, BEFORE[BEFORE.index("    @size.setter") :])
    assert excerpt(Place("box.py", "absent"), saved, []).text == ""


def test_a_change_outside_any_definition_is_shown_among_its_neighbours():
    old, new = ({"data.csv": "".join(f"{n * (n != odd)}\n" for n in range(100)).encode()} for odd in (0, 50))
    found = excerpt(Place("data.csv"), new, [old])
    assert (found.first_line, found.text.split()) == (48, ["47", "48", "49", "0", "51", "52", "53"])


@pytest.mark.parametrize(
    ("focus", "names"),
    [
        ("box.py::helper", ["helper"]),
        ("box.py::Box::size", ["Box.size"] * 2),
        ("box.py::Box", ["Box.size"] * 2),
        ("box.py::Bo", []),
    ],
)
def test_focus_names_a_function_or_a_class(focus, names):
    assert [place.name for place in named_places([focus], tree())] == names


def test_a_change_in_a_nested_function_is_none_to_the_function_that_holds_it():
    code = "function parse(text) {\n  const close = (token) => {\n    return token;\n  };\n  return close(text);\n}\n"
    before, inner, outer = (
        Tree.of({"parse.js": code.replace(old, f"{old}.trim()\n").encode()})
        for old in ("absent", "return token", "close(text)")
    )
    assert changed_places(before, inner) == [Place("parse.js", "close")]
    assert changed_places(before, outer) == [Place("parse.js", "parse")]
