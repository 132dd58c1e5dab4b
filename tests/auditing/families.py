"""A small family's oracle and answers, and short ways to audit it and draw for it."""

from failmap.archive.archive import open_archive
from failmap.auditing.audit import audit
from failmap.forms.function import audit as function
from failmap.forms.function.draw import draw
from failmap.forms.loading import load_family
from failmap.forms.project import mutants as project
from failmap.forms.standalone import audit as standalone

ORACLE = '''\
"""Counting page starts."""
def expected(count, size):
    return len(range(0, count, size)) if size else 1 / 0
def inputs(rng):
    return [rng.randrange(40), rng.randrange(1, 9)]
'''
VALID = "def valid(count, size):\n    return count >= 0 and size >= 0\n"
WRONG = "def solve(count, size):\n    return -(-count // size) + ({})\n"
"""An answer that is wrong where the condition holds."""


def audited(cases):
    return audit(cases=cases, cache=cases.parent / "cache")


def drawn(cases, name="paging/last-page"):
    [result] = draw(name, cases=cases, cache=cases.parent / "cache")
    return result


def only_family(cases):
    archive = open_archive(cases)
    return load_family(archive.folders[0], archive.settings)


def added_lines(cases):
    family = only_family(cases)
    form = {"function": function, "standalone": standalone, "project": project}[family.form]
    diffs = [mutant.diff for mutant in form.mutants_of(family)]
    return {line[1:].strip() for diff in diffs for line in diff.split("\n") if line[:1] == "+"}
