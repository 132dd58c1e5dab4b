"""Pinning the packages that a repository's tests had on a given day.

An environment has the project, what the project depends on, pytest with the declared plugins, and those declared
packages that the tests import. Installing everything that is declared fails far more often.
"""

import contextlib
import datetime
import itertools
import posixpath
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from failmap.ecosystems.command import nearest_folder
from failmap.ecosystems.protocol import Pins, Request
from failmap.ecosystems.python.declarations import MANIFESTS, Declarations, requirements_in
from failmap.ecosystems.python.interpreters import find_python
from failmap.ecosystems.python.local_projects import LocalProject
from failmap.ecosystems.python.packages import LOCK, PinnedPackages, dated, end_of, parse_requirement, uv_reason
from failmap.ecosystems.python.uv import run_uv
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed
from failmap.sandbox.needs import Machine
from failmap.temporary import TemporaryFolder

OLDEST_PYTEST = "2017-03-31"  # the first that runs well on Python 3.6
_PYTEST_PARTS = ("pytest", "py")
_MISDATED = ("atomicwrites",)  # pytest needed it for years, but its files were all uploaded again in 2022
_IMPORTED = re.compile(r"^(?:from|import) +(\w+)", re.MULTILINE)
# They check style or types, reorder the tests, or talk to a service.
_UNWANTED_PLUGIN = re.compile(r"pytest-(runner|sugar|random.*|pep8|flakes?8?|pylint|mypy.*|black|ruff|watch.*|azure.*)")


def project_of(request: Request) -> Declarations:
    """The project whose tests are to be run."""
    return Declarations(request.tree, nearest_folder(request.tree, request.tests, MANIFESTS))


class Resolution:
    """The working out of one request."""

    def __init__(self, request: Request, machine: Machine) -> None:
        self._request, self._machine, self._python = request, machine, find_python(request.toolchain)
        self._project = project_of(request)
        self._in_repository = self._project.local_projects()
        self._version = _tagged_version(request)
        self._local: dict[str, metadata.Distribution] = {}  # the projects that are installed, by their folders
        top = Declarations(request.tree)
        declared = [*self._project.optional, *(top.optional if self._project.folder else ())]
        self._declared = [each for each in declared if not _is_ancient_pytest(each)]
        self._locked = [pin for pin in self._project.locked or top.locked if not _is_ancient_pytest(Requirement(pin))]

    def pins(self) -> Pins:
        """Raises FailmapError if nothing resolves."""
        request = self._request
        folders = [self._project.folder, nearest_folder(request.tree, request.code, MANIFESTS)]
        needed = [each for folder in dict.fromkeys(folders) for each in self._install(folder or ".")]
        self._declared = [each for each in self._declared if not each.url and self._applies(each)]
        needed += [Requirement("pytest"), *map(parse_requirement, request.requires)]
        if Version(self._python.series) < Version("3.12"):
            needed.append(Requirement("setuptools"))  # every environment of those years had it
        wanted = [each for each in self._declared if _is_pytest_or_plugin(each.name)]
        wanted += self._declared_for(self._imported_by_tests() | request.mentioned, search=False)
        wanted += self._declared_for(request.missing, search=True)
        given = {canonicalize_name(parse_requirement(text).name) for text in request.requires}
        first = {canonicalize_name(each.name): each for each in reversed(wanted)}
        needed, wanted = self._from_registry(needed), self._from_registry(first[name] for name in first.keys() - given)
        lock = {LOCK: self._lock(needed, wanted)}
        return Pins(
            request.date, self._python.series, self._project.folder, tuple(self._local), self._version, lock=lock
        )

    def _install(self, folder: str, extras: Iterable[str] = ()) -> list[Requirement]:
        """Build a project of the repository, and give what it depends on. If that fails, it runs from its tree."""
        declarations = Declarations(self._request.tree, "" if folder == "." else folder)
        if folder not in self._local and declarations.is_package:
            project = LocalProject.of(
                self._python.series, self._request.date, self._version, folder, self._request.tree
            )
            with contextlib.suppress(FailmapError):
                self._local[folder] = built = project.distribution(self._machine)
                self._in_repository[canonicalize_name(built.name)] = folder
                self._declared += [
                    _without_marker(each) for each in requirements_in(built.requires) if self._applies(each, "*")
                ]
        if folder not in self._local:
            return list(filter(self._applies, declarations.dependencies))
        listed = requirements_in(self._local[folder].requires)
        return [each for each in listed if any(self._applies(each, extra) for extra in ("", *extras))]

    def _from_registry(self, requirements: Iterable[Requirement]) -> list[Requirement]:
        """Replace each requirement that the repository itself meets by what that project depends on."""
        waiting, found, seen = list(requirements), [], set()
        while waiting:
            requirement = waiting.pop()
            if not (folder := self._in_repository.get(canonicalize_name(requirement.name))):
                found += [] if requirement.url else [_without_marker(requirement)]
            elif (key := (folder, frozenset(requirement.extras))) not in seen:
                seen.add(key)
                waiting += self._install(folder, requirement.extras)
        return found

    def _applies(self, requirement: Requirement, extra: str = "") -> bool:
        """Whether its marker holds for this interpreter. The extra "*" stands for any."""
        if not requirement.marker:
            return True
        extras = re.findall(r'extra == "(.*?)"', str(requirement.marker)) if extra == "*" else [extra]
        python = {"python_version": self._python.series, "python_full_version": self._python.version}
        return any(requirement.marker.evaluate(python | {"extra": each}) for each in extras)

    def _imported_by_tests(self) -> set[str]:
        """The modules that the test files and their conftest.py files import as they load."""
        tree, tests = self._request.tree, self._request.tests
        conftests = [path for path in tree if posixpath.basename(path) == "conftest.py"]
        above = [path for path in conftests if any(test.startswith(path.removesuffix("conftest.py")) for test in tests)]
        names = {name for _, content in tree.read([*tests, *above]) for name in _IMPORTED.findall(text_of(content))}
        return names - sys.stdlib_module_names

    def _declared_for(self, modules: Iterable[str], *, search: bool) -> Iterator[Requirement]:
        """The declared packages that have these modules. An undeclared name is never installed on a guess.

        Most packages are named after their module. To `search` is to look inside the wheels of the others too, and
        then for one that depends on a package with the module in its name. A module that the tree has is not sought.
        """
        for module in sorted({module.partition(".")[0] for module in modules}):
            name = canonicalize_name(module)
            namesakes = [each for each in self._declared if canonicalize_name(each.name) == name]
            if namesakes or not search or any(path.endswith(f"/{module}.py") for path in self._request.tree):
                yield from namesakes[:1]
                continue
            others = [each for each in self._declared if canonicalize_name(each.name) not in self._in_repository]
            others.sort(key=lambda each: name not in canonicalize_name(each.name))
            holding = (each for each in others if module in self._modules_of(each))
            bringing = (each for each in others if any(name in other for other in self._dependencies_of(each)))
            yield from itertools.islice(itertools.chain(holding, bringing), 1)

    def _modules_of(self, requirement: Requirement) -> list[str]:
        """The top-level modules of a package, or none if it cannot be installed."""
        options = ["--no-deps", *dated(self._request.date), str(_without_marker(requirement))]

        def look(folder: Path) -> None:
            with TemporaryFolder() as work, contextlib.suppress(ToolFailed):
                run_uv(self._machine, self._python, Path(work), "pip", "install", "--target=.", *options)
                for path in Path(work).iterdir():
                    (folder / (path.name.partition(".")[0] or path.name)).touch()

        return [
            path.name for path in self._machine.store.folder("modules", (self._python.series, options), look).iterdir()
        ]

    def _dependencies_of(self, requirement: Requirement) -> list[str]:
        """The names of all that a package would bring, found without installing any."""
        try:
            lock = self._compile([_without_marker(requirement)], self._request.date)
        except ToolFailed:
            return []
        return re.findall(r"^([\w.-]+)==", lock, re.MULTILINE)

    def _lock(self, needed: list[Requirement], wanted: list[Requirement]) -> str:
        """Resolve on the day, or else as few years later as will do. What is only `wanted` may be left out."""
        first = datetime.date.fromisoformat(self._request.date)
        days = range(0, (datetime.date.today() - first).days + 365, 365)
        dates = [(first + datetime.timedelta(days=count)).isoformat() for count in days] or [self._request.date]
        # What the tests want is worth one year's delay, but no more.
        for date in dates[:2] if wanted else ():
            with contextlib.suppress(FailmapError):
                return self._installed([*needed, *wanted], date)
        reasons = []
        for date in dates:
            try:
                lock = self._installed(needed, date)
            except FailmapError as error:
                reasons.append(uv_reason(error) if isinstance(error, ToolFailed) else error.problems[0].message)
                continue
            with contextlib.suppress(FailmapError):
                return self._installed([*needed, *wanted], date)
            for more in sorted(wanted, key=str):
                with contextlib.suppress(FailmapError):
                    lock, needed = self._installed([*needed, more], date), [*needed, more]
            return lock
        message = f"its packages cannot be had for Python {self._python.series}: {reasons[0].rstrip('.')}"
        raise FailmapError(Problem(message, "Try another interpreter with --python."))

    def _installed(self, requirements: list[Requirement], date: str) -> str:
        """A lock that is known to install. A source distribution may resolve, and then fail to build."""
        lock = self._compile(requirements, date)
        self._machine.meet(PinnedPackages(self._python.series, lock, self._request.date))
        return lock

    def _compile(self, requirements: list[Requirement], date: str) -> str:
        """The lock. uv keeps each version that the repository pins, unless it is gone or conflicts."""
        options = ["--generate-hashes", "--no-header", "--no-annotate", f"--output-file={LOCK}", "--excludes=local.txt"]
        exempt = {*_MISDATED, *(pin.partition("==")[0] for pin in self._locked)}
        options += [*dated(date), *(f"--exclude-newer-package={name}=false" for name in sorted(exempt))]
        day = end_of(max(self._request.date, OLDEST_PYTEST))
        options += [f"--exclude-newer-package={name}={day}" for name in _PYTEST_PARTS if name not in exempt]
        files = {
            "wanted.in": sorted(set(map(str, requirements))),
            LOCK: self._locked,
            "local.txt": sorted(self._in_repository),
        }

        def resolve(folder: Path) -> None:
            for name, lines in files.items():
                (folder / name).write_text("".join(f"{line}\n" for line in lines), "utf-8")
            run_uv(self._machine, self._python, folder, "pip", "compile", "wanted.in", *options)

        folder = self._machine.store.folder("lock", (self._python.series, files, options), resolve)
        return "".join(
            line for line in (folder / LOCK).read_text("utf-8").splitlines(True) if line.strip()[:1] not in "#"
        )


def _is_pytest_or_plugin(name: str) -> bool:
    name = canonicalize_name(name)
    return "pytest" in name.split("-") and not _UNWANTED_PLUGIN.fullmatch(name)


def _is_ancient_pytest(requirement: Requirement) -> bool:
    """Whether it asks for a pytest from before `OLDEST_PYTEST`."""
    return canonicalize_name(requirement.name) == "pytest" and bool(
        re.search(r"(==|<=?|~=)2\.|<3(\.0)?$", str(requirement.specifier))
    )


def _without_marker(requirement: Requirement) -> Requirement:
    plain = Requirement(str(requirement))
    plain.marker = None
    return plain


def _tagged_version(request: Request) -> str:
    """The version of the latest tag before the fix, or nothing."""
    tree = request.tree
    tag = tree.repository and tree.repository.ask(
        "describe", "--tags", "--abbrev=0", "--match=*[0-9]*", f"{tree.commit}^"
    )
    try:
        return str(Version(re.sub(r"^\D*", "", tag or "")))
    except InvalidVersion:
        return ""
