"""`verify`: proving that what was published is what its code does."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass, field

from failmap.formats.reader import read_case_json
from failmap.formats.sites.copies import Copy, is_site, lone_copy
from failmap.formats.sites.reader import PublishedSite
from failmap.formats.v2.record import is_retired
from failmap.forms.protocol import FindRepository
from failmap.forms.registry import form_of, form_of_record
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.records import Case, Record, executed
from failmap.model.text import name_some
from failmap.sandbox.jobs import Runner
from failmap.sandbox.results import NoResult
from failmap.sandbox.runners import UNCONFINED, open_runner, require_confinement
from failmap.verifying import integrity
from failmap.verifying.pages import page_faults
from failmap.verifying.repositories import RepositoryFinder
from failmap.verifying.rerun import Rerun, bounded, other_tools, run_again
from failmap.verifying.site import SiteCheck


@dataclass
class Verification:
    """What was checked, and what was found. All is well if there are no problems."""

    cases: int = 0  # that were run
    programs: int = 0  # one for each version of each case
    observations: int = 0
    held: int = 0  # cases whose repair is not published, and so was not run
    problems: list[Problem] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)  # among them, whatever was left unchecked
    pages: int = 0  # case pages that were compared with their records
    dataset_rows: int = 0
    commands: list[str] = field(default_factory=list)  # the shell lines that records asked for, and that were run


def verify(
    target: str | os.PathLike[str],
    *,
    jobs: int | None = None,
    unconfined: bool = False,
    install: bool = False,
    repository: str | os.PathLike[str] | None = None,
    cases: str | os.PathLike[str] | None = None,
    records_only: bool = False,
    progress: Progress = no_progress,
    on_command: Callable[[str, str], None] | None = None,
) -> Verification:
    """Run published cases again, and compare their bundles, pages and dataset with their records. No cache is used.

    Args:
        target: The path or URL of a site, a case's page or folder, a `case.json`, or a bundle, zipped or not.
        jobs: How many programs run at once; one for each core unless given.
        unconfined: Go on where the system cannot confine programs.
        install: Install the packages that projects require, and fetch a repository that is not at hand, into a
            temporary folder.
        repository: A clone, or a git bundle, that has the commits at which imported cases point.
        cases: An archive that says where those clones are. Default: `cases`, if it is there.
        records_only: Leave the pages unread, for a theme that does not show all of a record.
        progress: Is told how far the work has come.
        on_command: Is given a case's ID and its `command`, before that shell line is first run.

    Returns:
        The counts of what was checked, every difference as a problem, and notices of what was left unchecked.

    Raises:
        FailmapError: There is nothing to verify at the target, its host does not answer, or this system cannot confine
            programs.
    """
    with open_runner(jobs) as runner, PublishedSite(target) as place:
        require_confinement(runner, unconfined)
        verifier = _Verifier(
            runner, install, RepositoryFinder(repository, cases, install, runner.machine.store), on_command
        )
        if is_site(place):
            with closing(SiteCheck(place, with_pages=not records_only)) as site:
                verifier.run(site.copies(), site, progress)
                verifier.result.problems += site.finish()
                verifier.result.dataset_rows = site.dataset_rows
        else:
            verifier.run([lone_copy(place, with_page=not records_only)], None, progress)
        return verifier.result


class _Verifier:
    def __init__(
        self,
        runner: Runner,
        install: bool,
        find_repository: FindRepository,
        on_command: Callable[[str, str], None] | None,
    ) -> None:
        self.result, self._find_repository = Verification(), find_repository
        self._runner, self._install, self._on_command = runner, install, on_command
        self._not_run: dict[Problem, list[str]] = defaultdict(list)  # the IDs that each obstacle keeps from running

    def run(self, copies: Iterable[Copy], site: SiteCheck | None, progress: Progress) -> None:
        result, interpreter = self.result, self._runner.interpreter
        pythons: set[str] = set()
        notes: dict[str, list[str]] = defaultdict(list)
        for rerun in run_again(self._runner, filter(None, (self._examine(copy, site) for copy in copies))):
            record, versions = rerun.record, executed(rerun.record)
            self._report(record, rerun.address, rerun.faults)
            for note in dict.fromkeys(rerun.notes):
                notes[note].append(record["id"])
            result.cases += 1
            result.programs += len(versions)
            result.observations += sum(len(version["observations"]) for version in versions.values())
            result.held += "repair" not in versions
            if rerun.jobs[0].is_python:
                pythons.add(record["recorded"]["python"])
            progress("Verifying cases", result.cases, len(site.listed) if site else 1)
        for obstacle, ids in self._not_run.items():
            result.problems.append(Problem(f"{name_some(ids)} cannot be run: {obstacle.message}", obstacle.hint))
        if others := sorted(pythons - {interpreter.version}):
            result.notices.append(
                f"Recorded with Python {', '.join(others)}; this is another version, {interpreter.version}, "
                "so results can differ without anything having been altered."
            )
        result.notices += [f"{name_some(ids)}: {note}." for note, ids in notes.items()]
        if not interpreter.confined:
            result.notices.append(UNCONFINED)

    def _examine(self, copy: Copy, site: SiteCheck | None) -> Rerun | None:
        """Check all that needs no run. Returns the runs to make, unless the case cannot be run."""
        case = self._read(copy)
        if copy.leftovers:
            self.result.notices.append(
                f"Not part of the bundle, and neither checked nor run: {name_some(list(copy.leftovers))}."
            )
        family = case and self._restore(case, copy.address)
        consistent = bool(case and family and self._check_files(copy, case, family))
        if site:
            site.compare(copy, case, consistent)
        # A repository's code is run only once its trees are known to be the recorded ones.
        if not case or not family or (family.repository and not consistent):
            return None
        return self._plan(case.record, family, copy.address)

    def _check_files(self, copy: Copy, case: Case, family: Family) -> bool:
        """Return whether the record agrees with itself and its code. Only then can anything be rendered from it."""
        record = case.record
        contradictions = [*integrity.story_faults(record), *integrity.code_faults(record, family)]
        self._report(record, copy.address, contradictions)
        if copy.record and copy.bundle is not None:
            self._report(record, copy.address, integrity.bundle_faults(record, copy.record, family, copy.bundle))
        if contradictions:
            return False
        if copy.bundle is not None:
            self._report(record, copy.address, integrity.readme_faults(case, copy.bundle))
        if copy.page is not None:
            page_address = copy.address.removesuffix("case.json") + "index.html"
            self._report(record, page_address, page_faults(record, copy.page))
            self.result.pages += 1
        return True

    def _read(self, copy: Copy) -> Case | None:
        problems = self.result.problems
        problems += [Problem(f"{copy.id}: {fault.message}", fault.hint, fault.path) for fault in copy.faults]
        try:
            record = None if copy.record is None else read_case_json(copy.record, copy.address)
        except FailmapError as error:
            problems += error.problems
            return None
        if record is None:
            return None
        if is_retired(record):
            hint = f"Its successor is {record['see']}." if record["see"] else ""
            what = "an index still lists it" if copy.listed else "there is nothing to run"
            problems.append(Problem(f"{record['id']} is retired ({record['why']}), and {what}", hint, copy.address))
            return None
        self._report(record, copy.address, integrity.digest_faults(record))
        if copy.id not in (None, record["id"]):
            self._report(record, copy.address, [f"the record is published as {copy.id}"])
        return integrity.case_in(record, copy.bundle)

    def _restore(self, case: Case, address: str) -> Family | None:
        try:
            family = form_of_record(case.record).restore(case, self._find_repository)
        except FailmapError as error:
            self._not_run[error.problems[0]].append(case.record["id"])
            return None
        except NoResult as error:
            self.result.problems.append(Problem(f"{case.record['id']} {error}", error.hint, address))
            return None
        self._report(case.record, address, refused := list(integrity.refusals(family)))
        return None if refused else family

    def _plan(self, record: Record, family: Family, address: str) -> Rerun | None:
        form = form_of(family)
        jobs = [bounded(form.job(family, version, family.variants[0])) for version in family.versions]
        try:
            if (packages := form.packages_to_install(family)) and not self._install:
                hint = "If you trust those packages, pass --install. They go into a temporary folder."
                raise FailmapError(Problem(f"{', '.join(packages)} must be installed first", hint))
            here = self._runner.prepare(jobs[0])
        except FailmapError as error:
            self._not_run[error.problems[0]].append(record["id"])
            return None
        if (command := form.shell_command(family)) and command not in self.result.commands:
            self.result.commands.append(command)
            if self._on_command:
                self._on_command(record["id"], command)
        recorded = record["recorded"].get("packages", {})
        if here and jobs[0].is_python:  # a test runner's messages are partly Python's own
            here = here | {"Python": self._runner.interpreter.version}
            recorded = recorded | {"Python": record["recorded"]["python"]}
        return Rerun(record, address, family, jobs, other_tools(recorded, here) if here else "")

    def _report(self, record: Record, address: str, faults: Iterable[str]) -> None:
        self.result.problems += [Problem(f"{record['id']}: {fault}", path=address) for fault in faults]
