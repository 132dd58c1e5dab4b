"""Grading a file of samples."""

import itertools
import os
from collections.abc import Iterable

from failmap.forms.oracles.hidden import DEFAULT_DRAWS, DEFAULT_SEED
from failmap.grading.grader import Grader
from failmap.grading.report import write_report
from failmap.grading.results import open_results, refuse_overwriting
from failmap.grading.samples import read_samples
from failmap.grading.summary import Gradebook, GradeReport
from failmap.model.private import refuse_site
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.values import to_json


def grade(
    samples: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str],
    report: str | os.PathLike[str] | None = None,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    k: Iterable[int] = (),
    by: str | None = None,
    draws: int = DEFAULT_DRAWS,
    seed: int = DEFAULT_SEED,
    jobs: int | None = None,
    scheduler: str | None = None,
    unconfined: bool = False,
    progress: Progress = no_progress,
) -> GradeReport:
    """Grade a file of samples, and write a result for each, in order.

    Args:
        samples: The file of samples.
        out: Gets the results, as JSON Lines.
        report: Gets the summary, as a web page.
        cases: The archive's folder.
        cache: The folder of the private cache.
        k: The values for pass@k. Without any, the usual ones are given.
        by: A key of the samples, such as "model", whose values are scored apart and compared.
        draws: How many hidden checks each function-form family gets. With 0 there are none.
        seed: The same seed gives the same hidden checks.
        jobs: How many programs run at once. The default is one for each core.
        scheduler: The address of a Dask cluster to run them on.
        unconfined: Go on where the system cannot confine programs.
        progress: Is told how far the work has come.

    Returns:
        The summary. A sample that cannot be graded is among its `problems`, and raises nothing.

    Raises:
        FailmapError: If there are no samples or no archive, if answers cannot be confined, or if writing would destroy
            samples or put member content in a site. Earlier results then stay as they were.
    """
    ks = sorted(set(k))
    if ks and ks[0] < 1:
        raise FailmapError(Problem(f"there is no pass@{ks[0]}", "Give values of k from 1 up."))
    refuse_overwriting(out, {"the samples": samples})
    if report:
        refuse_overwriting(report, {"the samples": samples, "the results": out})
    lines = read_samples(samples)
    if not (first := next(lines, None)):
        raise FailmapError(Problem("the file has no samples", "Write one JSON object on each line.", str(samples)))
    book = Gradebook(str(samples), by)
    with (
        Grader(
            cases,
            cache=cache,
            draws=draws,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            unconfined=unconfined,
            progress=progress,
        ) as grader,
        open_results(out) as results,
    ):
        for graded in grader.grade_samples(itertools.chain([first], lines)):
            if graded.member_content and not book.member_content:
                for target in filter(None, (out, report)):
                    refuse_site(target, cases)
            book.enter(graded)
            results.write(to_json(graded.result()).encode() + b"\n")
        summary = book.report(grader, ks, draws, seed)
    if report:
        write_report(summary, report)
    return summary
