"""Whether our archive's projects give the same evidence run after run, on a machine with too much to do."""

import os

from benchmarks.measure import CASES, Bench, row
from failmap.archive.archive import open_archive
from failmap.forms.loading import load_family
from failmap.forms.registry import form_of
from failmap.model.archive import Family, Version
from failmap.model.values import identity
from failmap.sandbox.jobs import Runner
from failmap.sandbox.pool import cores
from failmap.sandbox.results import NoResult
from failmap.sandbox.runners import open_runner

RUNS, JOBS_PER_CORE = 20, 5


def repeats(bench: Bench) -> None:
    """FAILMAP_BENCH_FAMILIES may name some topics or families, with spaces between them."""
    archive = open_archive(CASES)
    folders = archive.select(os.environ.get("FAILMAP_BENCH_FAMILIES", "").split())
    projects = [family for folder in folders if (family := load_family(folder, archive.settings)).form == "project"]
    with open_runner(JOBS_PER_CORE * cores()) as runner:
        unsteady = [
            f"{family.name} ({version.name})"
            for family in projects
            for version in family.versions
            if not _is_steady(runner, family, version)
        ]
    runs = RUNS * sum(len(family.versions) for family in projects)
    figures = f"**{len(unsteady)}**, in {runs:,} runs of {len(projects)} families {' '.join(unsteady)}"
    row(f"versions whose evidence changed in {RUNS} runs under load", figures.strip())


def _is_steady(runner: Runner, family: Family, version: Version) -> bool:
    form, variant = form_of(family), family.variants[0]
    job = form.job(family, version, variant)
    outcomes = list(runner.run([job] * RUNS))
    try:
        return len({identity(form.read(family, version, variant, job, each).observations) for each in outcomes}) == 1
    except NoResult:
        return False
