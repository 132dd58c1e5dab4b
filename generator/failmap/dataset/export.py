"""The dataset on its own, in a folder."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args

from failmap.archive.archive import Archive, open_archive
from failmap.archive.rules import valid_splits
from failmap.catalog.assembling import catalog
from failmap.catalog.views import Site
from failmap.dataset.files import Dataset
from failmap.dataset.splits import Splits
from failmap.dataset.summary import DatasetSummary
from failmap.dataset.swebench import swebench_rows
from failmap.formats.sites.files import Unreadable
from failmap.formats.sites.placements import Placement, read_placements
from failmap.formats.sites.reader import PublishedSite
from failmap.forms.prompts import PromptStyle
from failmap.model.private import MARK, is_site_root, refuse_site
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.text import name_some
from failmap.output.private import refuse_overlap
from failmap.output.unit import file_unit
from failmap.output.writer import SiteWriter
from failmap.proof.archive import EvidenceLost, Proven
from failmap.proof.guarding import record_archive
from failmap.sandbox.cache import code_version
from failmap.sandbox.runners import UNCONFINED
from failmap.sandbox.runs import Runs, open_runs

Format = Literal["failmap", "swebench"]

_DATE = re.compile(r"\d{4}-\d\d-\d\d([T ][\d:.+Z-]+)?")


@dataclass(frozen=True)
class ExportResult:
    """What `export` wrote, and what its user should know of it."""

    out: Path
    summary: DatasetSummary
    notices: list[str]
    swebench_rows: dict[str, int] = field(default_factory=dict)  # by split, in that format


def export(
    *,
    out: str | os.PathLike[str],
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    members: bool = False,
    splits: tuple[float, float, float] | None = None,
    prompt: PromptStyle | None = None,
    format: Format = "failmap",
    jobs: int | None = None,
    progress: Progress = no_progress,
) -> ExportResult:
    """Write an archive's tasks and preference pairs, running whatever the cache lacks.

    Args:
        out: The dataset's folder. Only files that an export wrote are replaced or deleted.
        cases: The archive's folder.
        cache: The folder that keeps the results of runs.
        members: Whether to include held repairs and members-only families.
        splits: The shares of train, validation and test, in place of the archive's.
        prompt: "full", "bare", "located" or "report". The default is "full", or "report" for SWE-bench's format.
        format: "swebench" writes only the imported fixes, as rows with SWE-bench's field names.
        jobs: How many programs run at once. The default is one for each core.
        progress: Called with a label, how much is done, and the total.

    Returns:
        The dataset's counts, and notices.

    Raises:
        FailmapError: If a family is faulty, or if writing to `out` would harm a file or publish member content.
    """
    prompt = prompt or ("report" if format == "swebench" else "full")
    for what, given, known in (
        ("style of prompt", prompt, get_args(PromptStyle)),
        ("format", format, get_args(Format)),
    ):
        if given not in known:
            raise FailmapError(Problem(f"there is no {what} called {given!r}", f"Give one of: {', '.join(known)}."))
    refuse_overlap(out, {"the archive": cases, "the cache": cache})
    if is_site_root(out):
        hint = "Name a folder outside it with --out. The build writes the public dataset into the site."
        raise FailmapError(Problem("this folder is a built site", hint, str(out)))
    if members:
        refuse_site(out, cases)
    archive = open_archive(cases, cache)
    if splits is not None:
        try:
            archive = replace(archive, settings=replace(archive.settings, splits=valid_splits(splits)))
        except ValueError as error:
            raise FailmapError(Problem(str(error))) from None
    with open_runs(cache, jobs) as runs:
        try:
            return _export(archive, runs, Path(out), members, prompt, format, progress)
        except EvidenceLost:
            return _export(archive, runs, Path(out), members, prompt, format, progress)


def _export(
    archive: Archive, runs: Runs, out: Path, members: bool, prompt: PromptStyle, format: Format, progress: Progress
) -> ExportResult:
    guarded = record_archive(archive, runs, progress)
    proven = guarded.proven
    shown = catalog(archive, proven, runs.cache, Site(archive.settings, ""), members=members)
    splits = Splits(archive, proven, runs.cache, _earlier_placements(out))
    dataset = Dataset(shown, splits.positions, members, prompt)
    # The digests do not cover a held repair, so the members' copy depends on the evidence itself.
    context = code_version(), archive.settings, prompt, members and [family.key for family in proven]
    rows = swebench_rows(archive, proven, shown, dataset, members) if format == "swebench" else {}
    files = (file_unit(f"{split}.jsonl", "".join(lines).encode()) for split, lines in rows.items())
    with SiteWriter(out, runs.cache, context) as writer:
        for unit in files if rows else dataset.units():
            progress("Writing the dataset", 0, 0)
            writer.add(unit)
        writer.commit()
    summary = dataset.summary()
    notices = [] if runs.runner.interpreter.confined else [UNCONFINED]
    notices += guarded.held_back.values()
    notices += [*splits.notices(members=members), *splits.remember()]
    notices += [*dataset.left_out(), *([MARK] if members else [])]
    if rows:
        if not members and summary.held:
            notices.append(f"Families that have no row, since their repair is held for members: {summary.held:,}.")
        return ExportResult(out, summary, notices, {split: len(lines) for split, lines in rows.items()})
    notices += [*summary.omissions, *_ambiguous_values(proven, shown.split_groups)]
    if empty := [file.path for file in summary.files if not file.rows]:
        notices.append(f"These have no rows, so the card and the metadata leave them out: {', '.join(empty)}.")
    if summary.unlicensed:
        notices.append(f"Families with no licence: {summary.unlicensed:,}. Set license in archive.yaml.")
    if prompt in ("full", "bare") and any(each.family.repository for each in proven):
        notices.append("An imported fix's prompt shows none of its code. Use an agent, or --prompt located.")
    return ExportResult(out, summary, notices)


def _earlier_placements(out: Path) -> dict[str, Placement]:
    try:
        return read_placements(PublishedSite(out))
    except Unreadable:  # the export is about to replace the file, or to refuse because it did not write it
        return {}


def _ambiguous_values(proven: list[Proven], groups: dict[str, str]) -> Iterator[str]:
    """Whatever types are declared, `datasets` rewrites a column of nothing but dates, and `mlcroissant` of numbers."""
    families = [each.family for each in proven if each.family.name in groups]
    # Every other column has punctuation or words of our own in it.
    columns: dict[str, set[str | None]] = {
        "topic": {family.topic for family in families},
        "evaluation_group": set(groups.values()),
        "license": {family.license for family in families},
        "credit": {family.credit for family in families},
        "entry_point": {each.outline.entry for each in proven if each.family.name in groups},
    }
    for column, values in columns.items():
        if found := sorted(value for value in values if value and _reads_as_date_or_number(value)):
            listed = name_some(found)
            yield f"Loaders may alter values of {column} that read as dates or numbers: {listed}. Add a word to each."


def _reads_as_date_or_number(text: str) -> bool:
    try:
        float(text)  # as pandas does for `mlcroissant`, so "nan" and "1_000" count
    except ValueError:
        return bool(_DATE.fullmatch(text))
    return True
