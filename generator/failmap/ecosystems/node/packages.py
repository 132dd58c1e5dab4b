"""Installing npm packages. No install script is run."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed, run_tool
from failmap.sandbox.jobs import INSTALL_SECONDS
from failmap.sandbox.needs import Grant, Machine, MissingTool

FOLDER = "node_modules"

_NAME = r"(?:@[A-Za-z0-9][\w.-]*/)?[A-Za-z0-9][\w.-]*"
# A version, a range or a tag. npm takes what starts with a dot, or ends like an archive, for a path.
_VERSION = r"(?!\s*\.)(?!.*\.(?i:tgz|tar|tar.gz)\s*$)[\w.+*^~<>=| -]*"
_PACKAGE = re.compile(rf"(?P<name>{_NAME})(?:@(?P<version>{_VERSION}))?", re.ASCII)
_FROM_REGISTRY = re.compile(rf"(?:npm:{_NAME}@?)?{_VERSION}", re.ASCII)
# Fetching from git runs the package's own scripts whatever npm is told, so npm is left without git.
_OPTIONS = ["--ignore-scripts", "--git=false", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]


@dataclass(frozen=True)
class NamedPackages:
    """A `Need` of packages by name and version."""

    packages: tuple[str, ...]

    def provide(self, machine: Machine) -> Grant:
        for text in self.packages:
            if not _PACKAGE.fullmatch(text):
                hint = "Write it like mocha@10.4.0. Options, URLs and paths are not accepted."
                raise FailmapError(Problem(f"{text!r} is not a package's name and version", hint))
        wanted = sorted(set(self.packages))
        folder = machine.store.folder("npm", wanted, lambda empty: _install(wanted, empty))
        return Grant(
            readable=(str(folder / FOLDER),),
            search_path=(str(folder / FOLDER / ".bin"),),
            overlays=(str(folder / "links"),),
            versions=tuple(json.loads((folder / "versions.json").read_bytes()).items()),
        )


def _install(packages: list[str], folder: Path) -> None:
    (folder / "versions.json").write_text(json.dumps(_run_npm(packages, folder), sort_keys=True), "utf-8")
    # A job gets a folder of its own with a link to each package, since tools keep their caches in node_modules.
    (folder / "links" / FOLDER).mkdir(parents=True)
    for package in (folder / FOLDER).iterdir():
        (folder / "links" / FOLDER / package.name).symlink_to(package)


def _run_npm(packages: list[str], folder: Path) -> dict[str, str]:
    """Install into `folder / FOLDER`, and give the version of everything there."""
    (folder / FOLDER).mkdir()
    if not packages:
        return {}
    if not shutil.which("npm"):
        raise MissingTool(Problem("the tool npm is not installed", "Install it, and put it on PATH."))
    wanted = {found["name"]: found["version"] or "*" for found in map(_PACKAGE.fullmatch, packages) if found}
    (folder / "package.json").write_text(json.dumps({"private": True, "dependencies": wanted}), "utf-8")
    options = [*_OPTIONS, "--prefix", str(folder), "--global=false", "--package-lock", "--lockfile-version=3"]
    try:
        run_tool(["npm", "install", "--package-lock-only", *options], cwd=folder, timeout=INSTALL_SECONDS)
        planned = json.loads((folder / "package-lock.json").read_bytes())["packages"]
        _refuse_other_sources(planned)
        run_tool(["npm", "ci", *options], cwd=folder, timeout=INSTALL_SECONDS)
    except ToolFailed as failure:
        hint = f"Check the names and versions. npm said: {failure.said}"
        raise FailmapError(Problem(f"cannot install {', '.join(packages)}", hint)) from None
    # A second version of a package is named by its place, such as "mocha/node_modules/ms".
    return {
        place.removeprefix(f"{FOLDER}/"): str(package.get("version"))
        for place, package in planned.items()
        if place and (folder / place).is_dir()
    }


def _refuse_other_sources(planned: dict[str, Any]) -> None:
    for place, package in planned.items():
        for kind in ("dependencies", "optionalDependencies", "peerDependencies"):
            for name, source in package.get(kind, {}).items():
                if not _FROM_REGISTRY.fullmatch(str(source)):
                    message = f"cannot install {place.rpartition(FOLDER + '/')[2]}: it takes {name} from {source}"
                    raise FailmapError(Problem(message, "Use packages whose dependencies are all in the registry."))
