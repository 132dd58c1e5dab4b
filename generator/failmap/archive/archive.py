"""Finding an archive's topics and families, and reading its settings."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from failmap.archive.folder import Folder
from failmap.archive.formats import ArchiveFile, RetiredFile, TopicFile
from failmap.archive.listing import FolderListing, list_family, list_folder
from failmap.archive.notices import family_notices, unread_files
from failmap.archive.pages import read_pages, title_from_name
from failmap.archive.repositories import REPOSITORIES, ListedRepository, read_repositories
from failmap.archive.rules import valid_splits
from failmap.archive.validation import E, read_file
from failmap.model.archive import Page, Retirement, Settings, Topic, slug
from failmap.model.problems import FailmapError, Problem, did_you_mean
from failmap.model.reading import read_bytes


@dataclass(frozen=True)
class Archive:
    """An archive whose families are found but not yet read."""

    path: Path
    settings: Settings
    topics: dict[str, Topic]
    folders: tuple[Folder, ...]
    problems: tuple[Problem, ...]  # those found so far; reading the families may find more
    retired: tuple[Retirement, ...] = ()
    pages: tuple[Page, ...] = ()
    notices: tuple[str, ...] = ()  # sentences for the curator, which stop nothing
    repositories: dict[str, ListedRepository] = field(default_factory=dict)

    def select(self, names: Iterable[str]) -> list[Folder]:
        """The families that the names mean.

        Args:
            names: One name or several, each `topic/family`, a topic, a family's last part or a path. No name means all.

        Raises:
            FailmapError: If a name means no family.
        """
        chosen: dict[str, Folder] = {}
        problems = []
        for given in map(os.fspath, [names] if isinstance(names, str | os.PathLike) else names):
            name = unicodedata.normalize("NFC", given).replace(os.sep, "/").strip("/")
            found = [folder for folder in self.folders if name in (folder.name, folder.topic.name)] or [
                folder for folder in self.folders if folder.name.endswith(f"/{name}") or _overlap(folder.path, given)
            ]
            if not found:
                hint = did_you_mean(name, (folder.name for folder in self.folders), "Name a family as topic/family.")
                problems.append(Problem(f'there is no family "{given}"', hint, str(self.path)))
            chosen.update((folder.name, folder) for folder in found)
        if problems:
            raise FailmapError(*problems)
        return list(chosen.values() or self.folders)


def _overlap(family_path: str, given: str) -> bool:
    """Whether the given path is a folder that holds the family, or is something inside the family."""
    family, path = (os.path.join(os.path.abspath(place), "") for place in (family_path, given))
    return family.startswith(path) or (path.startswith(family) and os.path.exists(given))


def require_archive(cases: str | os.PathLike[str]) -> None:
    """Raises FailmapError unless the archive's folder exists."""
    if not os.path.isdir(cases):
        hint = "Run `failmap init` to start one, or name yours with --cases."
        raise FailmapError(Problem("there is no archive folder here", hint, str(cases)))


def open_archive(cases: str | os.PathLike[str], cache: str | os.PathLike[str] | None = None) -> Archive:
    """Read an archive's settings, and find its topics and families.

    Args:
        cases: The archive's folder.
        cache: The private cache, for copies of repositories. Default: .failmap beside the archive.

    Returns:
        The archive, with any mistakes in its `problems`.

    Raises:
        FailmapError: If there is no such folder.
    """
    require_archive(cases)
    path = Path(cases)
    problems: list[Problem] = []
    top = list_folder(str(path), ("archive.yaml", "retired.yaml", "members.yaml", REPOSITORIES), problems)
    repositories = _repositories(top, os.path.abspath(cache or path.absolute().parent / ".failmap"), problems)
    notices = list(unread_files(top))
    settings = _settings(_optional_file(ArchiveFile, top, "archive.yaml", problems))
    topics: dict[str, Topic] = {}
    urls: dict[str, str] = {}
    folders: list[Folder] = []
    for on_disk in top.folders:
        listing = list_folder(str(path / on_disk), ("topic.yaml", "case.yaml"), problems)
        if "case.yaml" in listing.files:
            hint = f"Move it, with its programs, to {path / 'TOPIC' / on_disk}."
            place = os.path.join(listing.path, listing.files["case.yaml"])
            problems.append(Problem("a family belongs inside a topic's folder", hint, place))
            continue
        notices += unread_files(listing)
        topic = _topic(unicodedata.normalize("NFC", on_disk), listing, problems)
        if families := _families(topic, listing, repositories, problems, notices):
            topics[topic.name] = topic
            folders += families
            problems += _claim_urls(topic, listing, urls)
    retired = _retired(_optional_file(RetiredFile, top, "retired.yaml", problems), settings)
    pages = read_pages(path, problems, notices)
    return Archive(
        path, settings, topics, tuple(folders), tuple(problems), retired, pages, tuple(notices), repositories
    )


def whole_id(text: str, settings: Settings) -> str:
    """An ID such as FA-101, which may be given as its number alone. Raises ValueError if it is neither."""
    if re.fullmatch("[0-9]{1,16}", text):
        return f"{settings.id_prefix}-{int(text)}"
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]*-[0-9]{1,16}", text):
        raise ValueError(f'"{text}" is not an ID')
    return text


def _optional_file(kind: type[E], listing: FolderListing, name: str, problems: list[Problem]) -> E:
    """The file's content. One that is missing, or is not YAML, reads as an empty one."""
    path = os.path.join(listing.path, listing.files.get(name, name))
    try:
        return read_file(kind, read_bytes(path) if name in listing.files else b"", path, problems)
    except FailmapError as error:
        problems += error.problems
        return read_file(kind, b"", path, problems)


def _repositories(top: FolderListing, cache: str, problems: list[Problem]) -> dict[str, ListedRepository]:
    if REPOSITORIES in top.files:
        path = os.path.join(top.path, top.files[REPOSITORIES])
        try:
            return read_repositories(read_bytes(path), path, cache, problems)
        except FailmapError as error:
            problems += error.problems
    return {}


def _settings(file: ArchiveFile) -> Settings:
    splits = Settings.splits
    try:
        splits = splits if file.splits is None else valid_splits(file.splits)
    except ValueError as error:
        file.source.complain("splits", str(error), "Write them as a list: [80, 10, 10].")
    return Settings(
        title=file.title or Settings.title,
        description=file.description,
        base_url=file.base_url,
        id_prefix=file.id_prefix or Settings.id_prefix,
        license=file.license,
        provenance=file.provenance,
        featured=file.featured,
        splits=splits,
        contact=file.contact,
        repository=file.repository,
    )


def _topic(name: str, listing: FolderListing, problems: list[Problem]) -> Topic:
    file = _optional_file(TopicFile, listing, "topic.yaml", problems)
    earlier = {slug(old): old for old in file.formerly or () if old and slug(old) != slug(name)}
    return Topic(name, file.title or title_from_name(name), file.why, file.scope, tuple(earlier.values()))


def _families(
    topic: Topic,
    listing: FolderListing,
    repositories: dict[str, ListedRepository],
    problems: list[Problem],
    notices: list[str],
) -> list[Folder]:
    folders = []
    for on_disk in listing.folders:
        inside = list_family(os.path.join(listing.path, on_disk), problems)
        if inside.files:
            name = f"{topic.name}/{unicodedata.normalize('NFC', on_disk)}"
            folders.append(Folder(name, topic, inside.path, inside.files, repositories))
            notices += family_notices(folders[-1], inside)
            continue
        notices += unread_files(inside)
        for nested in (os.path.join(inside.path, child) for child in inside.folders):
            if list_family(nested, problems).files:
                problems.append(Problem("this family is too deep", f"Move it directly into {listing.path}.", nested))
    return folders


def _claim_urls(topic: Topic, listing: FolderListing, owners: dict[str, str]) -> Iterable[Problem]:
    """Enter the topic's present and former URLs in `owners`, with a problem for each that another topic has."""
    for name in (topic.name, *topic.formerly):
        if (other := owners.setdefault(slug(name), listing.path)) != listing.path:
            message = f"this topic and {other} would share the URL topics/{slug(name)}/"
            hint = 'Rename one of the folders, merge them, or take the name out of "formerly".'
            file = listing.files.get("topic.yaml")
            yield Problem(message, hint, os.path.join(listing.path, file) if file else listing.path, 1 if file else 0)


def _retired(file: RetiredFile, settings: Settings) -> tuple[Retirement, ...]:
    """An ID that is listed twice, as after a merge, keeps its first entry."""
    retired: dict[str, Retirement] = {}
    for entry in file.retired or ():
        try:
            if entry.id:
                case_id, successor = whole_id(entry.id, settings), entry.see and whole_id(entry.see, settings)
                retired.setdefault(case_id, Retirement(case_id, entry.why, successor, entry.public))
        except ValueError as error:
            entry.source.complain(entry.source.line, str(error), f"Write it as {settings.id_prefix}-101.")
    return tuple(retired.values())
