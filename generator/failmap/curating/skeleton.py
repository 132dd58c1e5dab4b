"""The text that a new archive, topic and family start with."""

import datetime

from failmap.curating.folders import SCHEMA_LINE

ARCHIVE = """\
title: My failure map
description: Small programs that break a contract, the fix that still fails, and the repair.
# base_url: https://example.org/archive/   # the sitemap and the feed need it
# id_prefix: FA
# license: MIT
# contact: you@example.org   # shown to visitors, who otherwise cannot ask for access to held repairs
# repository: https://example.org/where-this-archive-is-kept
"""

TOPIC = """\
# Every key is optional. A family takes why and scope from here, unless it has its own.
# title: The name that readers see
# why: What goes wrong in the world when this is wrong.
# scope: What the cases leave out.
"""

_CASE = """\
# A working example. Replace its prose, checks and programs with your own, then run `failmap check`.
id: {first}  # the first of a block of ten, one for each variant
title: The last, partly filled box is not counted
symptom: With {size} items to a box, {over} items are packed in one box.
root_cause: Floor division discards the remainder.
attempt: Adding one invents an empty box when the items divide evenly.
repair: Round the quotient up.
contract: A box holds {size} items. Return the number of boxes that `count` items need.
tags: [rounding]
added: {today}
checks:
  - {{name: no items, args: [0], expect: 0}}
  - {{name: one item, args: [1], expect: 1}}
  - {{name: exact fit, args: [{size}], expect: 1}}
  - {{name: one too many, args: [{over}], expect: 2}}
# variants: 5  # then run `failmap draw`, which gives each variant checks of its own from oracle.py
"""

_ORACLE = '''\
"""A count of the items that open a new box."""


def expected(count):
    return len(range(0, count, {size}))


def inputs(rng):
    return [{size} * rng.randint(0, 40) + rng.choice([0, 1, rng.randrange({size})])]
'''


_PROJECT_CASE = """\
# A working example. Replace its prose, tests and code with your own, then run `failmap check`.
# A version is common/ with its own folder laid over it. The tests are in common/.
id: {first}  # the first of a block of ten, one for each variant
title: A full shelf takes one box more
symptom: A shelf for {size} boxes accepts box number {over}.
root_cause: The shelf is taken for full only once it is past its capacity.
attempt: The right comparison, made after adding the box, leaves the refused box on the shelf.
repair: Compare before adding.
tags: [boundary]
added: {today}
# requires: [freezegun==1.5.1]  # packages that the code or the tests import
# path: [src]                   # where imports start, if not at the top of the tree
"""

_PROJECT_TESTS = """\
from shelf import Shelf


def full_shelf():
    shelf = Shelf()
    for box in range({size}):
        assert shelf.add(box)
    return shelf


def test_a_shelf_holds_its_capacity():
    assert len(full_shelf().boxes) == {size}


def test_a_full_shelf_refuses_a_box():
    assert full_shelf().add("extra") is False


def test_a_refused_box_is_not_kept():
    shelf = full_shelf()
    shelf.add("extra")
    assert len(shelf.boxes) == {size}
"""

_SHELF = """\
class Shelf:
    def __init__(self):
        self.boxes = []

    def add(self, box):
"""

_SHELF_CHECKS_FIRST = """\
        if len(self.boxes) {comparison} {size}:
            return False
        self.boxes.append(box)
        return True
"""

_SHELF_ADDS_FIRST = """\
        self.boxes.append(box)
        return len(self.boxes) <= {size}
"""


def project_files(first: int) -> dict[str, str]:
    """A project whose story holds. The capacity of its shelf is its ID, for the reason that `family_files` gives."""
    size = first
    return {
        "case.yaml": SCHEMA_LINE
        + _PROJECT_CASE.format(first=first, size=size, over=size + 1, today=datetime.date.today()),
        "common/test_shelf.py": _PROJECT_TESTS.format(size=size),
        "failure/shelf.py": _SHELF + _SHELF_CHECKS_FIRST.format(comparison=">", size=size),
        "attempt/shelf.py": _SHELF + _SHELF_ADDS_FIRST.format(size=size),
        "repair/shelf.py": _SHELF + _SHELF_CHECKS_FIRST.format(comparison=">=", size=size),
    }


def family_files(first: int) -> dict[str, str]:
    """A family whose story holds.

    The size of its box is its ID, because an open family may share neither contract nor repair with a held one.
    """
    size = first
    bodies = {"failure": f"count // {size}", "attempt": f"count // {size} + 1"}
    bodies["repair"] = f"(count + {size - 1}) // {size}"
    case = _CASE.format(first=first, size=size, over=size + 1, today=datetime.date.today())
    return {
        "case.yaml": SCHEMA_LINE + case,
        **{f"{role}.py": f"def solve(count):\n    return {body}\n" for role, body in bodies.items()},
        "oracle.py": _ORACLE.format(size=size),
    }


FORMS = {"function": family_files, "project": project_files}
