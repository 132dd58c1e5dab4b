"""What a repository's history says of a fix."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from failmap.forms.project.focus import changed_places
from failmap.forms.repository.family import RepositoryVersion
from failmap.forms.repository.quoting import changelog_entries, one_line, quotation, references
from failmap.model.records import History
from failmap.trees.diffs import only_hunks, split_hunks
from failmap.trees.git import Commit, Repository
from failmap.trees.patches import patched
from failmap.trees.tree import Tree


@dataclass(frozen=True)
class Causes:
    """What the importer found by running. A build and `verify` confirm each with runs of their own."""

    introduced: str | None = None  # the tests pass at this commit's parent, and fail at it as the failure does
    present_since: str | None = None  # they fail at this commit as the failure does
    needed_hunks: tuple[int, ...] = ()  # these hunks of the repair's diff, counted from 1, make them pass


def recorded_causes(history: History) -> Causes:
    introduced = history["introduced"] and history["introduced"]["commit"]
    return Causes(introduced or None, history["present_since"]["commit"], tuple(history["needed_hunks"]))


def history_of(
    versions: Sequence[RepositoryVersion], url: str | None, causes: Causes, tests_commit: str | None
) -> History:
    """Read the history from the versions' repository. Raises ValueError if the causes do not fit it."""
    failure, repair = versions[0], versions[-1]
    repository, before, after = repair.tree.repository, repair.before or Tree(), replace(repair.tree, changes={})
    assert repository
    fix, oldest = (
        _commit(repository, name)
        for name in (repair.commit, causes.introduced or causes.present_since or failure.commit)
    )
    if oldest.hash != failure.commit and not repository.is_ancestor(oldest.hash, failure.commit or ""):
        raise ValueError(f"the commit {oldest.hash[:12]} does not come before the failure")
    changelog = "\n".join(entry.text for entry in changelog_entries(before, after))
    needed = with_hunks(repair, causes.needed_hunks) if causes.needed_hunks else after
    paths = [path for path in before.changed_paths(needed) if path in repair.own_paths()]
    places = dict.fromkeys((place.path, place.name) for place in changed_places(before, needed, paths=paths))
    return {
        "fixed": fix.date,
        "message": quotation(fix.body),
        "changelog": quotation(changelog),
        "references": references(f"{fix.message}\n{changelog}", url),
        "introduced": (
            {"commit": oldest.hash, "date": oldest.date, "subject": one_line(oldest.subject)}
            if causes.introduced
            else None
        ),
        "present_since": {"commit": oldest.hash, "date": oldest.date},
        "needed_hunks": list(causes.needed_hunks),
        "places": [{"path": path, "name": name} for path, name in places],
        "tests_commit": tests_commit,
    }


def with_hunks(repair: RepositoryVersion, numbers: Sequence[int]) -> Tree:
    """The code before the repair, with only some of its hunks applied. Raises ValueError if there are none such."""
    diff = repair.own_diff()
    if unknown := set(numbers) - set(range(1, len(split_hunks(diff)) + 1)):
        raise ValueError(f"the repair's diff has no hunk {min(unknown)}")
    return patched(repair.before or Tree(), only_hunks(diff, numbers))


def _commit(repository: Repository, name: str | None) -> Commit:
    if found := repository.commit(name or ""):
        return found
    raise ValueError(f"there is no commit {name}")
