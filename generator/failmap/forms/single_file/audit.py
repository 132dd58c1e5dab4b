"""The steps of an audit that the function form and the standalone form share."""

from failmap.archive.folder import Folder
from failmap.forms.audit import FamilyAudit
from failmap.forms.mutants import Mutant
from failmap.forms.oracles.agreement import Agreement, compare
from failmap.forms.oracles.consult import authority, consult
from failmap.forms.oracles.hidden import Exploration, HiddenChecks
from failmap.forms.oracles.programs import defined_names
from failmap.forms.single_file.calls import first_misses, smallest_first
from failmap.forms.single_file.family import ProgramFamily
from failmap.harness.v1 import same
from failmap.model.values import identity
from failmap.sandbox.runs import Task

FEWER_DRAWS = 150  # in a quick audit, or beside the candidates for hidden checks, which include draws of their own


def audit_oracle(
    folder: Folder,
    family: ProgramFamily,
    exploration: Exploration,
    hidden: HiddenChecks,
    draws: int,
    result: FamilyAudit,
) -> Task[Agreement]:
    """Return the inputs on which the oracle confirms the repair, or none if they disagree anywhere."""
    if family.oracle is None:
        return Agreement()
    result.oracle = "disagrees"  # until it is shown to agree
    checks = family.distinct_checks()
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
            samples = agreement.drawn + agreement.widened + agreement.large
            result.compared = len({identity(sample.args) for sample in samples})
            return agreement
    return Agreement()


def report_mutants(
    family: ProgramFamily,
    mutants: list[Mutant],
    survivors: list[Mutant],
    hidden: HiddenChecks,
    agreement: Agreement,
    result: FamilyAudit,
) -> Task[None]:
    """Enter the survivors in the result, each with an input on which it is wrong, if one is known."""
    if not mutants:
        result.findings.append(f'there is nothing to mutate in a function "{family.entry}"')
    # A survivor's input goes on the page, so a hidden check's is the last resort, and is then kept off it.
    secret = {identity(check.args) for check in hidden.checks}
    samples = smallest_first(agreement.drawn + agreement.widened) if survivors else []
    samples.sort(key=lambda sample: identity(sample.args) in secret)
    misses = yield from first_misses(family, [mutant.text for mutant in survivors], samples)
    result.mutants = len(mutants)
    for mutant, sample in zip(survivors, misses, strict=True):
        result.survivors.append({"diff": mutant.diff, "args": sample.args} if sample else {"diff": mutant.diff})
    result.hidden_inputs = [sample.args for sample in misses if sample and identity(sample.args) in secret]
