"""Loading a family of the project form, whose versions are trees of files."""

import re
from collections.abc import Iterator

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile
from failmap.archive.rules import requirement
from failmap.archive.versions import version_notes
from failmap.model.archive import Family, Files, Project, Variant, Version
from failmap.model.problems import Problem, did_you_mean
from failmap.trees.folders import check_tree

_TEST_FILE = re.compile(
    r"(.*/)?(conftest\.py|\.?pytest\.(ini|toml)|test_[^/]*\.py|[^/]*_test\.(py|go)|[^/]*\.(test|spec)\.[cm]?[jt]sx?)"
    r"|(tests?|__tests__|src/test)/.*"
)


def is_test_file(path: str) -> bool:
    """Whether a file of a tree is by its name a test, or configures tests. Such a file belongs in common/."""
    return bool(_TEST_FILE.fullmatch(path))


def read_project(
    folder: Folder, contents: dict[str, bytes], case: CaseFile, variants: tuple[Variant, ...], problems: list[Problem]
) -> tuple[Project, tuple[Version, ...]]:
    """What the versions share, and the versions. Mistakes are added to `problems`."""
    trees: dict[str, Files] = {}
    for key, data in contents.items():
        top, _, path = key.partition("/")
        if path and top != "..":
            trees.setdefault(top, {})[path] = data
    project = Project(
        common=trees.get("common", {}),
        path=tuple(dict.fromkeys(case.path or ())),
        requires=tuple(dict.fromkeys(case.requires or ())),
        focus=tuple(dict.fromkeys(case.focus or ())),
        command=case.command,
        tools=tuple(dict.fromkeys(case.tools or ())),
    )
    notes = version_notes(case, trees.keys() | folder.files.keys(), "/")
    versions = tuple(Version(name, note, files=trees.get(name, {})) for name, note in notes.items())
    named_tests = {test.partition("::")[0] for variant in variants for test in variant.tests if "::" in test}
    for version in versions:
        problems += _version_problems(folder, project, version, named_tests)
    for name in folder.files:
        if name.endswith(".py") and "/" not in name:
            hint = "In the project form each version is a folder, and there is no oracle."
            problems.append(Problem("a project has no use for this file", hint, folder.path_of(name)))
    _check_keys(case, project, {path for tree in trees.values() for path in tree})
    return project, versions


def _version_problems(folder: Folder, project: Project, version: Version, named_tests: set[str]) -> Iterator[Problem]:
    if not version.files:
        hint = "Put the version's own files in it. Git does not keep an empty folder."
        yield Problem("the folder is missing or empty", hint, folder.path_of(version.name))
    for path in version.files:
        if is_test_file(path) or path in named_tests:
            hint = "Move it to common/, so that every version faces the same tests."
            yield Problem("a version may not have tests of its own", hint, folder.path_of(f"{version.name}/{path}"))
    try:
        check_tree({path: len(data) for path, data in project.tree(version).items()})
    except ValueError as error:
        yield Problem(str(error), "Rename or remove files, here or in common/.", folder.path)


def _check_keys(case: CaseFile, project: Project, paths: set[str]) -> None:
    source, language = case.source, case.language or Family.language
    for package in project.requires:
        try:
            requirement(package, language)
        except ValueError as error:
            hint = "Write attrs==25.1.0 for Python, or lodash@4.17.21 for JavaScript: no option, URL or path."
            source.complain("requires", str(error), hint)
    if language not in ("python", "javascript") and not project.command:
        source.missing(
            "command", f"For {language}, give a shell line that writes JUnit XML to $FAILMAP_REPORT, or TAP."
        )
    for root in project.path:
        if root != "." and not any(path.startswith(f"{root}/") for path in paths):
            source.complain("path", f'the tree has no folder "{root}"', "Name it from the top of common/.")
    for file in (name.partition("::")[0] for name in project.focus):
        if file not in paths:
            hint = did_you_mean(file, paths, "Name it from the top of a version's folder.")
            source.complain("focus", f'the tree has no file "{file}"', hint)
