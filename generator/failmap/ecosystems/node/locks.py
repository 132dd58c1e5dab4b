"""Reading the locks of npm, pnpm and Yarn into one form: which package of the registry lies at which place.

No package manager ever sees a repository's own files, so none can be led to run its code or to ask another registry.
"""

import json
import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from failmap.ecosystems.node.manifests import NAME, ancestors, joined, table
from failmap.model.problems import FailmapError, Problem

LOCKS = ("pnpm-lock.yaml", "yarn.lock", "npm-shrinkwrap.json", "package-lock.json")
MOST_NESTED = 12  # packages inside one another, where versions depend on each other in a circle

_VERSION = r"\d+\.\d+\.\d+[\w.+-]*"
_PACKAGE = re.compile(rf"({NAME})@({_VERSION})", re.ASCII)
_PLACE = re.compile(rf"((?!\.\./|node_modules/)[^/\0]+/)*(node_modules/(?!node_modules\b){NAME}(/|$))+", re.ASCII)
_TARBALL = re.compile(r"https?://.*/(-|download)/.*")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Package(NamedTuple):
    name: str
    version: str
    integrity: str = ""  # Yarn Berry's locks have no hash of what the registry serves


Places = dict[str, Package]
"""By path from the lock's folder, such as "node_modules/a/node_modules/b"."""

Declared = tuple[tuple[str, str, str], ...]
"""The folder, the name and the range of each dependency of a workspace's packages."""

Edges = dict[str, dict[str, str]]
"""For each package of a lock, or each folder, the lock's key for each name that it imports."""


@lru_cache(maxsize=16)
def read_lock(name: str, text: str, declared: Declared | None = None) -> Places:
    """Lay out what some dependencies need of a lock, or else all of an npm lock.

    What comes from git, an address or a folder is left out.
    """
    try:
        if name.endswith(".json"):
            lock = json.loads(text)
            entries = lock.get("packages") or dict(_nested_entries(lock, ""))
            places = dict(_npm_places(entries if declared is None else _reached(entries, declared)))
        else:
            places = _hoisted(*(_yarn_graph if name == "yarn.lock" else _pnpm_graph)(text, declared or ()))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, yaml.YAMLError) as error:
        reason = " ".join(str(error).split())[:200]
        raise FailmapError(
            Problem(f"{name} cannot be read ({reason})", "Check that its own tool accepts it.")
        ) from None
    return {place: package for place, package in places.items() if is_plain(place, package)}


def is_plain(place: str, package: Package) -> bool:
    """Whether a package is a name, a version and perhaps a hash, at a place inside the tree."""
    named = _PACKAGE.fullmatch(f"{package.name}@{package.version}") and not re.search(
        r"\.(tgz|tar|gz)$", package.version
    )
    return bool(named and _PLACE.fullmatch(place) and re.fullmatch(r"[\w+/= -]*", str(package.integrity)))


def manager_of(name: str, text: str) -> str:
    """Name the package, with its major version, that installs a lock."""
    if name == "pnpm-lock.yaml":
        found = re.search(r"^lockfileVersion: *['\"]?(\d+)", text, re.MULTILINE)
        return {"5": "pnpm@7", "6": "pnpm@8"}.get(found[1] if found else "", "pnpm@10")
    if name == "yarn.lock":
        return "yarn@4" if "\n__metadata:" in f"\n{text}" else "yarn@1"
    return "npm"


def _npm_places(entries: dict[str, Any]) -> Iterator[tuple[str, Package]]:
    for place, entry in entries.items():
        is_own = not (entry.get("link") or entry.get("inBundle") or entry.get("bundled"))
        if is_own and (not entry.get("resolved") or _TARBALL.fullmatch(entry["resolved"])):
            name, version = entry.get("name", place.rpartition("node_modules/")[2]), entry.get("version", "")
            if alias := _PACKAGE.fullmatch(version.removeprefix("npm:")):
                name, version = alias.groups()
            yield place, Package(name, version, entry.get("integrity", ""))


def _reached(entries: dict[str, Any], declared: Declared) -> dict[str, Any]:
    """Keep the entries of an npm lock that some dependencies lead to."""
    reached, waiting = {}, [(folder, name) for folder, name, _ in declared]
    for owner, name in waiting:  # the list grows
        place = next(filter(entries.__contains__, _places_seen_from(owner, name)), None)
        if place and place not in reached:
            reached[place] = entries[place]
            needed = table(entries[place], "dependencies", "optionalDependencies", "peerDependencies", "requires")
            waiting += [(place, name) for name in needed]
    return reached


def _places_seen_from(owner: str, name: str) -> list[str]:
    """List where Node looks for a package that the one in a folder imports."""
    return [f"{folder}/node_modules/{name}".removeprefix("./") for folder in ancestors(owner)]


def _nested_entries(entry: dict[str, Any], place: str) -> Iterator[tuple[str, Any]]:
    """Flatten the first format of package-lock.json."""
    for name, inner in entry.get("dependencies", {}).items():
        yield f"{place}node_modules/{name}", inner
        folder = re.fullmatch(r"file:(.*)", inner.get("version", ""))
        yield from _nested_entries(inner, f"{folder[1]}/" if folder else f"{place}node_modules/{name}/")


def _pnpm_graph(text: str, declared: Declared) -> tuple[Edges, Edges, dict[str, Package]]:
    *_, lock = yaml.load_all(text, _LOADER)
    entries, packages = lock.get("snapshots") or lock.get("packages", {}), {}
    for key in entries:
        # "/a/1.0.0_peer@2.0.0" in format 5, "/a@1.0.0(peer@2.0.0)" in 6, and the same without the slash in 9.
        if found := re.match(rf"/?({NAME})[@/](\d[^_(/]*)", key):
            resolution = lock["packages"].get(f"{found[1]}@{found[2]}", entries[key]).get("resolution", {})
            packages[key] = Package(found[1], found[2], resolution.get("integrity", ""))

    def edges(entry: dict[str, Any]) -> dict[str, str]:
        found = {}
        for kind in ("dependencies", "devDependencies", "optionalDependencies"):
            for name, value in entry.get(kind, {}).items():
                version = value["version"] if isinstance(value, dict) else value
                keys = (f"{name}@{version}", f"/{name}@{version}", f"/{name}/{version}", version)
                found[name] = next(filter(packages.__contains__, keys), "")
        return found

    importers = {folder: edges(entry) for folder, entry in lock.get("importers", {".": lock}).items()}
    folders: Edges = {}
    for folder, name, _ in declared:
        folders.setdefault(folder, {})[name] = importers.get(folder, {}).get(name, "")
    return folders, {key: edges(entries[key]) for key in packages}, packages


def _yarn_graph(text: str, declared: Declared) -> tuple[Edges, Edges, dict[str, Package]]:
    if manager_of("yarn.lock", text) == "yarn@1":  # its format is nearly YAML
        text = re.sub(r"(?m)^([^\s#].*):\r?$", lambda key: f"? {json.dumps(key[1].replace(chr(34), ''))}\n:", text)
        text = re.sub(r'(?m)^( +(?:"[^"]*"|[^\s"]+)) (?=\S)', r"\1: ", text)
    entries, packages = yaml.load(text, _LOADER) or {}, {}
    by_range = {wanted: key for key in entries for wanted in key.split(", ")}
    by_name = {}
    for key, entry in entries.items():
        if "resolution" in entry:
            found = re.match(rf"({NAME})@(?:npm:|patch:{NAME}@npm%3A)", entry["resolution"])
        else:
            found = re.match(rf"(?:{NAME}@npm:(?=@?\D))?({NAME})", key)
            found = found if _TARBALL.fullmatch(entry.get("resolved", "")) else None
        if found:
            packages[key] = Package(found[1], entry["version"], entry.get("integrity", ""))
            by_name[found[1]] = key

    def key_of(name: str, wanted: str) -> str:
        """Berry lists no range that `resolutions` overrides, only the package that it chose."""
        key = by_range.get(f"{name}@{wanted}") or by_range.get(f"{name}@npm:{wanted}")
        return key or ("" if wanted.startswith("workspace:") or "__metadata" not in entries else by_name.get(name, ""))

    folders: Edges = {}
    for folder, name, wanted in declared:
        folders.setdefault(folder, {})[name] = key_of(name, wanted)
    ranges = {
        key: entries[key].get("dependencies", {}) | entries[key].get("optionalDependencies", {}) for key in packages
    }
    return folders, {key: {name: key_of(name, each[name]) for name in each} for key, each in ranges.items()}, packages


def _hoisted(folders: Edges, edges: Edges, packages: dict[str, Package]) -> Places:
    """Put each package at the top if its name is free there, and otherwise inside the one that needs it."""
    keys: dict[str, str] = {}
    waiting = deque(sorted(folders.items(), key=lambda item: len(ancestors(item[0]))))
    while waiting:
        owner, needed = waiting.popleft()
        for name, key in needed.items():
            seen = list(filter(keys.__contains__, _places_seen_from(owner, name)))
            if key in packages and not (seen and keys[seen[0]] == key) and owner.count("node_modules/") < MOST_NESTED:
                place = joined(owner if seen else ".", "node_modules", name)
                keys[place] = key
                waiting.append((place, edges[key]))
    return {place: packages[key] for place, key in keys.items()}
