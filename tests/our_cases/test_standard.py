"""The archive that this project publishes keeps its promises."""

import re
from collections import Counter

import pytest

from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.model.archive import KINDS_OF_FAULT
from failmap.proof.outline import contract_shape
from support import ROOT

ARCHIVE = open_archive(ROOT / "cases")


@pytest.fixture(scope="module")
def families():
    return [load_family(folder, ARCHIVE.settings) for folder in ARCHIVE.folders]


@pytest.fixture(scope="module")
def functions(families):
    return [family for family in families if family.form != "project"]


@pytest.fixture(scope="module")
def projects(families):
    return [family for family in families if family.form == "project"]


def lines_of_code(family):
    """Those of the failure that are not blank, without its tests."""
    tree = family.tree(family.versions[0])
    return sum(bool(line.strip()) for path in tree if not path.startswith("tests/") for line in tree[path].splitlines())


def test_it_is_as_large_and_varied_as_the_docs_say(families, functions, projects):
    access, languages = Counter(family.access for family in functions), Counter(family.language for family in projects)
    assert len(functions) >= 150 and len(ARCHIVE.topics) >= 30
    assert access["members"] == 5 and 7 <= len(functions) / access["held-repair"] <= 9
    assert languages >= Counter(python=70, javascript=20, c=10)
    assert sum(len(family.versions) > 3 for family in families) >= 50
    assert {tag for family in families for tag in family.tags} == KINDS_OF_FAULT.keys()
    assert all(
        f"| `{tag}` | {meaning} |" in (ROOT / "docs/format.md").read_text() for tag, meaning in KINDS_OF_FAULT.items()
    )
    for page in ("README.md", "docs/development.md"):
        assert f"{len(families)} families in {len(ARCHIVE.topics)} topics" in (ROOT / page).read_text()


def test_every_family_tells_its_whole_story(families):
    for family in families:
        prose = (family.contract, family.symptom, family.root_cause, family.why, family.scope)
        assert all(prose) and all(version.note for version in family.versions[1:]), family.name
        assert len(family.versions) >= 3 and family.keywords and 1 <= len(family.tags) <= 2, family.name


def test_every_function_has_an_oracle_answers_and_five_variants(functions):
    for family in functions:
        assert "def valid(" in family.oracle, family.name
        assert all(any((ARCHIVE.path / family.name / "answers" / kind).glob("*.py")) for kind in ("right", "wrong"))
        assert len(family.variants) == 5 and all(len(each.checks) >= 8 for each in family.variants), family.name


def test_every_project_is_a_program_of_some_size_that_needs_no_package(projects):
    assert [family.name for family in projects if not 40 <= lines_of_code(family) <= 300] == []
    assert [family.name for family in projects if family.environment.requires] == []


def test_no_sentence_is_repeated_and_a_shared_contract_shares_its_group(families):
    groups, sentences = {}, Counter()
    for family in families:
        assert groups.setdefault(contract_shape(family.contract), family.evaluation_group) == family.evaluation_group
        # A repair's note is inherited with the repair.
        notes = [version.note for version in family.versions[1 : -1 if family.extends else None]]
        for prose in (family.title, family.symptom, family.root_cause, *notes):
            sentences.update(re.split(r"(?<=\.)\s+(?=[A-Z])", prose))
    assert [sentence for sentence, count in sentences.items() if count > 1] == []
