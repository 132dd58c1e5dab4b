"""`audit` and `draw`."""

import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from failmap.cli.console import notify, progress, report_problems, say
from failmap.cli.options import FAMILIES_HELP, Commands, add_jobs, add_scheduler, command, positive
from failmap.model.problems import FailmapError, Problem
from failmap.model.text import count_of
from failmap.model.values import show_call, to_json

if TYPE_CHECKING:
    from failmap.forms.audit import FamilyAudit, GradedAnswer


_VERDICTS = {"agrees": "agreeing", "disagrees": "disagreeing", "unavailable": "unavailable"}


def add_commands(commands: Commands) -> None:
    audit = command(commands, "audit", _audit, "find the wrong repairs that the checks let through")
    audit.add_argument("families", nargs="*", metavar="FAMILY", help=f"{FAMILIES_HELP} (default: all)")
    audit.add_argument("--json", action="store_true", help="print the report as JSON")
    add_jobs(audit)
    add_scheduler(audit)
    draw = command(commands, "draw", _draw, "fill a family's variants with checks drawn from its oracle")
    draw.add_argument("families", nargs="+", metavar="FAMILY", help=FAMILIES_HELP)
    draw.add_argument("--checks", type=positive, default=8, metavar="N", help="the least for a variant (default: 8)")
    add_jobs(draw)


def _audit(options: Namespace) -> int:
    from failmap.auditing.audit import audit, missing_packages
    from failmap.sandbox.runners import UNCONFINED

    report = audit(
        options.families,
        cases=options.cases,
        cache=options.cache,
        jobs=options.jobs,
        scheduler=options.scheduler,
        progress=progress,
    )
    notify([*([] if report.confined else [UNCONFINED]), *missing_packages(report.families)])
    if options.json:
        say(to_json({"families": [result.to_json() for result in report.families]}, indent=2))
        return report_problems(report.problems)
    for result in report.families:
        say("\n".join(_family_lines(result)))
    say("\n".join(_totals(report.families)))
    return report_problems(report.problems)


def _family_lines(audit: "FamilyAudit") -> Iterator[str]:
    oracle = "no oracle" if audit.oracle == "none" else f"oracle {audit.oracle}"
    mutants = f"{audit.caught} of {count_of(audit.mutants, 'mutant')} caught" if audit.mutants else "no mutants"
    yield f"{audit.family}: {mutants}, {oracle}"
    if hidden := audit.hidden:
        origin = "drawn and widened" if hidden.widened else "drawn only, as the oracle has no valid()"
        origin = "varied from its tests" if hidden.from_tests else f"{origin}; the oracle confirms {hidden.confirmed}"
        made = f"{count_of(hidden.checks, 'hidden check')}, {origin}"
        yield f"  {made}" if hidden.checks else f"  no hidden checks. {hidden.why_none}"
    if audit.answers:
        yield f"  {_answer_counts(audit.answers)}"
    for answer in audit.answers:
        if not answer.as_due:
            yield f"  {answer.file} " + (f"fails: {answer.detail}" if answer.right else "passes")
    yield from (f"  {finding}" for finding in audit.findings)
    for survivor in audit.survivors:
        yield "  survivor" + (f", wrong on {show_call('', survivor['args'], 200)}:" if "args" in survivor else ":")
        yield textwrap.indent(survivor["diff"].rstrip("\n"), "    ")


def _answer_counts(answers: list["GradedAnswer"]) -> str:
    right, wrong = ([answer for answer in answers if answer.right is kind] for kind in (True, False))
    passed, failed = (sum(answer.as_due for answer in group) for group in (right, wrong))
    only_hidden = sum(answer.hidden for answer in wrong)
    return (
        f"answers: {passed:,} of {len(right):,} right ones pass, and {failed:,} of {len(wrong):,} wrong ones fail"
        + (f" ({only_hidden:,} on hidden checks alone)" if only_hidden else "")
    )


def _totals(audits: list["FamilyAudit"]) -> Iterator[str]:
    made, caught = sum(audit.mutants for audit in audits), sum(audit.caught for audit in audits)
    verdicts = Counter(audit.oracle for audit in audits if audit.oracle != "none")
    oracles = ", ".join(f"{n:,} {_VERDICTS[verdict]}" for verdict, n in sorted(verdicts.items())) or "none"
    if made:
        yield f"\nThe checks catch {caught:,} of {count_of(made, 'mutant')} ({caught / made:.1%}). Oracles: {oracles}."
    if len(audits) > 1 and (answers := [answer for audit in audits for answer in audit.answers]):
        yield f"{_answer_counts(answers).capitalize()}."
    if separable := sum("args" in survivor for audit in audits for survivor in audit.survivors):
        yield f"`failmap draw` can close {separable:,} of the holes."


def _draw(options: Namespace) -> int:
    from failmap.forms.function.draw import draw

    problems: list[Problem] = []
    for result in draw(
        options.families, cases=options.cases, cache=options.cache, checks=options.checks, jobs=options.jobs
    ):
        if isinstance(result, FailmapError):
            problems += result.problems
            continue
        notify(f"{result.family}: {notice}" for notice in result.notices)
        action = "Wrote" if result.changed else "Unchanged:"
        made = f"{count_of(result.drawn, 'check')} to fill variants, {result.separating} to catch wrong repairs"
        left = f" No drawn input separates {count_of(result.survivors, 'mutant')} from the repair."
        say(f"{action} {result.path}: {made}.{left if result.survivors else ''}")
    return report_problems(problems)
