"""Installing wheels. Nothing here imports or runs what it installs."""

import os
import re
import shutil
import sys
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import INSTALL_SECONDS
from failmap.sandbox.process import ToolFailed, run_tool

FOLDER = "site-packages"

# pip takes a requirement that ends like this for the name of a file.
_ARCHIVE = re.compile(r"\.(whl|zip|tar|tgz|tbz|txz|tlz|gz|bz2|xz|lz|lzma)\b(?![-.\w])", re.IGNORECASE)


def checked(packages: tuple[str, ...]) -> list[str]:
    """What to ask pip for, with failmap's own version of pytest unless another is named.

    Raises:
        FailmapError: One of them is more than a name with versions, such as an option, a URL or a path.
    """
    if not packages:
        return list(own_pytest_versions())
    parsed = [_parse(text) for text in packages]
    if not any(canonicalize_name(package.name) == "pytest" and package.specifier for package in parsed):
        parsed.append(Requirement(f"pytest=={metadata.version('pytest')}"))
    return sorted(set(map(str, parsed)))


def install(packages: list[str], folder: Path) -> dict[str, str]:
    """Install into `folder / FOLDER`, and give the version of everything there."""
    target = folder / FOLDER
    if tuple(packages) == own_pytest_versions():
        for distribution in _own_with_dependencies("pytest").values():
            _copy(distribution, target)
    else:
        pip = [sys.executable, "-P", "-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check"]
        options = ["--only-binary=:all:", "--no-user", "--no-warn-conflicts", "--root-user-action=ignore"]
        try:
            run_tool([*pip, *options, "--target", str(target), "--", *packages], cwd=folder, timeout=INSTALL_SECONDS)
        except ToolFailed as failure:
            hint = f"Check the names and versions, and that each has a wheel for this Python. pip said: {failure.said}"
            raise FailmapError(Problem(f"cannot install {', '.join(packages)}", hint)) from None
    return {canonicalize_name(found.name): found.version for found in metadata.distributions(path=[str(target)])}


@cache
def own_pytest_versions() -> tuple[str, ...]:
    """failmap's own pytest and its dependencies, each as "name==version"."""
    return tuple(sorted(f"{name}=={found.version}" for name, found in _own_with_dependencies("pytest").items()))


def _parse(text: str) -> Requirement:
    try:
        package = Requirement(text)
        if not package.url and not re.search(r"[/\\]", text) and not _ARCHIVE.search(text):
            return package
    except InvalidRequirement:
        pass
    hint = "Write it like freezegun==1.5.1. Options, URLs and paths are not accepted."
    raise FailmapError(Problem(f"{text!r} is not a package's name and version", hint))


def _own_with_dependencies(name: str) -> dict[str, metadata.Distribution]:
    """A package that is installed beside failmap, and all that it depends on."""
    distribution = metadata.distribution(name)
    found: dict[str, metadata.Distribution] = {canonicalize_name(name): distribution}
    for dependency in map(Requirement, distribution.requires or ()):
        if not dependency.marker or dependency.marker.evaluate({"extra": ""}):
            found |= _own_with_dependencies(dependency.name)
    return found


def _copy(distribution: metadata.Distribution, target: Path) -> None:
    for file in distribution.files or ():
        source, copy = str(file.locate()), target / file
        if ".." not in file.parts and os.path.isfile(source) and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(source, copy)
            except OSError:  # another file system
                shutil.copy2(source, copy)
