"""The standalone form behind the `Form` protocol."""

from collections.abc import Iterator
from dataclasses import replace

from failmap.archive.folder import Folder
from failmap.forms.audit import FamilyAudit
from failmap.forms.prompts import DatasetRow, PromptStyle
from failmap.forms.protocol import Findings, FindRepository, Probe
from failmap.forms.single_file.form import SingleFileForm, restored_program_fields
from failmap.forms.single_file.prompts import function_pairs
from failmap.forms.single_file.results import read_observations
from failmap.forms.single_file.shape import program_shape
from failmap.forms.single_file.watch import exceptions, read_watch, reject_environment_errors, watch_job
from failmap.forms.sources import FamilySource
from failmap.forms.standalone.family import StandaloneFamily, StandaloneProgram
from failmap.forms.standalone.loading import load_standalone
from failmap.model.archive import Variant
from failmap.model.records import Case, Code, Observation, executed, sha256
from failmap.sandbox.jobs import CPU_SECONDS, Job, Outcome, python_job
from failmap.sandbox.results import NoResult
from failmap.sandbox.runs import Task


class StandaloneForm(SingleFileForm[StandaloneFamily, StandaloneProgram, Variant]):
    family_type = StandaloneFamily

    def load(self, source: FamilySource) -> StandaloneFamily:
        return load_standalone(source)

    def shape(self, family: StandaloneFamily, version: StandaloneProgram) -> list[str]:
        return program_shape(version.text, family.entry, version.lines)

    def whole_variant(self, family: StandaloneFamily) -> Variant:
        return family.variants[0]

    def job(self, family: StandaloneFamily, version: StandaloneProgram, variant: Variant) -> Job:
        return python_job(version.source(variant.number), f"{version.name}.py")

    def read(
        self, family: StandaloneFamily, version: StandaloneProgram, variant: Variant, job: Job, outcome: Outcome
    ) -> Findings:
        return Findings(read_observations(outcome, job), exit_code=outcome.exit_code)

    def probe(
        self, family: StandaloneFamily, version: StandaloneProgram, observations: list[list[Observation]]
    ) -> Probe | None:
        """Run the whole program of each variant again."""
        name = f"{version.name}.py"
        sources = (version.source(variant.number) for variant in family.variants)
        jobs = [watch_job(source, name, None, [[]], CPU_SECONDS) for source in sources]

        def read(outcomes: list[Outcome]) -> list[Findings]:
            found = [Findings() for _ in jobs]
            for findings, job, outcome, rows in zip(found, jobs, outcomes, observations, strict=True):
                for watched in read_watch(outcome, job):
                    reject_environment_errors(watched)
                    if not all(row["passed"] for row in rows):
                        findings.exceptions.extend(exceptions(watched, None, name))
                    findings.observations.extend(_printed_under_watch(job, outcome, rows))
            return found

        return Probe(jobs, read)

    def code(self, family: StandaloneFamily, version: StandaloneProgram, variant: Variant) -> Code:
        source = version.source(variant.number)
        function = version.lines and "\n".join(source.split("\n")[slice(*version.lines)]) + "\n"
        return {"source": source, "function": function, "sha256": sha256(source)}

    def restore(self, case: Case, find_repository: FindRepository) -> StandaloneFamily:
        record = case.record
        return StandaloneFamily(
            versions=tuple(
                StandaloneProgram(name, text=code["source"] or "") for name, code in executed(record).items()
            ),
            variants=(Variant(record["variant"], record["id"]),),
            **restored_program_fields(record),
        )

    def rows(self, case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
        return function_pairs(case, style)

    def audit(self, folder: Folder, family: StandaloneFamily, result: FamilyAudit, quick: bool) -> Task[None]:
        from failmap.forms.standalone.audit import audit_standalone

        return audit_standalone(folder, family, result, quick)


def _printed_under_watch(job: Job, outcome: Outcome, first_run: list[Observation]) -> list[Observation]:
    """The program's own last line stands before the watch's. There are no observations if it cannot be read."""
    printed = outcome.output.rstrip().rpartition("\n")[0].rstrip().rpartition("\n")[2]
    exit_code = int(not all(row["passed"] for row in first_run))
    try:
        return read_observations(replace(outcome, output=printed, exit_code=exit_code), job)
    except NoResult:
        return []
