"""Running npm, which is the only program here that talks to a registry. It runs no package's code."""

import json
import os
import re
import shutil
from functools import cache
from pathlib import Path
from typing import Any

from failmap.ecosystems.node.locks import Package
from failmap.ecosystems.node.manifests import MANIFEST, Manifest, is_from_registry, table
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed, run_tool
from failmap.sandbox.jobs import INSTALL_SECONDS
from failmap.sandbox.needs import Machine, MissingTool, Pairs
from failmap.temporary import TemporaryFolder

LOCK = "package-lock.json"

# Fetching from git runs the package's own scripts whatever npm is told, so npm is left without git.
_OPTIONS = ["--ignore-scripts", "--git=false", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
# The user's settings that say how to reach a registry. Any other could change what is installed.
_ACCESS = re.compile(
    r"(@.*:)?registry|//.*|_auth.*|ca(\[\]|file)?|cert|key|strict-ssl|(https-|no)?proxy|local-address"
    r"|cache|(prefer-)?offline|fetch-.*|maxsockets"
)
_PEERS_INSTALLED_SINCE = "2021-02-02"  # the day of npm 7
_KEPT = (
    "name",
    "version",
    "integrity",
    "inBundle",
    "optional",
    "os",
    "cpu",
    "bin",
    "dependencies",
    "optionalDependencies",
)


def resolve_lock(machine: Machine, manifests: dict[str, Manifest], date: str | None) -> str:
    """Resolve the dependencies of some folders, with nothing newer than a day, to a lock that names no address.

    Args:
        machine: Keeps the result.
        manifests: By folder. "." is the root of the workspace, and every dependency is one of the registry.
        date: None for today.
    """

    def resolve(folder: Path) -> None:
        for place, manifest in manifests.items():
            (folder / place).mkdir(parents=True, exist_ok=True)
            members = {"workspaces": sorted(manifests.keys() - {"."})} if place == "." and len(manifests) > 1 else {}
            (folder / place / MANIFEST).write_text(json.dumps(manifest | members), "utf-8")
        command = ["install", "--package-lock-only", *([f"--before={date}T23:59:59Z"] if date else [])]
        try:
            _run_npm(
                folder, *command, f"--legacy-peer-deps={str(bool(date and date < _PEERS_INSTALLED_SINCE)).lower()}"
            )
        except ToolFailed as failure:
            if "ERESOLVE" not in failure.said:
                raise
            _run_npm(folder, *command, "--legacy-peer-deps")
        entries = json.loads((folder / LOCK).read_bytes())["packages"]
        _refuse_other_sources(entries)
        kept: dict[str, Any] = {"": {}}
        kept |= {
            place: {key: entry[key] for key in _KEPT if key in entry}
            for place, entry in entries.items()
            if "node_modules/" in place and not entry.get("link")
        }
        lines = ",\n".join(f"{json.dumps(place)}: {json.dumps(entry)}" for place, entry in kept.items())
        (folder / LOCK).write_text(f'{{"lockfileVersion": 3, "packages": {{\n{lines}\n}}}}\n', "utf-8")

    try:
        return (machine.store.folder("lock", (manifests, date), resolve) / LOCK).read_text("utf-8")
    except ToolFailed as failure:
        message = f"cannot resolve its packages{f' as of {date}' if date else ''}: {_reason(failure)}"
        raise FailmapError(Problem(message, f"Check the names and versions. npm said:\n{failure.said}")) from None


def download(packages: list[Package], folder: Path) -> dict[Package, Path]:
    """Unpack exactly these packages, without their dependencies, somewhere in a folder. npm checks their hashes."""
    aliases = {f"p{number}": package for number, package in enumerate(packages)}
    manifest = {"dependencies": {alias: f"npm:{each.name}@{each.version}" for alias, each in aliases.items()}}
    (folder / MANIFEST).write_text(json.dumps(manifest), "utf-8")
    # Looking each package up takes longer than fetching it, so first try where nearly every registry keeps it.
    for guess in (True, False) if packages else ():
        entries = {f"node_modules/{alias}": _entry(package, guess) for alias, package in aliases.items()}
        (folder / LOCK).write_text(json.dumps({"lockfileVersion": 3, "packages": {"": manifest} | entries}), "utf-8")
        try:
            _run_npm(folder, "ci", "--no-bin-links")
            break
        except ToolFailed as failure:
            if not guess:
                message = f"cannot install the pinned packages: {_reason(failure)}"
                raise FailmapError(Problem(message, failure.said)) from None
    return {package: folder / "node_modules" / alias for alias, package in aliases.items()}


def _entry(package: Package, with_address: bool) -> dict[str, str]:
    entry = {key: value for key, value in package._asdict().items() if value}
    if with_address and package.integrity:
        scope, _, name = package.name.rpartition("/")
        settings = _settings(_variables())
        registry = settings.get(f"{scope}:registry", settings["registry"]).rstrip("/")
        entry["resolved"] = f"{registry}/{package.name}/-/{name}-{package.version}.tgz"
    return entry


def _run_npm(folder: Path, *arguments: str) -> None:
    unwanted = [name for name, _ in _variables() if not _ACCESS.fullmatch(re.sub(r"(?!^)_", "-", name[11:].lower()))]
    files = filter(Path.is_file, (Path(_settings(_variables())[key]) for key in ("globalconfig", "userconfig")))
    lines = [line for file in files for line in text_of(file.read_bytes()).splitlines()]
    with TemporaryFolder() as private:
        kept = (line for line in lines if _ACCESS.fullmatch(line.partition("=")[0].strip()))
        Path(private, "user").write_text("\n".join(kept), "utf-8")
        places = [f"--userconfig={private}/user", f"--globalconfig={private}/none", f"--prefix={folder}"]
        command = ["npm", *arguments, *_OPTIONS, *places, "--lockfile-version=3"]
        run_tool(command, cwd=folder, timeout=INSTALL_SECONDS, environment=dict.fromkeys([*unwanted, "NODE_ENV"]))


def _variables() -> Pairs:
    return tuple((name, value) for name, value in os.environ.items() if name.lower().startswith("npm_config_"))


@cache
def _settings(variables: Pairs) -> dict[str, Any]:
    """Ask npm for the user's settings under these variables. No project's .npmrc counts, and it shows no credential."""
    if not shutil.which("npm"):
        raise MissingTool(Problem("the tool npm is not installed", "Install it, and put it on PATH."))
    settings: dict[str, Any] = json.loads(
        run_tool(["npm", "config", "list", "--json", "--global"], environment=dict(variables))
    )
    return settings


def _reason(failure: ToolFailed) -> str:
    lines = (re.sub(r"^npm (error|ERR!) ?", "", line) for line in failure.said.splitlines())
    said = [line for line in lines if len(line.split()) > 2 and "complete log" not in line]
    return re.sub(r"\w+://[^/\s]+", "", said[0] if said else failure.said)[:300]


def _refuse_other_sources(entries: dict[str, Any]) -> None:
    for place, entry in entries.items():
        for name, source in table(entry, "dependencies", "optionalDependencies", "peerDependencies").items():
            if not is_from_registry(source):
                message = f"cannot install {place.rpartition('node_modules/')[2]}: it takes {name} from {source}"
                raise FailmapError(Problem(message, "Use packages whose dependencies are all in the registry."))
