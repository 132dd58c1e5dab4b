"""Turning a checkout of QuixBugs into families."""

import os
import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path

from failmap.archive.archive import Archive, open_archive
from failmap.archive.writing import archive_lock
from failmap.archive.yaml_writer import check_line, flow
from failmap.curating.folders import (
    SCHEMA_FILE,
    SCHEMA_LINE,
    add_family,
    add_file,
    is_taken,
    name_fault,
    namesake,
    schema,
    topic_folder,
)
from failmap.curating.ids import case_text, free_blocks
from failmap.importers.proving import prove_files
from failmap.importers.quixbugs.checkout import (
    BUGGY,
    HOME,
    Omission,
    QuixBugsProgram,
    program_names,
    read_licence,
    read_program,
)
from failmap.importers.quixbugs.limits import Vetted, vet
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.sandbox.runs import Runs, Task, open_runs

TOPIC = "quixbugs"

# The credit names the source file, and so tells a second import what is here, wherever it has been moved.
_CREDITED = re.compile(rf"QuixBugs.*?`{BUGGY}/(\w+)\.py`", re.DOTALL)


@dataclass
class ImportReport:
    imported: list[str] = field(default_factory=list)  # families
    kept: list[str] = field(default_factory=list)  # families that were here already, and are untouched
    omitted: list[Omission] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    confined: bool = True


def import_quixbugs(
    folder: str | os.PathLike[str],
    *,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    topic: str = TOPIC,
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> ImportReport:
    """Add a family for each QuixBugs program whose story execution proves. Nothing in the archive is changed.

    Args:
        folder: A checkout of QuixBugs.
        cases: The archive, which is started if there is none.
        cache: The private cache.
        topic: Where the families go.
        jobs: How many programs run at once; one for each core unless given.
        progress: Is told how many programs are done.

    Returns:
        The families that were added, those that were here already, and each program and check that was left out.

    Raises:
        FailmapError: If the folder is no checkout of QuixBugs, or the topic cannot be made.
    """
    checkout, report = Path(folder), ImportReport()
    names, licence = program_names(checkout), read_licence(checkout)
    if not os.path.lexists(cases):
        os.makedirs(cases, exist_ok=True)
    with archive_lock(Path(cases)):
        archive = open_archive(cases)
        place, blocks = topic_folder(archive, topic), free_blocks(archive, cache)
        present = {name: each.name for each in archive.folders for name in _CREDITED.findall(case_text(each))}
        for name in names:
            if name not in present and is_taken(namesake(place, name) or place / name):
                present[name] = f"{place.name}/{name}"
        report.kept = [present[name] for name in names if name in present]
        names = [name for name in names if name not in present]
        with open_runs(cache, jobs) as runs:
            results = runs.complete(_convert(checkout, name, licence, archive, place, runs) for name in names)
            for done, (name, (files, omitted)) in enumerate(zip(names, results, strict=True), 1):
                report.omitted += omitted
                if files:
                    if not report.imported:
                        report.notices += _start_topic(archive, place, licence)
                    files["case.yaml"] = f"{SCHEMA_LINE}id: {next(blocks)}\n{files['case.yaml']}"
                    add_family(place / name, files)
                    report.imported.append(f"{place.name}/{name}")
                progress("Importing programs", done, len(names))
            report.confined = runs.runner.interpreter.confined
    return report


def _start_topic(archive: Archive, place: Path, licence: str | None) -> list[str]:
    add_file(archive.path / SCHEMA_FILE, schema())
    if place.name == TOPIC:
        add_file(place / "topic.yaml", "title: QuixBugs\n")
    if licence is None:
        return ["The checkout has no LICENSE to copy. The families say MIT, under which QuixBugs is published."]
    add_file(place / "LICENSE.quixbugs", licence)
    return []


def _convert(
    checkout: Path, name: str, licence: str | None, archive: Archive, place: Path, runs: Runs
) -> Task[tuple[dict[str, str] | None, list[Omission]]]:
    """The family's files, still without an ID, and what is left out."""
    omitted: list[Omission] = []
    try:
        if fault := name_fault(name):
            raise FailmapError(Problem(f"its name {fault}"))
        program, omitted = read_program(checkout, name)
        vetted = yield from vet(program)
        omitted = sorted(omitted + vetted.omitted, key=lambda omission: (len(omission.check or ""), omission.check))
        if not vetted.checks:
            raise FailmapError(Problem("it has no check that can be used"))
        files = {"case.yaml": _case(program, vetted, licence), "failure.py": program.failure}
        files["repair.py"] = program.repair
        if licence is not None:
            files["LICENSE"] = licence
        contents = {path: text.encode() for path, text in files.items()}
        if problems := (yield from prove_files(contents, archive, place / name, runs)).problems:
            raise FailmapError(*problems)
        return files, omitted
    except FailmapError as error:
        problem = error.problems[0]
        # Only a place in the checkout means anything to the reader: the family was never written.
        source = problem.path and not problem.path.startswith(str(place / name))
        reason = str(Problem(problem.message, "", problem.path, problem.line)) if source else problem.message
        return None, [*omitted, Omission(name, re.sub(r" in variant 1 \(\S+\)|^in variant 1 \(\S+\) ", "", reason))]


def _case(program: QuixBugsProgram, vetted: Vetted, licence: str | None) -> str:
    holders = re.findall(r"^\s*(Copyright\b.*?)\.?\s*$", licence or "", re.MULTILINE)[:1]
    credit = ". ".join([f"From [QuixBugs]({HOME}), `{BUGGY}/{program.name}.py`", *holders]) + "."
    is_mit = licence is None or re.search(r"\bMIT\b|Permission is hereby granted, free of charge", licence)
    printable = all(line.isprintable() for line in program.contract.split("\n"))
    lines = [
        f"title: {flow(program.title)}",
        f"contract: |\n{textwrap.indent(program.contract, '  ')}"
        if printable
        else f"contract: {flow(program.contract)}",
        f"credit: {flow(credit)}",
        f"license: {'MIT' if is_mit else 'See the LICENSE of QuixBugs'}",
        f"entry: {flow(program.name)}",
        *([f"tolerance: {vetted.tolerance!r}"] if vetted.tolerance else []),
        *([f"seconds: {vetted.seconds:g}"] if vetted.seconds != Family.seconds else []),
        "checks:",
        *(f"  - {check_line(check)}" for check in vetted.checks),
    ]
    return "\n".join(lines) + "\n"
