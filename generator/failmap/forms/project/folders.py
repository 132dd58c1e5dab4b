"""A project that holds its own files, in `common/` and a folder for each version. Its bundle has them all."""

from collections import Counter
from collections.abc import Iterator

from failmap.archive.folder import Folder
from failmap.ecosystems.registry import ecosystem_of
from failmap.ecosystems.sources import find_test
from failmap.formats.v2.bundle import WHOLE_TREES
from failmap.forms.project.bundle import COMMON, trees_of
from failmap.forms.project.family import ProjectFamily, ProjectVariant, ProjectVersion
from failmap.forms.project.focus import changed_places, excerpt, named_places
from failmap.forms.project.form import ProjectForm, recorded_environment
from failmap.forms.project.loading import load_project
from failmap.forms.prompts import DatasetRow, PromptStyle
from failmap.forms.protocol import FindRepository
from failmap.forms.restore import restored_fields
from failmap.forms.sources import FamilySource
from failmap.model.archive import Files
from failmap.model.decoding import text_of
from failmap.model.problems import Problem
from failmap.model.records import Case, Code, Excerpt, Executed, executed
from failmap.sandbox.results import NoResult
from failmap.trees.diffs import file_hashes, tree_diff, tree_hash, under, within
from failmap.trees.folders import check_tree


class FolderForm(ProjectForm[ProjectFamily, ProjectVersion]):
    family_type = ProjectFamily
    schema = 2

    def load(self, source: FamilySource) -> ProjectFamily:
        return load_project(source)

    def refusals(self, family: ProjectFamily) -> Iterator[str]:
        yield from super().refusals(family)
        for name, tree in family.trees().items():
            try:
                check_tree({path: len(content) for path, content in tree.items()})
            except ValueError as error:
                yield f"the {name}'s files are refused: {error}"

    def path_of(self, folder: Folder, version_name: str) -> str:
        return folder.path_of(version_name)

    def problem(self, folder: Folder, version: ProjectVersion, error: NoResult, subject: str) -> Problem:
        if not error.file:
            return error.problem(subject, folder.path_of(version.name))
        owner = version.name if error.file in version.files else COMMON
        return error.problem(subject, f"{folder.path_of(owner)}/{error.file}")

    def code(self, family: ProjectFamily, version: ProjectVersion, variant: ProjectVariant) -> Code:
        tree, failure = family.tree(version), family.tree(family.versions[0])
        return {
            "source": None,
            "function": None,
            "sha256": tree_hash(tree),
            "files": file_hashes(version.files),
            "diff": tree_diff(failure, tree),
        }

    def bundle_files(self, family: ProjectFamily, versions: dict[str, Executed]) -> Files:
        """The family's folders as they are, and each version as a whole tree that is ready to run."""
        files = under(family.common, COMMON)
        for version in (version for version in family.versions if version.name in versions):
            files |= under(version.files, version.name) | under(family.tree(version), f"{WHOLE_TREES}/{version.name}")
        return files

    def published_code(self, case: Case) -> Iterator[Excerpt]:
        for path, content in case.files.items():
            if not path.startswith(f"{WHOLE_TREES}/"):  # which only repeats the others
                yield Excerpt(text_of(content), path.partition("/")[2] or path)

    def commands(self, case: Case, version_name: str) -> list[str]:
        environment = recorded_environment(case.record)
        install, run = ecosystem_of(environment.language).commands(environment, tuple(case.record.get("tests", ())))
        return [f"(cd {WHOLE_TREES}/{version_name} && {line})" for line in (*install, run)]

    def working_folder(self, case: Case, version_name: str) -> str:
        return f"{WHOLE_TREES}/{version_name}"

    def excerpts(self, case: Case) -> dict[str, list[Excerpt]]:
        """The `focus`, then what most of the fixes change, starting with a place that the last fix changes.

        A held repair is not in the case, and points at nothing.
        """
        trees, record = trees_of(case), case.record
        failure, *fixes = trees.values()
        failing = [row for row in executed(record)["failure"]["observations"] if not row["passed"]]
        tests = (f"{row['check']} {row.get('statement')}" for row in failing)
        hints = " ".join([record["title"], record["root_cause"] or "", *tests])
        by_fix = [changed_places(failure, fix, hints) for fix in reversed(fixes)]
        changed = [place for place, _ in Counter(place for own in by_fix for place in own).most_common()]
        lead = [place for place in changed if place in by_fix[0]][:1]
        places = named_places(record.get("focus", ()), failure) + lead + changed
        others = list(trees.values())
        return {name: [excerpt(place, tree, others) for place in dict.fromkeys(places)] for name, tree in trees.items()}

    def check_source(self, case: Case, check: str) -> Excerpt | None:
        return find_test(trees_of(case)["failure"], check)

    def restore(self, case: Case, find_repository: FindRepository) -> ProjectFamily:
        record = case.record
        if not case.files:
            raise NoResult("is a project, whose files are in its bundle", hint=f"Give {record['id']}.zip instead.")
        return ProjectFamily(
            versions=tuple(ProjectVersion(name, files=within(case.files, name)) for name in executed(record)),
            variants=(ProjectVariant(record["variant"], record["id"], tuple(record.get("tests", ()))),),
            environment=recorded_environment(record),
            focus=tuple(record.get("focus", ())),
            common=within(case.files, COMMON),
            seconds=record.get("seconds", ProjectFamily.seconds),
            **restored_fields(record),
        )

    def rows(self, case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
        from failmap.forms.project.prompts import project_rows

        return project_rows(case, style)
