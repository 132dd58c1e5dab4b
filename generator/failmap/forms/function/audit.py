"""The audit of a function-form family: its oracle, its hidden checks, its answers and its mutants."""

from failmap.archive.folder import Folder
from failmap.formats.v1.program import literal
from failmap.forms.audit import FamilyAudit, HiddenSummary
from failmap.forms.function.answers import answer_problem, exposing_inputs, grade_answers, let_through_warning
from failmap.forms.function.family import FunctionFamily
from failmap.forms.mutants import MAX_MUTANTS, Mutant, allowance, mutants_of_statements
from failmap.forms.oracles.agreement import Agreement
from failmap.forms.oracles.consult import DRAWS
from failmap.forms.oracles.hidden import Exploration, HiddenChecks, choose, explore
from failmap.forms.single_file.audit import FEWER_DRAWS, audit_oracle, report_mutants
from failmap.forms.single_file.drivers import FIRST_MISS, NO_MISS, seeking_miss
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import Job, cpu_limit, python_job
from failmap.sandbox.runs import Task
from failmap.trees.python_syntax import parse_python, reached


def audit_function(folder: Folder, family: FunctionFamily, result: FamilyAudit, quick: bool) -> Task[None]:
    """A quick audit makes no hidden checks. So it shows survivors without an input, which might be one of those."""
    exploration, hidden = Exploration(), HiddenChecks()
    if not quick:
        exploration = yield from explore(family)
        hidden = choose(family, exploration)
        result.hidden = HiddenSummary(len(hidden.checks), why_none=hidden.why_none)
    if exploration.narrowed:
        result.findings.append("widening was cut back, because an input made the repair or valid() hang in a library")
    draws = FEWER_DRAWS if quick or exploration.candidates else DRAWS
    agreement = yield from audit_oracle(folder, family, exploration, hidden, draws, result)
    if not quick:
        yield from _audit_answers(folder, family, hidden, agreement, result)
    mutants = mutants_of(family)
    survivors = yield from surviving(folder, family, mutants)
    yield from report_mutants(family, mutants, survivors, hidden, Agreement() if quick else agreement, result)


def mutants_of(family: FunctionFamily) -> list[Mutant]:
    text = family.repair.text
    return mutants_of_statements(text, reached(parse_python(text).body, family.entry), MAX_MUTANTS)


def surviving(folder: Folder, family: FunctionFamily, mutants: list[Mutant]) -> Task[list[Mutant]]:
    """The mutants that pass every check. One program makes them all, and stops at the first that fails."""
    checks = family.distinct_checks()
    rows = literal([check.args, check.expected] for check in checks)

    def job(text: str, cpu_seconds: float) -> Job:
        source = seeking_miss(text, family.entry, rows, family.tolerance, family.seconds)
        return python_job(source, "repair.py", cpu_seconds, driver=FIRST_MISS)

    [baseline] = yield [job(family.repair.text, cpu_limit(len(checks), family.seconds))]
    if baseline.output != NO_MISS:
        message = "the repair is unstable: it passes each variant's checks, but not all of them in one process"
        hint = "Keep no state between calls, and use no clock or randomness."
        raise FailmapError(Problem(message, hint, folder.path_of("repair.py"), 1))
    outcomes = yield [job(mutant.text, allowance(baseline)) for mutant in mutants]
    return [mutant for mutant, outcome in zip(mutants, outcomes, strict=True) if outcome.output == NO_MISS]


def _audit_answers(
    folder: Folder, family: FunctionFamily, hidden: HiddenChecks, agreement: Agreement, result: FamilyAudit
) -> Task[None]:
    result.answers = yield from grade_answers(folder, family, hidden)
    let_through = [each.file for each in result.answers if not each.right and (each.hidden or not each.as_due)]
    samples = agreement.drawn + agreement.widened
    found = yield from exposing_inputs(folder, family, let_through, samples, agreement.large)
    for answer in result.answers:
        exposing = found.get(answer.file)
        if not answer.as_due:
            result.problems.append(answer_problem(folder, family, answer, exposing.args if exposing else None))
        elif answer.file in let_through:
            result.findings.append(let_through_warning(answer.file, exposing))
