"""The function form: each version defines one function, and the checks are calls of it."""

from functools import partial

from failmap.formats.v1.program import RUN_CHECKS, checks_in, compose
from failmap.forms.protocol import Findings, Probe
from failmap.forms.restore import restored_family
from failmap.forms.results import read_observations
from failmap.forms.single_file import SingleFileForm
from failmap.forms.suspects import could_keep_state, reaches_outside
from failmap.forms.watch import exceptions, read_watch, require_own_doing, watch_job
from failmap.harness.v1 import same
from failmap.model.archive import Family, Variant, Version
from failmap.model.records import Case, Code, Observation, executed, sha256
from failmap.model.values import TIMEOUT, alike, identity, tag_of
from failmap.sandbox.jobs import Job, Outcome, cpu_limit, python_job
from failmap.sandbox.results import NoResult, Reason


class FunctionForm(SingleFileForm):
    def job(self, family: Family, version: Version, variant: Variant) -> Job:
        limit = cpu_limit(len(variant.checks), family.seconds)
        return python_job(_program(family, version, variant), f"{version.name}.py", limit, driver=RUN_CHECKS)

    def read(self, family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> Findings:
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

    def probe(self, family: Family, version: Version, observations: list[list[Observation]]) -> Probe | None:
        """Call it again, each time alone: on every check if the code is suspect, and else on those where it raised."""
        suspect = reaches_outside(version.text) or could_keep_state(version.text)
        calls = {
            identity(row["args"]): row["args"]
            for rows in observations
            for row in rows
            if row["actual"] != TIMEOUT and (suspect or (tag_of(row["actual"]) == "$raised" and not row["passed"]))
        }
        if not calls:
            return None
        job = watch_job(version.text, f"{version.name}.py", family.entry, list(calls.values()), family.seconds)
        return Probe([job], partial(_read_probe, family, version, observations, list(calls), job))

    def code(self, family: Family, version: Version, variant: Variant) -> Code:
        source = _program(family, version, variant)
        return {"source": source, "function": version.text, "sha256": sha256(source)}

    def restore(self, case: Case) -> Family:
        record, shown = case.record, executed(case.record)
        if not (found := checks_in(shown["failure"]["source"] or "")):
            raise NoResult("has no checks in its source")
        checks, seconds = found
        versions = [Version(name, text=code["function"] or "") for name, code in shown.items()]
        return restored_family(record, versions, Variant(record["variant"], record["id"], tuple(checks)), seconds)


def _program(family: Family, version: Version, variant: Variant) -> str:
    return compose(version.text, family.entry, variant.checks, family.tolerance, family.seconds)


def _blame_main_block(version: Version, error: NoResult) -> None:
    """If nothing in the file's own lines crashed, a `__main__` block may have spoilt the run before the checks."""
    own_lines = version.text.split("\n")
    block = next((n for n, line in enumerate(own_lines, 1) if line.startswith("if") and "__main__" in line), 0)
    if block and not any(line < len(own_lines) for line in error.lines):
        raise NoResult(str(error), Reason.MAIN_BLOCK, line=block)


def _read_probe(
    family: Family,
    version: Version,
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
                require_own_doing(alone)
            if not alike(alone.result, row["actual"], family.tolerance):
                passed = same(alone.result, row["expected"], family.tolerance)
                findings.alone.append(
                    {"version": version.name, "check": row["check"], "actual": alone.result, "passed": passed}
                )
            elif tag_of(alone.result) == "$raised" and not row["passed"]:
                findings.exceptions.extend(exceptions(alone, row["check"], f"{version.name}.py")[-1:])
    return found
