"""The function form behind the `Form` protocol."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from failmap.archive.folder import Folder
from failmap.formats.v1.program import RUN_CHECKS, checks_in, compose
from failmap.forms.audit import FamilyAudit
from failmap.forms.function.family import FunctionFamily, FunctionVariant
from failmap.forms.function.loading import load_function
from failmap.forms.judge import Judge
from failmap.forms.prompts import DatasetRow, PromptStyle
from failmap.forms.protocol import Findings, FindRepository, Probe
from failmap.forms.single_file.family import Program
from failmap.forms.single_file.form import SingleFileForm, restored_program_fields
from failmap.forms.single_file.prompts import function_rows
from failmap.forms.single_file.results import read_observations
from failmap.forms.single_file.shape import program_shape
from failmap.forms.single_file.watch import exceptions, read_watch, reject_environment_errors, watch_job
from failmap.forms.sources import FamilySource
from failmap.harness.v1 import same
from failmap.model.archive import Variant
from failmap.model.records import Case, Code, Observation, executed, sha256
from failmap.model.values import TIMEOUT, alike, identity, tag_of
from failmap.sandbox.jobs import Job, Outcome, cpu_limit, python_job
from failmap.sandbox.results import NoResult, Reason
from failmap.sandbox.runs import Task


class FunctionForm(SingleFileForm[FunctionFamily, Program, FunctionVariant]):
    family_type = FunctionFamily
    shows_inputs = True
    task_part = "repair"

    def load(self, source: FamilySource) -> FunctionFamily:
        return load_function(source)

    def shape(self, family: FunctionFamily, version: Program) -> list[str]:
        return program_shape(version.text, family.entry)

    def place_of_check(
        self, folder: Folder, family: FunctionFamily, variant: FunctionVariant, index: int | None
    ) -> tuple[str, int]:
        if index is None:
            return folder.path_of("case.yaml"), family.key_lines.get("checks", 1)
        return folder.path_of(variant.checks[index].file), variant.checks[index].line

    def whole_variant(self, family: FunctionFamily) -> FunctionVariant:
        return replace(family.variants[0], checks=tuple(family.distinct_checks()))

    def job(self, family: FunctionFamily, version: Program, variant: FunctionVariant) -> Job:
        limit = cpu_limit(len(variant.checks), family.seconds)
        return python_job(_program(family, version, variant), f"{version.name}.py", limit, driver=RUN_CHECKS)

    def read(
        self, family: FunctionFamily, version: Program, variant: FunctionVariant, job: Job, outcome: Outcome
    ) -> Findings:
        try:
            rows = read_observations(outcome, job)
        except NoResult as error:
            if error.reason is Reason.CRASHED or error.reason is Reason.NO_OUTPUT:
                _blame_main_block(version, error)
            raise
        due = [
            (check.name, check.expected, same(row["actual"], check.expected, family.tolerance))
            for check, row in zip(variant.checks, rows, strict=False)
        ]
        if len(rows) != len(variant.checks) or due != [(row["check"], row["expected"], row["passed"]) for row in rows]:
            raise NoResult("printed a result of its own in place of that of its checks")
        return Findings(
            [{**row, "args": check.args} for row, check in zip(rows, variant.checks, strict=True)],
            exit_code=outcome.exit_code,
        )

    def probe(self, family: FunctionFamily, version: Program, observations: list[list[Observation]]) -> Probe | None:
        """Make each call again, alone, unless it timed out."""
        calls = {
            identity(row["args"]): row["args"] for rows in observations for row in rows if row["actual"] != TIMEOUT
        }
        if not calls:
            return None
        job = watch_job(version.text, f"{version.name}.py", family.entry, list(calls.values()), family.seconds)
        return Probe([job], partial(_read_probe, family, version, observations, list(calls), job))

    def code(self, family: FunctionFamily, version: Program, variant: FunctionVariant) -> Code:
        source = _program(family, version, variant)
        return {"source": source, "function": version.text, "sha256": sha256(source)}

    def restore(self, case: Case, find_repository: FindRepository) -> FunctionFamily:
        record, shown = case.record, executed(case.record)
        if not (found := checks_in(shown["failure"]["source"] or "")):
            raise NoResult("has no checks in its source")
        if not all("args" in row for code in shown.values() for row in code["observations"]):
            raise NoResult("has observations that lack their arguments", hint="Ask its publisher to build it again.")
        checks, seconds = found
        return FunctionFamily(
            versions=tuple(Program(name, text=code["function"] or "") for name, code in shown.items()),
            variants=(FunctionVariant(record["variant"], record["id"], tuple(checks)),),
            seconds=seconds,
            **restored_program_fields(record),
        )

    def rows(self, case: Case, style: PromptStyle) -> Iterator[DatasetRow]:
        return function_rows(case, style)

    def judge(self, folder: Folder, family: FunctionFamily, draws: int, seed: int) -> Task[Judge | None]:
        from failmap.forms.function.judge import FunctionJudge
        from failmap.forms.oracles.hidden import hidden_checks

        return FunctionJudge(family, (yield from hidden_checks(folder, family, draws, seed)))

    def audit(self, folder: Folder, family: FunctionFamily, result: FamilyAudit, quick: bool) -> Task[None]:
        from failmap.forms.function.audit import audit_function

        return audit_function(folder, family, result, quick)

    def variants_to_repeat(self, family: FunctionFamily, observations: list[Observation]) -> list[Variant]:
        """One variant with all of the checks, less those on which the version hangs."""
        hanging = {identity(row["args"]) for row in observations if row["actual"] == TIMEOUT}
        checks = tuple(check for check in family.distinct_checks() if identity(check.args) not in hanging)
        return [replace(family.variants[0], checks=checks)] if checks else []


def _program(family: FunctionFamily, version: Program, variant: FunctionVariant) -> str:
    return compose(version.text, family.entry, variant.checks, family.tolerance, family.seconds)


def _blame_main_block(version: Program, error: NoResult) -> None:
    """If nothing in the file's own lines crashed, a `__main__` block may have spoilt the run before the checks."""
    own_lines = version.text.split("\n")
    block = next((n for n, line in enumerate(own_lines, 1) if line.startswith("if") and "__main__" in line), 0)
    if block and not any(line < len(own_lines) for line in error.lines):
        raise NoResult(str(error), Reason.MAIN_BLOCK, line=block)


def _read_probe(
    family: FunctionFamily,
    version: Program,
    observations: list[list[Observation]],
    calls: list[str],
    job: Job,
    outcomes: list[Outcome],
) -> list[Findings]:
    watched = dict(zip(calls, read_watch(outcomes[0], job), strict=False))
    found = [Findings() for _ in observations]
    for findings, rows in zip(found, observations, strict=True):
        for row in rows:
            if not (alone := watched.get(identity(row["args"]))) or alone.result == TIMEOUT:
                continue
            if row["expected"] != {"$raised": "ModuleNotFoundError"}:
                reject_environment_errors(alone)
            passed = same(alone.result, row["expected"], family.tolerance)
            findings.observations.append({**row, "actual": alone.result, "passed": passed})
            if not alike(alone.result, row["actual"], family.tolerance):
                findings.alone.append(
                    {"version": version.name, "check": row["check"], "actual": alone.result, "passed": passed}
                )
            elif tag_of(alone.result) == "$raised" and not row["passed"]:
                findings.exceptions.extend(exceptions(alone, row["check"], f"{version.name}.py")[-1:])
    return found
