"""From a task's ID to its family's judge. Only the families that are asked for are loaded and run."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.forms.judge import CannotJudge, Judge
from failmap.forms.loading import case_ids, load_family
from failmap.forms.registry import form_of
from failmap.model.problems import FailmapError, Problem, Progress
from failmap.model.reading import read_bytes
from failmap.proof.outline import Outline, code_shape
from failmap.sandbox.cache import code_version, key_of
from failmap.sandbox.runs import Runs, Task

KEPT_JUDGES = 512


class SkipReason(Enum):
    """Why a sample is not graded. The value describes several such samples."""

    MALFORMED = "are not samples"
    UNKNOWN_TASK = "name an unknown task"
    NOT_A_TASK = "name a case that is no task"
    BROKEN_FAMILY = "name a task of a broken family"


@dataclass(frozen=True)
class Ungraded:
    """A sample that no score counts. Only the hint names a family, since results hold the message."""

    reason: SkipReason
    problem: Problem


class Tasks:
    """An archive's tasks. Several threads may ask for judges."""

    def __init__(self, archive: Archive, runs: Runs, draws: int, seed: int, progress: Progress) -> None:
        self._archive, self._runs, self._draws, self._seed = archive, runs, draws, seed
        self._owners: dict[str, list[Folder]] = {}
        self._judges: dict[str, Judge | Ungraded] = {}
        self._lock = threading.Lock()
        self._unreadable: list[str] = []  # families whose IDs are not known
        self.outlines: dict[str, Outline] = {}  # of the families that have had a judge
        for done, folder in enumerate(archive.folders):
            progress("Finding tasks", done, len(archive.folders))
            ids = self._ids(folder)
            for task_id in ids:
                self._owners.setdefault(task_id, []).append(folder)
            if not ids:
                self._unreadable.append(folder.name)

    def judges(self, task_ids: Iterable[str]) -> dict[str, Judge | Ungraded]:
        """For each task its judge, prepared, or why there is none."""
        owners = {task_id: self._owners.get(task_id, []) for task_id in task_ids}
        folders = {found[0].name: found[0] for found in owners.values() if len(found) == 1}
        with self._lock:
            if len(self._judges) > KEPT_JUDGES:
                self._judges = {name: judge for name, judge in self._judges.items() if name in folders}
            new = [folder for name, folder in folders.items() if name not in self._judges]
            prepared = self._runs.complete(map(self._prepare, new), together=len(new) or 1)
            self._judges.update(zip((folder.name for folder in new), prepared, strict=True))
            return {
                task_id: self._judges[found[0].name] if len(found) == 1 else self._not_one(task_id, found)
                for task_id, found in owners.items()
            }

    def _ids(self, folder: Folder) -> list[str]:
        try:
            case_file = read_bytes(folder.path_of("case.yaml"))
            key = key_of("ids", code_version(), self._archive.settings.id_prefix, case_file)
            if not (ids := self._runs.cache.load(key, list[str])):
                ids = case_ids(folder, self._archive.settings, case_file)
                self._runs.cache.store(key, ids)
            return ids
        except FailmapError:
            return []

    def _prepare(self, folder: Folder) -> Task[Judge | Ungraded]:
        check = f"Run `failmap check {folder.name}`."
        try:
            family = load_family(folder, self._archive.settings)
        except FailmapError:
            return Ungraded(SkipReason.BROKEN_FAMILY, Problem("the task's family does not load", check))
        if family.draft:
            hint = f"Take `draft` out of {folder.path_of('case.yaml')} when the family is ready."
            return Ungraded(SkipReason.NOT_A_TASK, Problem("the case is a draft, which is no task", hint))
        if not (judge := (yield from form_of(family).judge(folder, family, self._draws, self._seed))):
            hint = f"The checks of {folder.name} are inside its programs, out of an answer's reach. Leave it out."
            return Ungraded(SkipReason.NOT_A_TASK, Problem("the case is standalone, and cannot be graded", hint))
        try:
            self._runs.runner.prepare(form_of(family).job(family, family.versions[0], family.variants[0]))
            yield from judge.prepare()
        except FailmapError as error:  # a missing tool, or a package that does not install
            return Ungraded(SkipReason.BROKEN_FAMILY, Problem("the task's family cannot run here", f"{error}"))
        except CannotJudge as fault:
            hint = f"In {folder.name}, {fault}. {check}"
            return Ungraded(SkipReason.BROKEN_FAMILY, Problem("the task's family cannot judge an answer", hint))
        if folder.name not in self.outlines:
            # Just what joining the groups needs: a whole outline costs more than grading several answers.
            self.outlines[folder.name] = Outline(family.without_code(), {"repair": code_shape(family, "repair")})
        return judge

    def _not_one(self, task_id: str, found: list[Folder]) -> Ungraded:
        if found:
            hint = f"It is in both {found[0].name} and {found[1].name}. Run `failmap check`."
            return Ungraded(SkipReason.BROKEN_FAMILY, Problem(f"two families have the ID {task_id}", hint))
        example = f", such as {next(iter(self._owners))}" if self._owners else ""
        hint = f"Use a task_id of the dataset{example}, and name the archive that it came from with --cases."
        if self._unreadable:
            hint += f" Or run `failmap check`: the IDs of {', '.join(self._unreadable[:10])} cannot be read."
        return Ungraded(SkipReason.UNKNOWN_TASK, Problem(f'unknown task "{task_id[:80]}"', hint))
