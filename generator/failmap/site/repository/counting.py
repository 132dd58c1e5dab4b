"""A repository's fixes, in groups. Each group is both a mark on its map and a list, so the two cannot disagree."""

import calendar
import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from failmap.catalog.views import Catalog, CatalogEntry
from failmap.model.records import History
from failmap.site.theme.urls import place_folder, repository_folder

MOST_PERIODS = 24
LIFETIMES = {
    "under a week": 0,
    "a week": 7,
    "a month": 30,
    "a year": 365,
    "three years": 1095,
}  # each from so many days


class Group(NamedTuple):
    label: str
    title: str  # of its list
    folder: str  # of its list
    ids: tuple[str, ...]  # the first of each family, the latest fix first


class FileGroup(NamedTuple):
    whole: Group
    functions: list[Group]  # the last may be for the fixes outside any function


class Lifetime(NamedTuple):
    """The bugs whose known life falls in one range."""

    label: str
    exact: Group  # the commit that brought them in is known
    at_least: Group  # they may be older


class Bug(NamedTuple):
    id: str
    title: str
    history: History
    fixes: int  # the repair and the commits that fell short
    days: int | None  # from the oldest commit at which it was seen; None if it was not looked for before the failure


@dataclass(frozen=True)
class RepositoryMap:
    name: str
    bugs: dict[str, Bug]  # by ID, the latest fix first
    everything: Group
    files: list[FileGroup]  # those with the most bugs first
    periods: list[Group]  # in order, with the empty ones
    lifetimes: list[Lifetime]
    regressions: Group
    several_fixes: Group

    @property
    def folder(self) -> str:
        return repository_folder(self.name)

    def groups(self) -> list[Group]:
        """Those that have a list."""
        places = [group for file in self.files for group in (file.whole, *file.functions)]
        lives = [group for lifetime in self.lifetimes for group in (lifetime.exact, lifetime.at_least)]
        groups = [self.everything, *places, *self.periods, *lives, self.regressions, self.several_fixes]
        return [group for group in groups if group.ids]


def repository_maps(catalog: Catalog) -> list[RepositoryMap]:
    """The largest first. A family whose repair is held has no history, and so is on no map."""
    by_name: dict[str, list[Bug]] = defaultdict(list)
    for family in catalog.families:
        if family.source and (bug := _bug(family)):
            by_name[family.source["repository"]].append(bug)
    return [_map(name, by_name[name]) for name in sorted(by_name, key=lambda name: (-len(by_name[name]), name))]


def _bug(family: CatalogEntry) -> Bug | None:
    if not (history := family.history) or not family.source:
        return None
    commits, oldest = family.source["commits"], history["present_since"]
    days = max((datetime.date.fromisoformat(history["fixed"]) - datetime.date.fromisoformat(oldest["date"])).days, 0)
    is_known = history["introduced"] or oldest["commit"] != commits["failure"]
    return Bug(family.ids[0], family.title, history, len(commits) - 1, days if is_known else None)


def _map(name: str, bugs: list[Bug]) -> RepositoryMap:
    bugs = sorted(bugs, key=lambda bug: bug.history["fixed"], reverse=True)
    folder = repository_folder(name)

    def group(label: str, title: str, segment: str, members: Iterable[Bug]) -> Group:
        return Group(label, title, f"{folder}/{segment}", tuple(bug.id for bug in members))

    lifetimes, starts = [], list(LIFETIMES.items())
    for (label, start), following in zip(starts, [*starts[1:], None], strict=True):
        span = label if not start else f"{label} to {following[0]}" if following else f"{label} or more"
        end = following[1] if following else float("inf")
        own = [bug for bug in bugs if bug.days is not None and start <= bug.days < end]
        exact, older = ([bug for bug in own if bool(bug.history["introduced"]) is known] for known in (True, False))
        lifetimes.append(
            Lifetime(
                span.capitalize(),
                group(span, f"Bugs that lived {span}", f"lived/{start}-days", exact),
                group(span, f"Bugs that were traced back {span}, and may be older", f"traced/{start}-days", older),
            )
        )
    periods = [
        group(
            label,
            f"Fixed in {label}",
            f"fixed/{months[0]}",
            (bug for bug in bugs if bug.history["fixed"][:7] in months),
        )
        for label, months in _periods(bugs[-1].history["fixed"], bugs[0].history["fixed"])
    ]
    return RepositoryMap(
        name,
        {bug.id: bug for bug in bugs},
        group("all", "Every fix", "fixes", bugs),
        _files(name, bugs),
        periods,
        lifetimes,
        group("regressions", "Regressions", "regressions", (bug for bug in bugs if bug.history["introduced"])),
        group("several fixes", "Bugs that took several fixes", "several-fixes", (bug for bug in bugs if bug.fixes > 1)),
    )


def _files(repository: str, bugs: list[Bug]) -> list[FileGroup]:
    by_file: dict[str, dict[str, None]] = defaultdict(dict)
    by_function: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for bug in bugs:
        for place in bug.history["places"]:
            by_file[place["path"]][bug.id] = None
            by_function[place["path"]][place["name"] or ""].append(bug.id)
    files = []
    for path in sorted(by_file, key=lambda path: (-len(by_file[path]), path)):
        named = sorted(by_function[path].items(), key=lambda item: (not item[0], -len(item[1]), item[0]))
        functions = [
            Group(
                name or "elsewhere",
                f"`{name}` in `{path}`" if name else f"`{path}`, outside its functions",
                place_folder(repository, path, name),
                tuple(ids),
            )
            for name, ids in named
        ]
        whole = Group(path, f"`{path}`", place_folder(repository, path), tuple(by_file[path]))
        files.append(FileGroup(whole, functions))
    return files


def _periods(first: str, last: str) -> list[tuple[str, list[str]]]:
    """The months, quarters or years from one day to another, each with its label and its months as YYYY-MM."""
    start, end = (int(day[:4]) * 12 + int(day[5:7]) - 1 for day in (first, last))
    length = next((months for months in (1, 3) if end // months - start // months < MOST_PERIODS), 12)
    periods = []
    for opening in range(start - start % length, end + 1, length):
        year, month = divmod(opening, 12)
        label = {1: f"{calendar.month_abbr[month + 1]} {year}", 3: f"Q{month // 3 + 1} {year}", 12: str(year)}[length]
        periods.append((label, [f"{year:04}-{month + step + 1:02}" for step in range(length)]))
    return periods
