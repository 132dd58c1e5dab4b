"""A family that points at commits, behind the `Form` protocol. It runs as any project does, but publishes far less."""

import json
import posixpath
import shlex
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlsplit

from failmap.archive.folder import Folder
from failmap.archive.rules import import_root, iso_date
from failmap.ecosystems.protocol import LOCK_FOLDER, Pins
from failmap.ecosystems.registry import ecosystem_of
from failmap.forms.project.family import ProjectVariant
from failmap.forms.project.focus import paths_only_added_to
from failmap.forms.project.form import ProjectForm, findings_of, read_reports
from failmap.forms.prompts import WITH_CHECKS, DatasetRow, PromptStyle, pair_rows
from failmap.forms.protocol import Exercise, Findings, FindRepository, Patches, Probe
from failmap.forms.repository.claims import claims
from failmap.forms.repository.family import RepositoryFamily, RepositoryVersion
from failmap.forms.repository.history import history_of, recorded_causes
from failmap.forms.repository.loading import load_repository_family
from failmap.forms.repository.restoring import LOCK, pinned_environment, restore, tests_commit, tests_diff
from failmap.forms.repository.story import STORY, Story, licence_files, story_in, tell
from failmap.forms.sources import FamilySource
from failmap.model.archive import Files
from failmap.model.decoding import text_of
from failmap.model.problems import Problem
from failmap.model.records import Case, Code, Excerpt, Executed, Observation, ProjectFields, executed
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult
from failmap.trees.diffs import file_hashes, sides_of, tree_diff, under
from failmap.trees.tree import Tree


class RepositoryForm(ProjectForm[RepositoryFamily, RepositoryVersion]):
    family_type = RepositoryFamily
    schema = 3

    def load(self, source: FamilySource) -> RepositoryFamily:
        return load_repository_family(source)

    def restore(self, case: Case, find_repository: FindRepository) -> RepositoryFamily:
        return restore(case, find_repository(case.record))

    def refusals(self, family: RepositoryFamily) -> Iterator[str]:
        yield from super().refusals(family)
        pins = family.environment.pins or Pins("")
        try:
            iso_date(pins.date)
            for folder in (pins.folder or ".", *pins.local):
                import_root(folder)
            family.ecosystem.check_pins(pins)
        except ValueError as error:
            yield f"its environment is refused: {error}"

    def path_of(self, folder: Folder, version_name: str) -> str:
        diff = f"{version_name}.diff"
        return folder.path_of(diff if diff in folder.files else "case.yaml")

    def problem(self, folder: Folder, version: RepositoryVersion, error: NoResult, subject: str) -> Problem:
        place = f" (at {error.file}:{error.lines[-1]})" if error.file and error.lines else ""
        return Problem(f"{subject} {error}{place}", error.hint, self.path_of(folder, version.name), 1)

    def read(
        self, family: RepositoryFamily, version: RepositoryVersion, variant: ProjectVariant, job: Job, outcome: Outcome
    ) -> Findings:
        """A failed test's observation has its line, parameters and expected side, which older schemas lack."""
        reports = read_reports(family, version.tree, variant.tests, job, outcome)
        findings, by_test = findings_of(reports, variant.tests), {report.test: report for report in reports}
        for row in findings.observations:
            if line := by_test[row["check"]].statement_line:
                row["line"] = line
            if parameters := by_test[row["check"]].parameters:
                row["parameters"] = dict(parameters)
            if side := by_test[row["check"]].expected_side:
                row["expected_side"] = side
        return findings

    def probe(
        self, family: RepositoryFamily, version: RepositoryVersion, observations: list[list[Observation]]
    ) -> Probe | None:
        """The failure's watched runs also confirm the claims of the history, which compare other code with it."""
        watched = super().probe(family, version, observations) or Probe(
            [], lambda _: [Findings() for _ in observations]
        )
        if version.role != "failure" or not family.history:
            return watched
        failure = list({row["check"]: row for rows in observations for row in rows}.values())
        claimed = claims(family, recorded_causes(family.history), failure)
        jobs = [claim.trial.job() for claim in claimed]

        def read(outcomes: list[Outcome]) -> list[Findings]:
            for claim, job, outcome in zip(claimed, jobs, outcomes, strict=False):
                if claim.trial.behaviour(job, outcome) != claim.behaviour:
                    hint = f"Remove `{claim.key}` from case.yaml, or find it again with `failmap import git --afresh`."
                    raise NoResult(f"has a history which says that {claim.text}, but they do not", hint=hint)
            return watched.read(outcomes[len(jobs) :])

        return Probe([*jobs, *watched.jobs], read)

    def shell_command(self, family: RepositoryFamily) -> str | None:
        pins = family.environment.pins
        return " && ".join(filter(None, (pins.setup if pins else None, family.environment.command))) or None

    def packages_to_install(self, family: RepositoryFamily) -> list[str]:
        """None by name: the repository declares its own, so whoever names it has chosen to trust them."""
        return []

    def working_copy(self, family: RepositoryFamily, version: RepositoryVersion) -> tuple[Tree, list[str]]:
        tree, commands = super().working_copy(family, version)
        return tree.with_files(under(_lock_files(family), LOCK_FOLDER)), commands

    def exercise(self, family: RepositoryFamily) -> Exercise | None:
        """A browser installs nothing, so the tree's own packages are imported from where they usually are."""
        if not family.editor:
            return None
        local = (family.environment.pins or Pins("")).local
        roots = [posixpath.join(folder, below) for folder in local for below in (".", "src")]
        tree, commands = self.working_copy(family, family.versions[0])
        return Exercise(tree, commands, (*family.environment.path, *roots), wants_editor=True)

    def code(self, family: RepositoryFamily, version: RepositoryVersion, variant: ProjectVariant) -> Code:
        code: Code = {"source": None, "function": None, "sha256": version.tree.listing_hash()}
        return code if version.role == "failure" else code | {"diff": version.own_diff()}

    def record_fields(self, family: RepositoryFamily, variant: ProjectVariant) -> ProjectFields:
        pins = family.environment.pins or Pins("")
        fields = super().record_fields(family, variant)
        fields["files"] = file_hashes(under(_lock_files(family), LOCK))
        commits = {version.name: version.commit for version in family.versions if version.commit}
        fields["source"] = {"repository": family.repository or "", "url": family.url, "commits": commits}
        if family.wide_patch:
            fields["source"]["wide_patch"] = True
        fields["environment"] = {
            "toolchain": pins.toolchain or None,
            "packages": family.ecosystem.packages(family.environment, family.versions[0].tree),
            "date": pins.date,
            "folder": pins.folder or None,
            "local": list(pins.local),
            "version": pins.version or None,
            "runner": pins.runner or None,
            "setup": pins.setup or None,
        }
        if family.history:
            fields["history"] = family.history
        return fields

    def bundle_files(self, family: RepositoryFamily, versions: dict[str, Executed]) -> Files:
        """The story, the lock, the licence, and a patch from the failure to each later version."""
        packed = family.published_story or tell(family, versions).packed()
        files = {STORY: packed} | under(_lock_files(family), LOCK) | licence_files(family.versions[0].tree)
        from_repair = json.loads(packed)["from_repair"]
        for version in (version for version in family.versions if version.name in versions):
            if version.role != "failure":
                files[f"{version.name}.diff"] = family.patch(version).encode()
            if version.commit and version.tree.changes and version.name not in from_repair:
                files[tests_diff(version.name)] = tree_diff(replace(version.tree, changes={}), version.tree).encode()
        return files

    def repaired_code(self, family: RepositoryFamily) -> tuple[list[Excerpt], list[Excerpt]]:
        """What other commits changed between the versions is no part of the repair."""
        repaired, others = super().repaired_code(family)
        before = (family.versions[-1].before or Tree()).read(family.repaired_paths())
        return repaired, [*others, *(Excerpt(text_of(content), path) for path, content in before)]

    def repair_commit(self, family: RepositoryFamily) -> str | None:
        return family.versions[-1].commit

    def published_code(self, case: Case) -> Iterator[Excerpt]:
        story = story_in(case)
        yield from (piece for pieces in (*story.code.values(), story.test_code()) for piece in pieces)
        for run in executed(case.record).values():
            yield from sides_of(run.get("diff", ""))
        for name, content in case.files.items():
            if name != STORY:
                yield from sides_of(text_of(content)) if name.endswith(".diff") else [Excerpt(text_of(content), name)]

    def exercise_code(self, family: RepositoryFamily) -> list[Excerpt]:
        tree = family.versions[0].tree if family.editor else Tree()
        return [Excerpt(text_of(content), path) for path, content in tree.read(sorted(tree))]

    def withholding(self, family: RepositoryFamily, pieces: list[Excerpt], commits: set[str]) -> RepositoryFamily:
        history = family.history
        if history and history["present_since"]["commit"] in commits:  # its subject could tell the held repair
            causes = replace(recorded_causes(history), introduced=None, present_since=None)
            history = history_of(family.versions, family.url, causes, history["tests_commit"])
        return replace(family, withheld=tuple(dict.fromkeys([*family.withheld, *pieces])), history=history)

    def commands(self, case: Case, version_name: str) -> list[str]:
        source, environment = case.record["source"], pinned_environment(case)
        base = version_name if version_name in source["commits"] else "failure"
        git = f"git -C {version_name}"
        address = f":-{shlex.quote(source['url'])}" if source["url"] else ":?give the path of a clone"
        lines = [f"git clone --quiet --no-checkout ${{REPOSITORY{address}}} {version_name}"]
        lines.append(f"{git} checkout --quiet {source['commits'][base]}")
        if paths := story_in(case).from_repair.get(base):
            lines.append(f"{git} restore --source {tests_commit(case.record)} -- {shlex.join(paths)}")
        diffs = [tests_diff(base), *([] if base == version_name else [f"{version_name}.diff"])]
        lines += [f"{git} apply ../{diff}" for diff in diffs if diff in case.files]
        if environment.pins and environment.pins.lock:
            lines.append(f"cp -r {LOCK} {version_name}/{LOCK_FOLDER}")
        install, run = ecosystem_of(environment.language).commands(environment, tuple(case.record.get("tests", ())))
        return [*lines, *(f"(cd {version_name} && {line})" for line in (*install, run))]

    def working_folder(self, case: Case, version_name: str) -> str:
        return version_name

    def excerpts(self, case: Case) -> dict[str, list[Excerpt]]:
        return story_in(case).code

    def check_source(self, case: Case, check: str) -> Excerpt | None:
        return story_in(case).tests.get(check)

    def check_constants(self, case: Case, check: str) -> list[Excerpt]:
        return story_in(case).constants.get(check, [])

    def patches(self, family: RepositoryFamily) -> Patches:
        before, failure, repair = family.starting_tree(), family.versions[0], family.versions[-1]
        return Patches(
            repository=urlsplit(family.url or "").path.strip("/").removesuffix(".git") or family.repository or "",
            base_commit=failure.commit or "",
            fix_commit=repair.commit or "",
            code=family.patch(repair),
            tests={path: tree_diff(before, failure.tree, [path]) for path in before.changed_paths(failure.tree)},
        )

    def rows(self, case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
        from failmap.forms.project.prompts import project_prompt, task_row
        from failmap.forms.project.relevant_code import ShownFile

        story, record = story_in(case), case.record

        def prompt(with_code: bool) -> str:
            """The story's only code is what the fixes change, so to show it is to say where they are."""
            pieces = _code_to_repair(case, story) if with_code and record["access"] != "held-repair" else []
            tests = story.tests.values() if style in WITH_CHECKS else ()
            files: dict[str, ShownFile] = {}
            for piece in sorted(dict.fromkeys([*pieces, *tests]), key=lambda piece: (piece.path, piece.first_line)):
                if piece.text:
                    files.setdefault(piece.path or "", ShownFile([], None, is_whole=False)).excerpts.append(piece)
            return project_prompt(record, files, style, has_code=bool(pieces))

        yield task_row(record, prompt(with_code=style == "located"), {}, style, story.tests.values())
        diffs = {name: text_of(case.files.get(f"{name}.diff")) for name in executed(record)}
        yield from pair_rows(prompt(with_code=True), diffs)  # a pair holds the repair, which makes no sense without it


def _code_to_repair(case: Case, story: Story) -> list[Excerpt]:
    """The failure's side of the story. In a file where the repair only adds definitions, the lines around those."""
    pieces = story.code["failure"]
    added_to = paths_only_added_to(pieces)
    old_sides = list(sides_of(text_of(case.files.get("repair.diff"))))[::2]  # old and new take turns
    return [*pieces, *(side for side in old_sides if side.path in added_to)]


def _lock_files(family: RepositoryFamily) -> Files:
    pins = family.environment.pins
    return {name: text.encode() for name, text in pins.lock.items()} if pins else {}
