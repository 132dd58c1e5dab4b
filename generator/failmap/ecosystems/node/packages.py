"""Installing npm packages into the store, and linking a job's tree to them."""

import os
import platform
import posixpath
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from failmap.ecosystems.node.locks import Package, read_lock
from failmap.ecosystems.node.manifests import MANIFEST, NAME, RANGE, Manifest, joined, read_manifest, table
from failmap.ecosystems.node.npm import LOCK, download, resolve_lock
from failmap.ecosystems.python.interpreters import find_python
from failmap.ecosystems.tools import Tool, locate
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import INSTALL_SECONDS, Job
from failmap.sandbox.needs import Grant, Machine, Need, Pairs
from failmap.trees.tree import Tree

FOLDER = "node_modules"

_REQUIREMENT = re.compile(rf"({NAME})(?:@({RANGE}))?", re.ASCII)
# Tools such as esbuild have a package for each platform, and not every lock says which is whose.
_PLATFORM = re.compile(
    r"\b(aix|android|darwin|(?:free|net|open)bsd|linux|linuxmusl|openharmony|sunos|win32|windows)"
    r"-(x64|64|32|ia32|arm64|arm|loong64|mips64\w*|ppc64\w*|powerpc64le|riscv64|s390x|universal)\b"
)
_PROCESSORS = {"x86_64": ("x64", "64"), "aarch64": ("arm64",), "arm64": ("arm64",)}


@dataclass(frozen=True)
class NamedPackages:
    """A `Need` of packages by name and version, in the folder above a job's tree."""

    packages: tuple[str, ...]

    def provide(self, machine: Machine) -> Grant:
        try:
            wanted = dict(map(parse_requirement, sorted(self.packages)))
        except ValueError as error:
            hint = "Write it like mocha@10.4.0. Options, URLs and paths are not accepted."
            raise FailmapError(Problem(str(error), hint)) from None
        places = read_lock(LOCK, resolve_lock(machine, {".": {"dependencies": wanted}}, None))
        # A second version of a package is named by its place, such as "mocha/node_modules/ms".
        versions = ((place.removeprefix(f"{FOLDER}/"), each.version) for place, each in places.items() if _fits(each))
        return machine.meet(PinnedPackages(tuple(places.items()), ".")) + Grant(versions=tuple(sorted(versions)))


@dataclass(frozen=True)
class PinnedPackages:
    """A `Need` of exactly these packages at these places.

    A job gets a node_modules of its own with a link to each package, since tools keep their caches there.
    """

    places: tuple[tuple[str, Package], ...]
    root: str  # the folder, within the scratch folder, from which the places count
    only: tuple[str, ...] = ()  # link these names alone

    def provide(self, machine: Machine) -> Grant:
        places = {place: package for place, package in sorted(self.places) if _fits(package)}
        node = machine.meet(Tool("node")).versions  # an addon is compiled for one version
        installed = machine.store.folder("npm", (places, node), lambda empty: _install(machine, places, empty))
        links = {}
        for place in (place for place in places if place.count(f"{FOLDER}/") == 1):
            if not self.only or place.removeprefix(f"{FOLDER}/") in self.only:
                links[joined(self.root, place)] = str(installed / place)
                links |= command_links(joined(self.root, place), _manifest_at(installed / place))
        own = Grant(readable=(str(installed),), search_path=(joined(self.root, FOLDER, ".bin"),))
        return own + machine.meet(Links(tuple(links.items())))


@dataclass(frozen=True)
class Links:
    """A `Need` of symbolic links in a job's scratch folder: the place and the target of each."""

    links: Pairs

    def provide(self, machine: Machine) -> Grant:
        return Grant(overlays=(str(machine.store.folder("links", self, self._make) / "overlay"),))

    def _make(self, folder: Path) -> None:
        (folder / "overlay").mkdir()
        for place, target in self.links:
            _link(folder / "overlay" / place, target)


def parse_requirement(text: str) -> tuple[str, str]:
    """Split a package's name from its range. Raises ValueError if there is an option, a URL or a path."""
    if not (found := _REQUIREMENT.fullmatch(text)) or re.search(r"\.(tgz|tar|tar\.gz)$", text, re.IGNORECASE):
        raise ValueError(f'"{text}" is not the name and version of a package')
    return found[1], found[2] or "*"


def command_links(place: str, manifest: Manifest) -> dict[str, str]:
    """Give the place and the target of the link in `.bin` for each command of the package at a place."""
    owner, _, name = place.rpartition(f"{FOLDER}/")
    one = manifest.get("bin")
    commands = {str(manifest.get("name", name)): one} if isinstance(one, str) else table(manifest, "bin")
    return {
        f"{owner}{FOLDER}/.bin/{posixpath.basename(command)}": f"../{name}{joined('/', path.lstrip('/'))}"
        for command, path in commands.items()
        if re.fullmatch(NAME, command) and path.isprintable()
    }


def _fits(package: Package) -> bool:
    """Whether a package is for this machine."""
    if found := _PLATFORM.search(package.name):
        return found[1] == sys.platform and found[2] in ("universal", *_PROCESSORS.get(platform.machine(), ()))
    return package.name != "fsevents" or sys.platform == "darwin"


def _install(machine: Machine, places: dict[str, Package], folder: Path) -> None:
    (downloads := folder / ".downloads").mkdir()
    unpacked = download(sorted(set(places.values())), downloads)
    for place, package in places.items():
        shutil.rmtree(folder / place, ignore_errors=True)  # the package around it may have brought its own
        shutil.copytree(unpacked[package], folder / place, copy_function=os.link)
    shutil.rmtree(downloads)
    manifests = {place: _manifest_at(folder / place) for place in places}
    for place, manifest in manifests.items():
        for link, target in command_links(place, manifest).items():
            _link(folder / link, target)
            if (folder / link).is_file():
                (folder / link).chmod(0o755)
    for place in reversed(places):
        _run_install_scripts(machine, folder, folder / place, manifests[place])


def _run_install_scripts(machine: Machine, installed: Path, package: Path, manifest: Manifest) -> None:
    """Run them in a job that can write to that package alone.

    One that fails is passed over: most only download something or print a notice, and a test that needs more says so.
    """
    is_addon = (package / "binding.gyp").is_file()
    scripts = ({"install": "node-gyp rebuild"} if is_addon else {}) | table(manifest, "scripts")
    if not (lines := [f"({scripts[name]}\n)" for name in ("preinstall", "install", "postinstall") if name in scripts]):
        return
    commands = tuple(
        str(each / FOLDER / ".bin") for each in (package, *package.parents) if each.is_relative_to(installed)
    )
    needs: list[Need] = [
        Tool("node"),
        Grant(readable=(str(installed),), writable=(str(package),), search_path=commands),
    ]
    command = ("sh", "-c", f'cd "$1" && {" && ".join(lines)}', "sh", str(package))
    needs += _addon_tools() if is_addon else []
    machine.run_one(Job({}, command, cpu_seconds=INSTALL_SECONDS, needs=tuple(needs), large=True))


def _addon_tools() -> list[Need]:
    """List what node-gyp needs, as far as this machine has it. npm brings node-gyp, and node its own headers."""
    node, npm = locate("node"), locate("npm")
    assert node and npm
    python, gyp = find_python("{}.{}".format(*sys.version_info)), npm.parents[1] / FOLDER / "node-gyp/bin/node-gyp.js"
    own = Grant(
        programs=(("node-gyp", str(gyp if gyp.exists() else locate("node-gyp"))), ("python3", python.executable)),
        readable=(str(node.parents[1] / "include/node"),),
        environment=(("npm_config_nodedir", str(node.parents[1])),),
    )
    return [own, python.grant, *(Tool(name) for name in ("npm", "make", "cc", "g++") if locate(name))]


def _manifest_at(package: Path) -> Manifest:
    file = package / MANIFEST
    return read_manifest(
        Tree.of({MANIFEST: file.read_bytes()} if file.is_file() and not file.is_symlink() else {}), "."
    )


def _link(place: Path, target: str) -> None:
    if not os.path.lexists(place):
        place.parent.mkdir(parents=True, exist_ok=True)
        place.symlink_to(target)
