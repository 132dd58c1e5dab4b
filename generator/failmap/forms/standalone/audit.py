"""The audit of a standalone family: its oracle and its mutants."""

import ast
from dataclasses import replace
from functools import partial

from failmap.archive.folder import Folder
from failmap.forms.audit import FamilyAudit
from failmap.forms.mutants import MAX_MUTANTS, Mutant, allowance, mutants_of_statements, passing_every_variant
from failmap.forms.oracles.agreement import Agreement
from failmap.forms.oracles.consult import DRAWS
from failmap.forms.oracles.hidden import Exploration, HiddenChecks
from failmap.forms.single_file.audit import FEWER_DRAWS, audit_oracle, report_mutants
from failmap.forms.single_file.results import read_observations
from failmap.forms.standalone.family import StandaloneFamily
from failmap.forms.standalone.form import StandaloneForm
from failmap.model.archive import Variant
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.runs import Task
from failmap.trees.python_syntax import parse_python, reached


def audit_standalone(folder: Folder, family: StandaloneFamily, result: FamilyAudit, quick: bool) -> Task[None]:
    hidden = HiddenChecks()
    agreement = yield from audit_oracle(folder, family, Exploration(), hidden, FEWER_DRAWS if quick else DRAWS, result)
    mutants = mutants_of(family)
    survivors = yield from _surviving(family, mutants)
    yield from report_mutants(family, mutants, survivors, hidden, Agreement() if quick else agreement, result)


def mutants_of(family: StandaloneFamily) -> list[Mutant]:
    """A program's constants are left alone, since they hold its checks."""
    used = reached(parse_python(family.repair.text).body, family.entry)
    code = [node for node in used if not isinstance(node, ast.Assign | ast.AnnAssign)]
    return mutants_of_statements(family.repair.text, code, MAX_MUTANTS)


def _surviving(family: StandaloneFamily, mutants: list[Mutant]) -> Task[list[Mutant]]:
    repair, form = family.versions[-1], StandaloneForm()

    def job(mutant: Mutant, variant: Variant, baseline: Outcome) -> Job:
        line = repair.variant_line
        if line is not None and mutant.line <= line:  # the mutant may have dropped lines above it
            line += mutant.text.count("\n") - repair.text.count("\n")
        changed = replace(repair, text=mutant.text, variant_line=line)
        return replace(form.job(family, changed, variant), cpu_seconds=allowance(baseline))

    def passes(mutant: Mutant, variant: Variant, job: Job, outcome: Outcome) -> bool:
        return all(row["passed"] for row in read_observations(outcome, job))

    return passing_every_variant(mutants, family.variants, partial(form.job, family, repair), job, passes)
