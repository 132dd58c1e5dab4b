"""`check` and `checkout`."""

import re
import shlex
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from failmap.cli.console import notify, progress, report_problems, say
from failmap.cli.options import FAMILIES_HELP, Commands, add_jobs, command, positive
from failmap.model.records import Observation
from failmap.model.text import count_of
from failmap.model.values import TIMEOUT, show, to_json

if TYPE_CHECKING:
    from failmap.proof.evidence import Evidence

_LINE_BREAK = re.compile(r"\n *")


def add_commands(commands: Commands) -> None:
    check = command(commands, "check", _check, "run families and print their checks, without publishing")
    check.add_argument("families", nargs="*", metavar="FAMILY", help=f"{FAMILIES_HELP} (default: all)")
    check.add_argument("--width", type=positive, default=28, metavar="N", help="characters to show of each value")
    check.add_argument("--json", action="store_true", help="print every observation and problem as JSON")
    add_jobs(check)
    checkout = command(commands, "checkout", _checkout, "write a version of a family into a folder, to work on it")
    checkout.add_argument("family", metavar="FAMILY_OR_ID", help="topic/family, the family's folder, or a case's ID")
    checkout.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    checkout.add_argument("--version", default="failure", help="failure (the default), attempt, attempt-NAME or repair")


def _check(options: Namespace) -> int:
    from failmap.proof.check import check
    from failmap.sandbox.runners import UNCONFINED

    report = check(options.families, cases=options.cases, cache=options.cache, jobs=options.jobs, progress=progress)
    notify([*([] if report.confined else [UNCONFINED]), *report.notices])
    if options.json:
        say(to_json(report.to_json(), indent=2))
        return report_problems(report.problems)
    for evidence in report.families:
        say("\n".join([*_matrix(evidence, options.width), *dict.fromkeys(_details(evidence))]) + "\n")
    if not report.problems:
        cases = sum(len(evidence.variants) for evidence in report.families)
        say(f"Execution proves {count_of(cases, 'case')} in {count_of(len(report.families), 'family', 'families')}.")
    return report_problems(report.problems)


def _checkout(options: Namespace) -> int:
    from failmap.curating.checkout import checkout

    result = checkout(options.family, options.folder, version=options.version, cases=options.cases, cache=options.cache)
    say(f"Wrote the {result.version} of {result.family}: {count_of(len(result.files), 'file')}. To run its checks:\n")
    for line in (f"cd {shlex.quote(str(result.folder))}", *result.commands):
        say(f"  {line}")
    return 0


def _matrix(evidence: "Evidence", width: int) -> Iterator[str]:
    """A row for each check. One that an earlier variant showed is left out."""
    from failmap.forms.registry import form_of

    family = evidence.family
    expects_values = form_of(family).expects_values
    heads = ["check", "input", "expected"] if expects_values else ["test", "", ""]
    rows: list[list[str] | str] = [[*heads, *family.implementations]]
    seen: set[tuple[str, ...]] = set()
    for variant, observed in zip(family.variants, evidence.variants, strict=True):
        own = []
        for index, row in enumerate(next(iter(observed.observations.values()), [])):
            given = show(row["args"], width + 2)[1:].removesuffix("]") if "args" in row else ""
            results = (observed.observations.get(name, [])[index : index + 1] for name in family.implementations)
            cells = [_result(found[0], width) if found else "no result" for found in results]
            own.append([row["check"], given, show(row["expected"], width) if expects_values else "", *cells])
        new = [cells for cells in own if tuple(cells) not in seen]
        seen.update(map(tuple, own))
        above = f" ({len(own) - len(new)} as above)" if len(new) < len(own) else ""
        rows += [f"{variant.id}, variant {variant.number}: {count_of(len(own), 'check')}{above}", *new]
    widths = [max(map(_width, column)) for column in zip(*(row for row in rows if isinstance(row, list)), strict=True)]
    yield f"{family.name}: {family.title}"
    for line in rows:
        if isinstance(line, str):
            yield f"  {line}"
        else:
            yield "    " + "  ".join(c + " " * (w - _width(c)) for c, w in zip(line, widths, strict=True) if w).rstrip()


def _result(row: Observation, width: int) -> str:
    if row["passed"]:
        return "ok"
    # A test's message is long, and follows the matrix.
    return "FAIL" if "message" in row and row["actual"] != TIMEOUT else f"FAIL {show(row['actual'], width)}"


def _details(evidence: "Evidence") -> Iterator[str]:
    """Each exception with its message and line, and each result that depends on earlier checks."""
    for observed in evidence.variants:
        for name, rows in observed.observations.items():
            raised = observed.exceptions.get(name, [])
            sides = {row["check"]: _sides(row) for row in rows}
            for error in raised:
                where = f'on "{error.check}"' if error.check else "in its checks"
                message = f"{error.kind}: {error.message}".removesuffix(": ").replace("\n", "\n      ")
                message += sides.get(error.check or "", "")
                yield f"  {name}, {where}:\n    {f'{error.file}:{error.line}: ' if error.file else ''}{message}"
            for row in rows:
                if row.get("message") and not any(error.check == row["check"] for error in raised):
                    yield f'  {name}, on "{row["check"]}":\n    {row["message"]}{sides[row["check"]]}'
        for varies in observed.recorded.get("varies", ()):
            yield f'  {varies["version"]}, on "{varies["check"]}":\n    fails with a message or values that vary'
        for alone in observed.recorded.get("alone", ()):
            result = "passes" if alone["passed"] else f"gives {show(alone['actual'], 200)}"
            yield f'  {alone["version"]}, on "{alone["check"]}":\n    depends on earlier checks; alone it {result}'


def _sides(row: Observation) -> str:
    """Lines for the two sides of a test's assertion, unless its message has them."""
    message, sides = row.get("message"), {"left:": row["actual"], "right:": row["expected"]}
    if not message or not all(isinstance(side, str) for side in sides.values()):
        return ""
    if all(side in message for side in sides.values()):
        return ""
    return "".join(f"\n      {name:6} {_LINE_BREAK.sub(' ', side)[:200]}" for name, side in sides.items())


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
