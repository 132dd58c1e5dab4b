import os

import pytest

from archive.loading import load, problems, write_tree
from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.registry import ecosystem_of
from failmap.proof.outline import outline, split_groups
from failmap.trees import folders as tree

KEYS = """\
tests: [tests/test_m.py::a]
path: [./tests/, .]
requires: [attrs==25.1.0]
focus: [m.py::f]
language: Python
command: make test
tools: [make, g++]
attempts: {b: Second., a: Third.}
variants: [{tests: [tests/test_m.py::b]}, {}]
"""


def test_a_project_is_read_byte_for_byte_and_without_litter(cases):
    data = b"\xff\r\n\0"
    attempts = {f"attempt{name}/m.py": name + "\n" for name in ("", "-a", "-b", "-0")}
    litter = dict.fromkeys(
        ["common/__pycache__/m.pyc", "repair/.DS_Store", "common/.pytest_cache/v", "repair/m.py~"], ""
    )
    write_tree(cases, extra=KEYS, files={"common/.data/x": data, **attempts, **litter})
    family = load(cases)["t/p"]
    common = {".data/x": data, "tests/test_m.py": b"def test_m(): ...\n"}
    assert family.environment == Environment("python", ("tests", "."), ("attrs==25.1.0",), "make test", ("make", "g++"))
    assert (family.common, family.focus) == (common, ("m.py::f",))
    assert (family.form, family.language, family.contract) == ("project", "python", "")
    assert list(family.implementations) == ["failure", "attempt", "attempt-b", "attempt-a", "attempt-0", "repair"]
    assert family.versions[-1].files == {"m.py": b"right = 1\n"}
    assert [len(variant.tests) for variant in family.variants] == [2, 1]


@pytest.mark.parametrize(
    ("extra", "files", "start"),
    [
        ("", {"repair/tests/test_m.py": ""}, "t/p/repair/tests/test_m.py: a version may not have tests"),
        ("", {"failure/pkg/conftest.py": ""}, "t/p/failure/pkg/conftest.py: a version may not have tests"),
        ("", {"repair/m.test.js": ""}, "t/p/repair/m.test.js: a version may not have tests"),
        ("tests: [spec.py::a]", {"repair/spec.py": ""}, "t/p/repair/spec.py: a version may not have tests"),
        ("", {"repair/m.py": None}, "t/p/repair: the folder is missing or empty"),
        ("", {"common/m.py/x": ""}, 't/p: "m.py" is both a file and a folder'),
        ("", {"common/M.py": ""}, 't/p: "m.py" and "M.py" are one file'),
        ("", {"oracle.py": ""}, "t/p/oracle.py: a project has no use"),
        ("path: [../up]", {}, 't/p/case.yaml:3: "../up" is not a plain path'),
        ("path: [src]", {}, 't/p/case.yaml:3: the tree has no folder "src"'),
        ("focus: [n.py::f]", {}, 't/p/case.yaml:3: the tree has no file "n.py"'),
        ("tools: [/bin/sh]", {}, 't/p/case.yaml:3: "/bin/sh" is not the bare name'),
        ("requires: [--pre]", {}, 't/p/case.yaml:3: "--pre" is not the name'),
        ("language: c", {}, 't/p/case.yaml:1: "command" is missing'),
        ("checks: []", {}, 't/p/case.yaml:3: a project takes no "checks"'),
        ("attempts: {x: note}", {}, 't/p/case.yaml:3: there is a note on "x", but attempt-x/ is missing'),
    ],
)
def test_one_mistake_in_a_project_is_one_problem(cases, extra, files, start):
    write_tree(cases, extra=extra, files=files)
    [problem] = problems(cases)
    assert problem.startswith(start)


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
def test_links_and_special_files_are_refused_unread(cases, tmp_path):
    folder = write_tree(cases)
    (folder / "common/file").symlink_to(folder / "case.yaml")
    (folder / "common/folder").symlink_to(tmp_path)
    (folder / "attempt").symlink_to(folder / "failure")
    os.mkfifo(folder / "repair/pipe")
    assert sorted(problem.partition(",")[0] for problem in problems(cases)) == [
        "t/p/attempt: this is a link",
        "t/p/common/file: this is a link",
        "t/p/common/folder: this is a link",
        "t/p/repair/pipe: this is a special file",
    ]


@pytest.mark.parametrize("limit", ["MAX_TREE_FILES", "MAX_TREE_BYTES", "MAX_TREE_FILE_BYTES"])
def test_a_tree_past_a_limit_is_refused(cases, monkeypatch, limit):
    write_tree(cases)
    monkeypatch.setattr(tree, limit, 1)
    assert "limit" in problems(cases)[0]
    with pytest.raises(ValueError, match="limit"):
        tree.check_tree({"a": 2, "b": 0})


@pytest.mark.parametrize(
    "path", ["", "/a", "a/../..", "a//b", "a/", "./a", "C:a", "a\\b", "a\nb", ".. /a", ".GIT/config", "x" * 256]
)
def test_a_path_may_not_leave_its_tree(path):
    with pytest.raises(ValueError):
        tree.check_path(path)


def test_requirements_are_registry_names_and_versions_only():
    good = {
        "python": ["a", "a.b-c[d]>=1,<2", 'a==1; python_version<"3.12"'],
        "javascript": ["a", "@s/a@^1.2.3", "a@>=1 <2"],
    }
    bad = {
        "python": [
            "-r x",
            "a @ https://example.org/a",
            "./a",
            "a.whl",
            "a.tar.gz[x]",
            "a --pre",
            "a===../x",
            "a\nb",
            "",
        ],
        "javascript": [
            "-g",
            "user/repo",
            "a@file:..",
            "a@npm:b",
            "a@git+https://example.org/a",
            "../a",
            "a.tgz",
            "a@..",
        ],
        "c": ["zlib"],
    }
    for language, texts in good.items():
        for text in texts:
            ecosystem_of(language).check_requirement(text)
    for language, texts in bad.items():
        for text in texts:
            with pytest.raises(ValueError):
                ecosystem_of(language).check_requirement(text)


def test_projects_share_a_group_when_they_share_a_repair(cases):
    write_tree(cases, "t/a", 1)
    write_tree(cases, "t/b", 2, files={"repair/m.py": "# The same.\nright = 1\n"})
    for n in (3, 4):  # the right code is in common/, and so their own repair folders are alike
        write_tree(
            cases, f"t/{n}", n, files={"repair/m.py": None, "repair/.gitkeep": "", "common/m.py": f"right = {n}"}
        )
    groups = split_groups(map(outline, load(cases).values()))
    assert groups == {"t/a": "t/a", "t/b": "t/a", "t/3": "t/3", "t/4": "t/4"}
