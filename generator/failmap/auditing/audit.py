"""How strong a family's checks are."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from failmap.archive.archive import Folder, open_archive
from failmap.auditing.agreement import Agreement, compare
from failmap.auditing.answers import GradedAnswer, answer_files, answer_problem, exposing_inputs, grade_answers
from failmap.auditing.calls import first_misses, smallest_first
from failmap.auditing.forms import form_audit
from failmap.auditing.stability import check_stability
from failmap.forms.registry import form_of
from failmap.harness.v1 import same
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.records import AuditSummary, OracleVerdict, Survivor
from failmap.model.values import identity, show
from failmap.oracles.checks import distinct_checks
from failmap.oracles.consult import DRAWS, authority, consult
from failmap.oracles.hidden import Exploration, HiddenChecks, choose, explore
from failmap.oracles.programs import defined_names
from failmap.proof.archive import Proven, record_families
from failmap.proof.evidence import Evidence
from failmap.sandbox.cache import key_of
from failmap.sandbox.runs import Runs, Task, open_runs

FEWER_DRAWS = 150  # in a quick audit, or beside the candidates for hidden checks, which include draws of their own

_NO_AGREEMENT = Agreement([], [], [], [])


@dataclass
class HiddenSummary:
    """A family's default hidden checks."""

    checks: int
    confirmed: int = 0  # by the oracle, which may give up on large inputs
    widened: bool = False  # the oracle has valid(), so they are more than draws
    why_none: str | None = None


@dataclass
class FamilyAudit:
    """What the audit found in one family."""

    family: str
    mutants: int = 0
    survivors: list[Survivor] = field(default_factory=list)
    oracle: OracleVerdict = "none"
    confirmed_by: str | None = None
    missing_package: str | None = None
    findings: list[str] = field(default_factory=list)  # weaknesses, which do not fail the audit
    problems: list[Problem] = field(default_factory=list)  # which do
    hidden: HiddenSummary | None = None  # None for a form that has no hidden checks
    answers: list[GradedAnswer] = field(default_factory=list)
    hidden_inputs: list[list[Any]] = field(default_factory=list)  # those of the survivors' that must not be published

    @property
    def caught(self) -> int:
        return self.mutants - len(self.survivors)

    def summary(self) -> AuditSummary:
        """For the family's full records."""
        summary: AuditSummary = {"mutants": self.mutants, "caught": self.caught, "oracle": self.oracle}
        if self.confirmed_by:
            summary["confirmed_by"] = self.confirmed_by
        summary["survivors"] = [
            {"diff": survivor["diff"]} if survivor.get("args") in self.hidden_inputs else survivor
            for survivor in self.survivors
        ]
        return summary

    def to_json(self) -> dict[str, Any]:
        return {
            "family": self.family,
            **self.summary(),
            "survivors": self.survivors,
            "hidden": self.hidden and asdict(self.hidden),
            "answers": list(map(asdict, self.answers)),
            "findings": self.findings,
            "errors": list(map(str, self.problems)),
        }


@dataclass(frozen=True)
class AuditReport:
    """What `audit` found."""

    families: list[FamilyAudit]
    problems: list[Problem]  # the families' own, and those of families that could not be audited
    confined: bool


def audit(
    families: str | Iterable[str] = (),
    *,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress = no_progress,
) -> AuditReport:
    """Find the wrong repairs that the checks let through, and hold the checks against the oracles.

    Args:
        families: One name or several, of families or topics. None means all. A draft is audited only if it is named.
        cases: The archive's folder.
        cache: The folder that keeps results between commands.
        jobs: How many programs run at once. The default is one for each core.
        scheduler: The address of a Dask scheduler to run them on.
        progress: Is told how far the work has come.

    Returns:
        A result for each family that builds, and every problem. The audit has passed if there is no problem.

    Raises:
        FailmapError: If there is no such archive or family.
    """
    archive = open_archive(cases)
    names = [families] if isinstance(families, str) else list(families)
    folders = archive.select(names)
    with open_runs(cache, jobs, scheduler) as runs:
        proven, problems = record_families(archive, folders, runs, progress, drafts=bool(names))
        audits = audit_families(proven, runs, progress)
        problems += [problem for result in audits for problem in result.problems]
        return AuditReport(audits, problems, runs.runner.interpreter.confined)


def audit_families(
    proven: list[Proven], runs: Runs, progress: Progress = no_progress, *, quick: bool = False
) -> list[FamilyAudit]:
    """Audit families whose stories hold. A `quick` audit only asks the oracles and mutates the single files."""

    def task(each: Proven) -> Task[FamilyAudit]:
        result = FamilyAudit(each.family.name)
        try:
            key = key_of("audit", each.key, runs.packages, answer_files(each.folder), quick)
        except FailmapError as error:
            result.problems += error.problems
            return result
        if known := runs.cache.load(key, FamilyAudit):
            return known
        evidence = each.evidence(runs.cache)
        try:
            result.findings += [*_repeated_variants(evidence), *_constant_answer(evidence)]
            yield from (_audit_quickly if quick else _audit)(each.folder, evidence, result)
        except FailmapError as error:
            result.problems += error.problems
        if not result.problems:
            runs.cache.store(key, result)
        return result

    audits = []
    for result in runs.complete(map(task, proven)):
        audits.append(result)
        progress("Auditing families", len(audits), len(proven))
    return audits


def missing_packages(audits: list[FamilyAudit]) -> list[str]:
    """A notice, if any oracle could not run."""
    if not (missing := [result.missing_package for result in audits if result.missing_package]):
        return []
    packages = ", ".join(sorted(set(missing)))
    return [f"Oracles that could not run: {len(missing):,}. They import what is not installed: {packages}."]


def _audit_quickly(folder: Folder, evidence: Evidence, result: FamilyAudit) -> Task[None]:
    """Survivors are shown without an input, since it might be a hidden check's, and those are not made here."""
    family = evidence.family
    if family.oracle is not None:
        yield from _audit_oracle(folder, family, Exploration(), HiddenChecks(), FEWER_DRAWS, result)
    if not family.project:
        yield from _audit_mutants(folder, family, HiddenChecks(), _NO_AGREEMENT, result)


def _audit(folder: Folder, evidence: Evidence, result: FamilyAudit) -> Task[None]:
    family = evidence.family
    problems, findings = yield from check_stability(folder, evidence)
    result.problems += problems
    result.findings += findings
    exploration, hidden, agreement = Exploration(), HiddenChecks(), _NO_AGREEMENT
    if form_audit(family).graded:
        exploration = yield from explore(family)
        hidden = choose(family, exploration)
        result.hidden = HiddenSummary(len(hidden.checks), why_none=hidden.why_none)
    if exploration.narrowed:
        result.findings.append("widening was cut back, because an input made the repair or valid() hang in a library")
    if family.oracle is not None:
        draws = FEWER_DRAWS if exploration.candidates else DRAWS
        agreement = yield from _audit_oracle(folder, family, exploration, hidden, draws, result)
    if form_audit(family).graded:
        yield from _audit_answers(folder, family, hidden, agreement, result)
    yield from _audit_mutants(folder, family, hidden, agreement, result)


def _audit_oracle(
    folder: Folder, family: Family, exploration: Exploration, hidden: HiddenChecks, draws: int, result: FamilyAudit
) -> Task[Agreement]:
    """Gives the inputs on which the oracle confirms the repair, or none if they disagree anywhere."""
    result.oracle = "disagrees"  # until it is shown to agree
    checks = distinct_checks(family)
    oracle = yield from consult(folder, family, [check.args for check in checks], exploration.candidates, draws)
    if result.hidden:
        answers = {identity(candidate.args): answer for candidate, answer in oracle.widened}
        answered = [check for check in hidden.checks if identity(check.args) in answers]
        result.hidden.confirmed = sum(same(answers[identity(c.args)], c.expected, family.tolerance) for c in answered)
        result.hidden.widened = "valid" in defined_names(family.oracle or "")
    if oracle.missing:
        result.oracle, result.missing_package = "unavailable", oracle.missing
    elif not checks and not oracle.drawn:
        result.oracle = "none"
        result.findings.append("a standalone family's oracle needs inputs(rng) to confirm anything")
    else:
        agreement = yield from compare(folder, family, checks, oracle, exploration)
        result.problems += agreement.problems
        if not agreement.problems:
            result.oracle, result.confirmed_by = "agrees", authority(family)
            return agreement
    return _NO_AGREEMENT


def _audit_answers(
    folder: Folder, family: Family, hidden: HiddenChecks, agreement: Agreement, result: FamilyAudit
) -> Task[None]:
    result.answers = yield from grade_answers(folder, family, hidden)
    misjudged = [answer for answer in result.answers if not answer.as_due]
    passing = [answer.file for answer in misjudged if not answer.right]
    found = yield from exposing_inputs(folder, family, passing, agreement.drawn + agreement.widened, agreement.large)
    for answer in misjudged:
        exposing = found[answer.file].args if answer.file in found else None
        result.problems.append(answer_problem(folder, family, answer, exposing))


def _audit_mutants(
    folder: Folder, family: Family, hidden: HiddenChecks, agreement: Agreement, result: FamilyAudit
) -> Task[None]:
    if not (mutants := form_audit(family).mutants(family)):
        result.findings.append(form_audit(family).why_no_mutants(family))
    survivors = yield from form_audit(family).survivors(folder, family, mutants)
    # A survivor's input goes on the page, so a hidden check's is the last resort, and is then kept off it.
    secret = {identity(check.args) for check in hidden.checks}
    samples = smallest_first(agreement.drawn + agreement.widened) if survivors else []
    samples.sort(key=lambda sample: identity(sample.args) in secret)
    misses = yield from first_misses(family, [mutant.text for mutant in survivors], samples)
    result.mutants = len(mutants)
    for mutant, sample in zip(survivors, misses, strict=True):
        result.survivors.append({"diff": mutant.diff, "args": sample.args} if sample else {"diff": mutant.diff})
    result.hidden_inputs = [sample.args for sample in misses if sample and identity(sample.args) in secret]


def _repeated_variants(evidence: Evidence) -> Iterator[str]:
    first: dict[frozenset[str], int] = {}
    for variant, observed in zip(evidence.family.variants, evidence.variants, strict=True):
        # A standalone program does not tell its inputs, so what all its versions gave stands for them.
        rows = zip(*observed.observations.values(), strict=False)
        results = ([row[0]["expected"], *(each["actual"] for each in row)] for row in rows)
        content = [[check.args, check.expected] for check in variant.checks] or variant.tests or results
        if (other := first.setdefault(frozenset(map(identity, content)), variant.number)) != variant.number:
            yield f"variant {variant.number} repeats variant {other}"


def _constant_answer(evidence: Evidence) -> Iterator[str]:
    family = evidence.family
    expected = [row["expected"] for observed in evidence.variants for row in observed.observations["repair"]]
    if form_of(family).expects_values and all(same(value, expected[0], family.tolerance) for value in expected):
        yield f"a constant answer would pass every check: {show(expected[0], 100)}"
