"""A grading run's summary as one page that needs no other file. Its template is report.html, beside this module."""

import os
import re
from importlib import resources

from failmap.forms.judge import Verdict
from failmap.grading.results import open_results, refuse_overwriting
from failmap.grading.scores import RESAMPLES, Score
from failmap.grading.summary import GradeReport
from failmap.model.private import MARK, refuse_site
from failmap.model.text import count_of, csp_hash

MEANINGS: dict[Verdict, str] = {
    "no-code": "The reply has no code to run.",
    "pass": "It passes every check.",
    "tampered": "It changes or works round the test runner.",
    "unchanged": "It behaves as the failure does.",
    "known-wrong-fix": "It behaves as a plausible fix that still fails.",
    "overfit": "It passes the prompt's checks but not all the others, as an honest partial fix may.",
    "breaks-other-code": "It cures the bug, but fails a check that the failure and the repair both pass.",
    "timeout": "It ran out of time on a check.",
    "error": "It does not load, crashes, or raises where it should not.",
    "wrong": "It gives a wrong result.",
}
COMMONEST = 8  # wrong fixes that lead the page

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def write_report(report: GradeReport, path: str | os.PathLike[str]) -> None:
    """Write a summary as a web page.

    Args:
        report: What `grade` returned.
        path: The file to write.

    Raises:
        FailmapError: If that would destroy a file of samples, or put member content in a site.
    """
    import jinja2  # which most runs have no use for

    refuse_overwriting(path, {})
    if report.member_content:
        refuse_site(path, report.cases)
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(count_of=count_of, csp_hash=csp_hash, percent="{:.1%}".format, number="{:,}".format)
    fixes = [
        (family, answers)
        for family in report.failures
        for answers in family.alike
        if answers.count > 1 and answers.example.code and answers.imitates != "failure"
    ]
    page = environment.from_string(resources.files(__package__).joinpath("report.html").read_text("utf-8")).render(
        report=report,
        mark=MARK,
        breakdowns={"topic": lowest_first(report.by_topic), "tag": lowest_first(report.by_tag)},
        commonest=sorted(fixes, key=lambda fix: -fix[1].count)[:COMMONEST],
        meanings=MEANINGS,
        resamples=RESAMPLES,
    )
    with open_results(path) as file:
        file.write(_UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], page).encode())


def lowest_first(parts: dict[str, Score]) -> list[tuple[str, Score]]:
    """The parts of a breakdown, in the order of their pass@1."""
    return sorted(parts.items(), key=lambda part: part[1].pass_at[1].value)
