import pytest

from archive.loading import load, problems, write_tree
from failmap.archive.archive import open_archive
from failmap.archive.folder import fingerprint
from failmap.model.problems import FailmapError
from support import write_family, write_files, write_standalone

ORACLE = "def expected(count, size): ...\n"


def write_heir(cases, name="t/heir", id=111, extra="", parent="base", files=None):
    case = f"id: {id}\ntitle: Another mistake\nextends: {parent}\n{extra}"
    return write_files(
        cases / name, {"case.yaml": case, "failure.py": "def solve(count, size): ...\n", **(files or {})}
    )


def test_an_heir_takes_what_it_lacks_and_nothing_else(cases):
    drawn = "checks: [{name: drawn, args: [3, 1], expect: 3}]\n"
    write_family(
        cases,
        "t/base",
        extra="seconds: 5\ntolerance: 0.5\ntags: [a]\n",
        files={"oracle.py": ORACLE, "drawn.yaml": drawn},
    )
    write_heir(cases, extra="variants: 2\nseconds: 1\n")
    own = "checks: [{name: own, expect: 1}]\n"
    write_heir(cases, "t/grandchild", 121, own, "t/heir", {"repair.py": "def solve(): return 1\n"})
    base, grandchild, heir = load(cases).values()
    assert (heir.contract, heir.tolerance, heir.oracle, heir.versions[-1]) == (
        base.contract,
        0.5,
        ORACLE,
        base.versions[-1],
    )
    assert [variant.checks for variant in heir.variants] == [variant.checks for variant in base.variants]
    assert (heir.extends, heir.tags, heir.symptom, list(heir.implementations)) == (
        "t/base",
        (),
        None,
        ["failure", "repair"],
    )
    assert (grandchild.seconds, grandchild.repair_note, grandchild.contract) == (1, None, base.contract)
    assert [check.name for check in grandchild.variants[0].checks] == ["own"]
    assert base.evaluation_group == heir.evaluation_group == grandchild.evaluation_group == "t/base"
    [folder] = open_archive(cases).select("heir")
    places = [
        folder.path_of(name) for name in ("repair.py", heir.variants[0].checks[0].file, "failure.py", "drawn.yaml")
    ]
    assert places == [
        str(cases / "t" / path) for path in ("base/repair.py", "base/case.yaml", "heir/failure.py", "heir/drawn.yaml")
    ]


def test_an_heir_keeps_the_licence_and_the_credit_of_the_code_that_it_takes(cases):
    write_family(cases, "t/base", extra="license: MIT\ncredit: QuixBugs\n", files={"LICENSE.txt": "Keep this notice."})
    write_heir(cases)
    write_heir(cases, "t/own", 121, "license: CC0-1.0\ncredit: Ours\n", files={"LICENSE": "No terms."})
    _, heir, own = ((family.license, family.credit, family.license_text) for family in load(cases).values())
    assert (heir, own) == (("MIT", "QuixBugs", "Keep this notice."), ("CC0-1.0", "Ours", "No terms."))


def test_an_open_heir_of_a_held_family_is_one_problem(cases, rebuild):
    write_family(cases, "t/base", extra="access: held-repair\n")
    write_heir(cases)
    with pytest.raises(FailmapError) as error:
        rebuild()
    assert [problem.message for problem in error.value.problems] == [
        "this family is more public than t/base, which it extends"
    ]


def test_a_project_inherits_its_common_files_and_how_to_run_them(cases):
    write_tree(cases, "t/base", extra="requires: [attrs]\ntests: [tests/test_m.py::test_m]\n")
    write_files(cases / "t/heir", {"case.yaml": "id: 2\ntitle: t\nextends: base\n", "failure/m.py": "other = 1\n"})
    base, heir = load(cases).values()
    assert (heir.common, heir.environment, heir.versions[-1], heir.variants[0].tests) == (
        base.common,
        base.environment,
        base.versions[-1],
        base.variants[0].tests,
    )


@pytest.mark.parametrize(
    ("edited", "changes"),
    [
        *((f"base/{name}", True) for name in ("case.yaml", "repair.py", "oracle.py", "drawn.yaml")),
        *((name, False) for name in ("base/failure.py", "grandchild/answers/right/a.py")),
    ],
)
def test_an_edit_to_a_shared_part_changes_every_heirs_fingerprint(cases, edited, changes):
    def current():
        archive = open_archive(cases)
        [folder] = archive.select("grandchild")
        return fingerprint(folder, folder.read(), archive.settings)

    write_family(cases, "t/base")
    write_heir(cases)
    write_heir(cases, "t/grandchild", 121, parent="heir")
    before = current()
    write_files(cases / "t", {edited: "# edited\n"})
    assert (current() != before) is changes


@pytest.mark.parametrize(
    ("base", "heir", "parent", "message"),
    [
        ("access: held-repair\n", "", "base", "more public than t/base"),
        ("access: members\n", "access: held-repair\n", "base", "more public than t/base"),
        ("draft: true\n", "", "base", "parts of the draft t/base"),
        ("", "access: held-repair\n", "base", "this open family has the same repair as t/heir"),
        ("", "evaluation_group: mine\n", "base", 'which is "t/base"'),
        ("extends: heir\n", "", "base", "a cycle: t/heir extends t/base extends t/heir"),
        ("", "", "heir", "a cycle: t/heir extends t/heir"),
        ("", "", "bsae", 'no family "bsae"\n  Did you mean "base"?'),
        ("", "", "../u/whole", 'no family "../u/whole"'),
        ("", "standalone: true\n", "base", "standalone form, and t/base is not"),
    ],
)
def test_a_wrong_extends_is_explained(cases, base, heir, parent, message):
    write_family(cases, "t/base", extra=base)
    write_standalone(cases, "u/whole")
    write_heir(cases, extra=heir, parent=parent)
    found = problems(cases)
    assert any(message in problem for problem in found) and len(found) <= 2, found
