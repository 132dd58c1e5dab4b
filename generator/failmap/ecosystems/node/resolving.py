"""Pinning a repository's packages and test runner, and working out from those pins what a job needs."""

import contextlib
import datetime
import json
import posixpath
import re
import shlex
from collections.abc import Iterator

from failmap.ecosystems.command import nearest_folder
from failmap.ecosystems.node.locks import LOCKS, Places, manager_of, read_lock
from failmap.ecosystems.node.manifests import (
    DEPENDENCIES,
    MANIFEST,
    NAME,
    Manifest,
    ancestors,
    folder_dependencies,
    is_from_registry,
    joined,
    local_folders,
    read_manifest,
    table,
)
from failmap.ecosystems.node.npm import LOCK, resolve_lock
from failmap.ecosystems.node.packages import FOLDER, Links, PinnedPackages, command_links, parse_requirement
from failmap.ecosystems.node.scripts import RunnerLine, builds, builds_before_tests, declared_runners, runner_lines
from failmap.ecosystems.protocol import Pins, Request
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError
from failmap.sandbox.jobs import TREE
from failmap.sandbox.needs import Machine, Need
from failmap.trees.tree import Tree

ADDED = "added-lock.json"
"""Pins what `--requires` names, and what a repository declares but its own lock lacks."""

# Tools that no test is likely to load. They are most of an install, and are added if a test does miss one.
# A family with a lock of its repository's has no other record of this choice, so take no more names into the pattern.
_UNUSED = re.compile(
    r".*(eslint|prettier|commitlint|semantic-release|karma|puppeteer|playwright|size-limit|changelog|coveralls).*"
    r"|xo|standard|neostandard|[jt]s[hl]int|jscs|tsd|husky|lint-staged|nyc|c8|istanbul|codecov|np|release-it|jsdoc|typedoc"
    r"|phantomjs.*|zuul|airtap|npm|pnpm|yarn|lerna|renovate|vitepress|vuepress|turbo|nx|knip|oxlint|@biomejs/.*|cypress"
    r"|@?storybook.*|webpack-dev-server|browser-sync|.*sauce.*|.*browserstack.*|documentation"
)
_IMPORTED_RUNNER = re.compile(rb"""(?:from|require\()\s*['"](?:(node):test|(vitest|ava|tape|tap))['"]""")

_ByFolder = dict[str, dict[str, str]]
"""The range of each dependency, by the folder that declares it."""


def pin(request: Request, machine: Machine) -> Pins:
    """Choose the package whose tests run, its runner and its build, and pin what the repository itself does not."""
    tree = request.tree
    folder, runner = _runner_of(request)
    local = local_folders(tree, folder)
    own_lock, lock = _own_lock(tree, local[0]), {}
    own = _folders_by_name(tree, local)
    declared = {each: _registry_dependencies(request, each, own) for each in local}
    setup = _tolerant(builds_before_tests(read_manifest(tree, folder)))
    added = dict(map(parse_requirement, request.requires))
    if own_lock:
        locked = {place.rpartition(f"{FOLDER}/")[2] for place in places_of(Pins(request.date, local=local), tree)}
        added = {
            name: wanted for name, wanted in (declared[local[0]] | declared[folder]).items() if name not in locked
        } | added
    elif any(declared.values()):
        fewer = _only_named(declared, request, f"{runner} {setup}")
        lock[LOCK] = _first_lock(declared, fewer, local[0], request.date, machine)
    if added:
        text = resolve_lock(machine, {".": {"dependencies": added}}, request.date)
        versions = {name: read_lock(ADDED, text)[f"{FOLDER}/{name}"] for name in sorted(added)}
        wanted = ", ".join(f'"{name}": "npm:{each.name}@{each.version}"' for name, each in versions.items())
        lock[ADDED] = text.replace('"": {}', f'"": {{"dependencies": {{{wanted}}}}}', 1)
    return Pins(
        date=request.date,
        toolchain=manager_of(*own_lock) if own_lock else "",
        folder="" if folder == "." else folder,
        local=local,
        runner=str(runner),
        setup=setup,
        lock=lock,
    )


def runner_folders(request: Request) -> list[str]:
    """The packages whose runner to try: the tests' own, and then the top one, for which all settings may be written."""
    top = ["."] if any(runner_lines(read_manifest(request.tree, "."))) else []
    return ["", *top] if _runner_of(request)[0] != "." else [""]


def build_line(pins: Pins, tree: Tree) -> str:
    """Write the line that builds the tests' package and the local ones that it depends on, or else the workspace."""
    folders, start = _folders_by_name(tree, pins.local), pins.folder or "."
    order: dict[str, Manifest] = {}

    def visit(folder: str, within: tuple[str, ...]) -> None:
        manifest = read_manifest(tree, folder)
        for name in table(manifest, *DEPENDENCIES):
            if name in folders and folders[name] not in (*within, folder, *order):
                visit(folders[name], (*within, folder))
        order[folder] = manifest

    visit(start, ())
    for manifests in (order, {pins.local[0]: read_manifest(tree, pins.local[0])}):
        steps = []
        for folder, manifest in manifests.items():
            if (commands := builds(manifest)) and folder != start:
                place = shlex.quote(posixpath.relpath(folder, start))
                commands = [f'(cd {place} && PATH="$PWD/{FOLDER}/.bin:$PATH" && {"; ".join(commands)})']
            steps += commands
        if steps:
            return _tolerant(steps)
    return ""


def places_of(pins: Pins, tree: Tree) -> Places:
    """Lay out the packages of the pinned lock, or else of the repository's own."""
    root = pins.local[0]
    if LOCK in pins.lock:
        return read_lock(LOCK, pins.lock[LOCK])
    if not (own := _own_lock(tree, root)):
        return {}
    declared = (
        (posixpath.relpath(folder, root), name, wanted)
        for folder in pins.local
        for name, wanted in _used_dependencies(read_manifest(tree, folder), set()).items()
    )
    return read_lock(*own, tuple(declared))


def added_packages(pins: Pins) -> dict[str, str]:
    """Give the exact source of each package that was added by name, such as "npm:ms@2.1.3"."""
    return table(json.loads(pins.lock.get(ADDED, "{}")).get("packages", {}).get("", {}), "dependencies")


def pinned_needs(pins: Pins, tree: Tree) -> Iterator[Need]:
    """Yield the needs of a pinned environment. Where two offer a package at one place, the earlier wins."""
    root = joined(TREE, pins.local[0])
    if ADDED in pins.lock:
        yield PinnedPackages(tuple(read_lock(ADDED, pins.lock[ADDED]).items()), root, tuple(added_packages(pins)))
    by_name = _folders_by_name(tree, pins.local)
    links: dict[str, str] = {}
    for folder in pins.local:
        declared = table(read_manifest(tree, folder), *DEPENDENCIES)
        wanted = {name: by_name[name] for name in declared if name in by_name}
        links |= _links_to(tree, folder, wanted | folder_dependencies(tree, folder))
    yield Links(tuple(links.items()))
    yield PinnedPackages(tuple(places_of(pins, tree).items()), root)
    yield Links(tuple(_links_to(tree, pins.local[0], _folders_by_name(tree, pins.local[1:])).items()))


def _first_lock(declared: _ByFolder, fewer: _ByFolder, root: str, date: str, machine: Machine) -> str:
    """A tool that no test loads may depend on git, and a commit may ask for a release that came out after it."""
    for wanted in (declared, fewer):
        with contextlib.suppress(FailmapError):
            return _resolved(wanted, root, date, machine)
    later = min(datetime.date.fromisoformat(date) + datetime.timedelta(days=365), datetime.date.today())
    return _resolved(fewer, root, later.isoformat(), machine)


def _resolved(declared: _ByFolder, root: str, date: str, machine: Machine) -> str:
    """The lock for the dependencies of a workspace's folders."""
    inside = {each: posixpath.relpath(each, root) for each in declared}
    manifests: dict[str, Manifest] = {
        place: {"name": f"local-{number}", "dependencies": declared[each]}
        for number, (each, place) in enumerate(inside.items())
        if not place.startswith("..")
    }
    return resolve_lock(machine, manifests, date)


def _only_named(declared: _ByFolder, request: Request, commands: str) -> _ByFolder:
    """Leave out the development dependencies that neither the tests nor their commands name, and that no run missed."""
    texts = [commands, *request.missing, *(text_of(content) for _, content in request.tree.read(request.tests))]
    named = set(re.findall(NAME, " ".join(texts)))
    kept = {}
    for folder, own in declared.items():
        needed = named | table(read_manifest(request.tree, folder), "dependencies").keys()
        kept[folder] = {name: wanted for name, wanted in own.items() if name in needed}
    return kept


def _links_to(tree: Tree, owner: str, folders: dict[str, str]) -> dict[str, str]:
    """Give the links by which one folder's package finds others of the job's own tree."""
    links = {}
    for name, folder in folders.items():
        if re.fullmatch(NAME, name):
            place = joined(TREE, owner, FOLDER, name)
            links[place] = posixpath.relpath(joined(TREE, folder), posixpath.dirname(place))
            links |= command_links(place, read_manifest(tree, folder))
    return links


def _folders_by_name(tree: Tree, folders: tuple[str, ...]) -> dict[str, str]:
    return {str(name): folder for folder in folders if (name := read_manifest(tree, folder).get("name"))}


def _own_lock(tree: Tree, root: str) -> tuple[str, str] | None:
    """Give the name and the text of a workspace's lock."""
    name = next((name for name in LOCKS if joined(root, name) in tree), None)
    return (name, text_of(tree[joined(root, name)])) if name else None


def _used_dependencies(manifest: Manifest, missing: set[str]) -> dict[str, str]:
    needed = missing | table(manifest, "dependencies").keys()
    peers = {name: wanted for name, wanted in table(manifest, "peerDependencies").items() if name in missing}
    declared = sorted((peers | table(manifest, *DEPENDENCIES)).items())
    return {name: wanted for name, wanted in declared if name in needed or not _UNUSED.fullmatch(name)}


def _registry_dependencies(request: Request, folder: str, own: dict[str, str]) -> dict[str, str]:
    missing = {found[0] for name in request.missing if (found := re.match(NAME, name))}
    used = _used_dependencies(read_manifest(request.tree, folder), missing)
    return {name: wanted for name, wanted in used.items() if name not in own and is_from_registry(wanted)}


def _runner_of(request: Request) -> tuple[str, RunnerLine]:
    """Find the nearest package with a script that runs the request's tests, or else with a runner as a dependency."""
    tree = request.tree
    nearest = request.toolchain or nearest_folder(tree, request.tests or request.code, [MANIFEST]) or "."
    imports = (found for _, content in tree.read(request.tests) for found in _IMPORTED_RUNNER.findall(content))
    imported = next((b"".join(found).decode() for found in imports), None)
    for find in (runner_lines, declared_runners):
        for folder in ancestors(nearest):
            lines = [line for line in find(read_manifest(tree, folder)) if imported in (None, line.runner)]
            files = [posixpath.relpath(file, folder) for file in request.tests]
            if lines:
                return folder if find is runner_lines else nearest, max(
                    lines, key=lambda line: sum(map(line.covers, files))
                )
    return nearest, RunnerLine(imported or "node")


def _tolerant(commands: list[str]) -> str:
    """Join a build's commands so that all run. Its tests decide, and one step may need the network or check types."""
    return f"{'; '.join(commands)} || true" if commands else ""
