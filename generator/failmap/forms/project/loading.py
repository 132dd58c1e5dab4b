"""Loading a family of the project form, whose versions are trees of files."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TypeVar

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile
from failmap.archive.variants import check_sources, nearest_entry
from failmap.ecosystems.protocol import Environment
from failmap.forms.project.bundle import COMMON
from failmap.forms.project.family import ProjectFamily, ProjectVariant, ProjectVersion
from failmap.forms.sources import FamilySource
from failmap.forms.versions import version_notes
from failmap.model.archive import Files, slug
from failmap.model.decoding import decode_leniently
from failmap.model.problems import Problem, did_you_mean
from failmap.proof.rules import unequal_tests
from failmap.trees.folders import check_tree

IMPORT_COMMENT = re.compile(r"^# Imported from commit ([0-9a-f]{40,64})\b.*\n?", re.MULTILINE)
"""How an imported family that holds its files says where it came from."""

P = TypeVar("P", bound=ProjectFamily)


def load_project(source: FamilySource) -> ProjectFamily:
    folder, case = source.folder, source.case
    for key in ("checks", "entry", "tolerance", "standalone"):
        source.refuse_key(key, f'a project takes no "{key}"', "Its tests are its checks. Remove the key.")
    trees: dict[str, Files] = {}
    for key, data in source.contents.items():
        top, _, path = key.partition("/")
        if path and top != "..":
            trees.setdefault(top, {})[path] = data
    notes = version_notes(case, trees.keys() | folder.files.keys(), "/")
    family = ProjectFamily(
        versions=tuple(ProjectVersion(name, note, trees.get(name, {})) for name, note in notes.items()),
        variants=tuple(project_variants(source)),
        environment=environment_of(source),
        focus=tuple(dict.fromkeys(case.focus or ())),
        common=trees.get(COMMON, {}),
        **source.fields,
    )
    source.problems.extend(_file_problems(folder, family))
    check_keys(case, family, {path for tree in trees.values() for path in tree})
    is_imported = bool(IMPORT_COMMENT.search(decode_leniently(source.contents["case.yaml"])))
    if is_imported and family.access == "held-repair":  # the importer took its focus from the repair
        subject = family.title if is_named_after(family, family.title) else ""
        return without_subject(replace(family, focus=()), subject)
    return family


def is_named_after(family: ProjectFamily, subject: str) -> bool:
    """Whether the family's folder has its name from a commit's subject, as the importer names one."""
    words = re.sub(r"-\d+$", "", family.name.partition("/")[2]).split("-")
    return bool(subject) and set(words) <= set(slug(subject).split("-"))


def without_subject(family: P, subject: str) -> P:
    """A held family whose title and name do not repeat the subject of the commit that repairs it."""
    case_id = family.variants[0].id if family.variants else ""
    name = f"{family.topic}/{case_id}" if is_named_after(family, subject) else family.name
    is_subject = bool(subject) and set(slug(family.title).split("-")) <= set(slug(subject).split("-"))
    return replace(
        family, name=name, title=f"A bug in {family.repository or family.topic}" if is_subject else family.title
    )


def environment_of(source: FamilySource) -> Environment:
    """What case.yaml says of the environment."""
    case = source.case
    return Environment(
        language=source.fields["language"],
        path=tuple(dict.fromkeys(case.path or ())),
        requires=tuple(dict.fromkeys(case.requires or ())),
        command=case.command,
        tools=tuple(dict.fromkeys(case.tools or ())),
    )


def project_variants(source: FamilySource) -> Iterator[ProjectVariant]:
    sources = check_sources(source.lineage)
    for variant in source.variants:
        own, _ = nearest_entry(sources, variant.number - 1)
        tests = dict.fromkeys([*(sources[-1].case.tests or ()), *((own and own.tests) or ())])
        yield ProjectVariant(variant.number, variant.id, tuple(tests))


def _file_problems(folder: Folder, family: ProjectFamily) -> Iterator[Problem]:
    unequal = unequal_tests(family.trees().values(), family.named_tests(), family.ecosystem)
    for version in family.versions:
        if not version.files:
            hint = "Put the version's own files in it. Git does not keep an empty folder."
            yield Problem("the folder is missing or empty", hint, folder.path_of(version.name))
        for path in version.files.keys() & unequal:
            hint = (
                "Move it to common/, or make its settings the same in each, so that every version faces the same tests."
            )
            yield Problem(
                "a version may not have tests or test settings of its own",
                hint,
                folder.path_of(f"{version.name}/{path}"),
            )
        try:
            check_tree({path: len(data) for path, data in family.tree(version).items()})
        except ValueError as error:
            yield Problem(str(error), "Rename or remove files, here or in common/.", folder.path)
    for name in folder.files:
        if name.endswith(".py") and "/" not in name:
            hint = "In the project form each version is a folder, and there is no oracle."
            yield Problem("a project has no use for this file", hint, folder.path_of(name))


def check_keys(case: CaseFile, family: ProjectFamily, paths: Collection[str]) -> None:
    """Note the mistakes in the keys of a project, given the paths of its files."""
    source, language = case.source, family.language
    for package in family.environment.requires:
        try:
            family.ecosystem.check_requirement(package)
        except ValueError as error:
            hint = "Write attrs==25.1.0 for Python, or lodash@4.17.21 for JavaScript: no option, URL or path."
            source.complain("requires", str(error), hint)
    if not family.environment.command and not family.ecosystem.has_runner(family.environment):
        source.missing(
            "command", f"For {language}, give a shell line that writes JUnit XML to $FAILMAP_REPORT, or TAP."
        )
    for root in family.environment.path:
        if root != "." and not any(path.startswith(f"{root}/") for path in paths):
            source.complain("path", f'the tree has no folder "{root}"', "Name it from the top of common/.")
    for file in (name.partition("::")[0] for name in family.focus):
        if file not in paths:
            hint = did_you_mean(file, paths, "Name it from the top of a version's folder.")
            source.complain("focus", f'the tree has no file "{file}"', hint)
