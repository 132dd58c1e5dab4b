"""However a file was saved, it gives the same family."""

import codecs
import random

import pytest

from failmap.archive.archive import open_archive
from failmap.archive.yaml_writer import check_line
from failmap.forms.loading import load_family
from failmap.harness.v1 import plain
from failmap.model.archive import Check
from failmap.model.problems import FailmapError
from failmap.model.values import identity
from random_values import random_value
from support import CASE, write_family, write_files, write_standalone

HEAD = "id: 1\ntitle: t\ncontract: c\n"
SAVINGS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
}


def load(cases):
    archive = open_archive(cases)
    assert archive.problems == ()
    return [load_family(folder, archive.settings) for folder in archive.folders]


@pytest.mark.parametrize("saving", SAVINGS)
def test_encodings_and_line_ends_change_nothing(cases, saving):
    write_family(cases, extra="why: |\n  Страницы\n  ページ\n")
    write_standalone(cases)
    write_files(cases, {"archive.yaml": "license: CC0 ©\n", "paging/topic.yaml": "title: É\nscope: ü\n"})
    clean = load(cases)
    for path in cases.rglob("*.*"):
        path.write_bytes(SAVINGS[saving](path.read_text("utf-8")))
    assert load(cases) == clean


def test_strays_and_the_short_ending_change_nothing(cases):
    folder = write_family(cases, "with space/größe")
    [clean] = load(cases)
    (folder / "case.yaml").rename(folder / "case.yml")
    write_files(folder, dict.fromkeys([".DS_Store", "._case.yml", "repair.py~", "case.yml.bak", "#repair.py#"], b"\0"))
    strays = ["__MACOSX/a/case.yaml", ".git/a/case.yaml", "with space/gone/__pycache__/x.pyc", "README.md", "a/notes"]
    write_files(cases, dict.fromkeys(strays, b"\0"))
    [messy] = load(cases)
    assert vars(messy) == vars(clean) | {"case_file": "case.yml"}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_declared_encoding_becomes_utf8(cases, end):
    text = "# café\n# -*- coding: latin-1 -*-\ndef solve(a, b):\n\treturn 'é'\n"
    write_family(cases, files={"repair.py": text.replace("\n", end).encode("latin-1")})
    assert load(cases)[0].implementations["repair"].text == text.replace("latin-1", "utf-8")


def test_a_question_mark_is_text_unless_it_marks_a_key(cases):
    check = '{name: any items?, args: [?page=2, a ? b, {?q: 1}, {? a : 1}, "\\ue000?"], expect: why?}'
    write_family(cases, files={"case.yaml": f"{HEAD}? checks\n: [{check}]\n"})
    args = ["?page=2", "a ? b", {"?q": 1}, {"a": 1}, "\ue000?"]
    assert load(cases)[0].variants[0].checks == (Check("any items?", args, "why?"),)


def test_scalars_follow_yaml_1_2_and_prose_is_as_typed(cases):
    args = "[no, 12:30, 2026-01-01, 010, 0o10, 0xff, 1e3, 1_000, ~, 'true', !!str 1, .nan, {1: a}, {$ref: 1}]"
    text = f"id: 1\ntitle: 1.10\ncontract: null\nchecks: [{{name: 007, args: {args}, expect: {{$set: [2, 1]}}}}]\n"
    write_family(cases, files={"case.yaml": text})
    [family] = load(cases)
    [check] = family.variants[0].checks
    assert (family.title, family.contract, check.name, check.expected) == ("1.10", "null", "007", {"$set": [1, 2]})
    assert identity(check.args) == identity(
        ["no", "12:30", "2026-01-01", 10, 8, 255, 1000.0, "1_000", None, "true", "1", {"$float": "nan"}]
        + [{"$dict": [[1, "a"]]}, {"$dict": [["$ref", 1]]}]
    )


def test_a_variant_keeps_its_own_id(cases):
    write_family(cases, extra="    id: 107\n  - {}\n")
    assert [variant.id for variant in load(cases)[0].variants] == ["FA-101", "FA-107", "FA-103"]


def test_written_checks_load_back_the_same(cases):
    rng = random.Random(3)
    checks = [Check(f"c{n}", [plain(random_value(rng))], plain(random_value(rng))) for n in range(200)]
    write_family(cases, files={"case.yaml": HEAD + "checks:\n" + "".join(f"- {check_line(c)}\n" for c in checks)})
    loaded = load(cases)[0].variants[0].checks
    assert [identity([c.args, c.expected]) for c in loaded] == [identity([c.args, c.expected]) for c in checks]


def test_a_mangled_file_loads_or_is_explained(cases):
    rng, refused = random.Random(4), 0
    for _ in range(400):
        text = list(CASE.format(id=1))
        for _ in range(3):
            text[rng.randrange(len(text))] = rng.choice([*"[]{}:,-&*!|>'\"\n\t\0#?%", "", "$set", "\\U99999999"])
        write_family(cases, files={"case.yaml": "".join(text)})
        try:
            load(cases)
        except FailmapError as error:
            refused += 1
            assert all(problem.path.endswith("case.yaml") or problem.path.endswith(".py") for problem in error.problems)
            assert all(problem.hint for problem in error.problems)
    assert 100 < refused < 400
