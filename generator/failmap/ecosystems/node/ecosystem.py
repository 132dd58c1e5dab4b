"""JavaScript and TypeScript."""

import json
import posixpath
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from failmap.ecosystems.command import Command
from failmap.ecosystems.node.locks import LOCKS, read_lock
from failmap.ecosystems.node.manifests import (
    DEPENDENCIES,
    MANIFEST,
    NAME,
    is_from_registry,
    joined,
    read_manifest,
    table,
)
from failmap.ecosystems.node.npm import LOCK
from failmap.ecosystems.node.packages import FOLDER, NamedPackages, parse_requirement
from failmap.ecosystems.node.resolving import (
    ADDED,
    added_packages,
    build_line,
    pin,
    pinned_needs,
    places_of,
    runner_folders,
)
from failmap.ecosystems.node.runners import REPORTERS, TAP_RUNNERS, read_run, shell_line
from failmap.ecosystems.node.scripts import RunnerLine
from failmap.ecosystems.protocol import LOCK_FOLDER, About, Environment, Pins, Request
from failmap.ecosystems.reports import Report, Selection, failing_to_load, files_of
from failmap.ecosystems.runner_output import no_report, report_of
from failmap.ecosystems.tools import Tool, tools_named_in
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError
from failmap.sandbox.jobs import TREE, Job, Outcome
from failmap.sandbox.needs import Machine, Need
from failmap.trees.tree import Tree

SCRIPT = "the whole script"
LOADING_SECONDS = 90  # of CPU time. No runner can stop a test that loops for ever, so only this ends one.

_SOURCE = re.compile(r".*\.([cm]?[jt]s|[jt]sx|vue|svelte|coffee)")
_TESTS = re.compile(rb"(?<![\w.])(it|test|describe|suite|specify|tape|(t|tap)\.test)(\.\w+)*\s*[(`]")
_ASSERTS = re.compile(rb"""(require\(|from )['"]((node:)?assert(/strict)?|should|chai)['"]""")
_NO_TESTS = re.compile(r"(.*/)?(_*fixtures?_*|[\w-]*snapshots_*|node_modules)/.*|.*[.-](d|bench)\.[cm]?ts")
_SETTINGS = re.compile(
    r"\.mocharc(\.\w+)?|mocha\.opts|\.taprc|pnpm-workspace\.yaml"
    r"|(jest|vitest|ava)[.-]([\w.-]+[.-])?(config|setup|workspace)\b[\w.-]*"
)
_SETTINGS_IN_MANIFEST = ("jest", "mocha", "ava", "tap", "workspaces", *DEPENDENCIES)
_INSTALLS = {
    "npm": "npm install --ignore-scripts --legacy-peer-deps --include=dev",
    "yarn@1": "npx --yes yarn@1 install --ignore-scripts --ignore-engines",
    "yarn@4": "YARN_NODE_LINKER=node-modules npx --yes --package @yarnpkg/cli-dist@4 yarn install --mode=skip-build",
    **{f"pnpm@{major}": f"npx --yes pnpm@{major} install --ignore-scripts --shamefully-hoist" for major in (7, 8, 10)},
}


class Node(Command):
    """An `Ecosystem`. In its pins, `toolchain` is the manager of the repository's own lock, and `local` starts with
    the root of the workspace."""

    def needs(self, environment: Environment, tree: Tree) -> tuple[Need, ...]:
        named = [NamedPackages(environment.requires)] if environment.requires else []
        packages = pinned_needs(environment.pins, tree) if environment.pins else named
        return (*packages, Tool("node"), *super().needs(environment, tree))

    def has_runner(self, environment: Environment) -> bool:
        return True

    def job(self, environment: Environment, tree: Tree, selection: Selection) -> Job:
        if environment.command:
            return super().job(environment, tree, selection)
        line, steps = _runner_line(environment), []
        results: list[str] = []
        for number, files in enumerate(self._runs(environment, tree, selection.tests)):
            inside = [_from_folder(environment, file) for file in files]
            results += [f"report-{number}", f"output-{number}", f"errors-{number}"]
            variables = f'FAILMAP_REPORT="$HOME/report-{number}" FAILMAP_FILE={shlex.quote("".join(inside[:1]))}'
            command = shell_line(line, inside, reporting=True)
            steps.append(f'(export {variables}; {command}) >"$HOME/output-{number}" 2>"$HOME/errors-{number}"')
        job = self.shell_job(environment, tree, selection, "{ " + "; ".join(steps or [":"]) + "; }")
        if selection.tests and not (environment.pins and environment.pins.setup):  # so nothing is built
            job = replace(job, cpu_seconds=min(job.cpu_seconds, LOADING_SECONDS + 10 * selection.seconds))
        seconds = {"FAILMAP_SECONDS": str(selection.seconds)}
        return replace(job, files=REPORTERS, environment=job.environment | seconds, results=tuple(results))

    def shell_job(self, environment: Environment, tree: Tree, selection: Selection, line: str) -> Job:
        job = super().shell_job(environment, tree, selection, line)
        if not (pins := environment.pins):
            return job
        # A package in the store finds the tree's own packages through NODE_PATH.
        modules = shlex.quote(joined(TREE, pins.local[0], FOLDER))
        start = f'export {_search_path(pins, f"$HOME/{TREE}")} NODE_PATH="$HOME"/{modules}'
        command = (*job.command[:-1], f"{start} && {job.command[-1]}")
        return replace(
            job, command=command, environment=job.environment | {"CI": "true"}, idle_seconds=job.idle_seconds + 60
        )

    def reports(
        self, environment: Environment, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        if environment.command or outcome.limit:
            return super().reports(environment, tree, tests, job, outcome)
        reports = []
        for number, files in enumerate(self._runs(environment, tree, tests)):
            report, output, errors = (
                outcome.results.get(f"{kind}-{number}", b"") for kind in ("report", "output", "errors")
            )
            entries = read_run(_runner_line(environment).runner, files, report, output, errors)
            if entries is None and (tests or not files):
                raise no_report(
                    replace(outcome, output=text_of(output), errors=text_of(errors)[-4000:] or outcome.errors), tree
                )
            reports += [report_of(entry, tree) for entry in entries or ()]
            if environment.pins and _runner_line(environment).runner == "node":
                # A file that declares no test passes by running to its end.
                reported = files_of(tuple(each.test for each in reports))
                reports += [Report(f"{file}::{SCRIPT}", "passed") for file in files if file not in reported]
        return self._chosen(environment, reports, tests)

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        files = [_from_folder(environment, file) for file in files_of(tests)]
        line = environment.command or shell_line(_runner_line(environment), files, reporting=False)
        if pins := environment.pins:
            return _install_lines(pins), self.by_hand(environment, line, "CI=true", _search_path(pins, "$PWD"))
        if not environment.requires:
            return [], self.by_hand(environment, line)
        install = shlex.join(
            ["npm", "install", "--no-save", "--ignore-scripts", "--prefix", ".", *environment.requires]
        )
        return [install], self.by_hand(environment, line, 'PATH="$PWD/node_modules/.bin:$PATH"')

    def check_requirement(self, text: str) -> None:
        if not re.match(r"[\d*xXv~^=<>]", parse_requirement(text)[1]):  # a tag names another version every month
            raise ValueError(f'"{text}" is not the name and version of a package')

    def check_pins(self, pins: Pins) -> None:
        RunnerLine.parse(pins.runner)
        if pins.toolchain not in ("", *_INSTALLS):
            raise ValueError(f'"{pins.toolchain}" is none of the package managers {", ".join(_INSTALLS)}')
        if not pins.local or any(FOLDER in folder for folder in pins.local):
            raise ValueError('"local" must list the folders of the project\'s own packages, such as "."')
        for name, text in pins.lock.items():
            if name not in (LOCK, ADDED):
                raise ValueError(f"a JavaScript environment is pinned by {LOCK} and {ADDED}, and by no other file")
            _check_lock(name, text)

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        """The versions of the direct dependencies. A lock has hundreds more."""
        if not (pins := environment.pins):
            return {}
        places, versions = places_of(pins, tree), {}
        for folder in (pins.local[0], pins.folder or "."):
            for name in table(read_manifest(tree, folder), *DEPENDENCIES):
                own = joined(posixpath.relpath(folder, pins.local[0]), FOLDER, name)
                if package := places.get(own) or places.get(f"{FOLDER}/{name}"):
                    versions[name] = package.version
        versions |= {name: source.rpartition("@")[2] for name, source in added_packages(pins).items()}
        return dict(sorted(versions.items()))

    def runner_settings(self, tree: Tree, path: str) -> object:
        """A runner's own settings, and all that decides which packages are installed."""
        folder, name = posixpath.split(path)
        if name == MANIFEST:
            manifest = read_manifest(tree, folder)
            scripts = {key: value for key, value in table(manifest, "scripts").items() if "test" in key}
            return {key: manifest[key] for key in _SETTINGS_IN_MANIFEST if key in manifest} | scripts or None
        is_vitest = name.startswith("vite.config.") and re.search(rb"\btest\s*:", tree.get(path, b""))
        return tree.get(path) if is_vitest or name in LOCKS or _SETTINGS.fullmatch(name) else None

    def is_source(self, path: str) -> bool:
        return bool(_SOURCE.fullmatch(path))

    def holds_tests(self, path: str, content: bytes) -> bool:
        is_named_so = re.search(r"\.(test|spec)\.\w+$", path)
        is_script = posixpath.basename(path).startswith("test") and _ASSERTS.search(content)
        return not _NO_TESTS.fullmatch(path) and bool(is_named_so or is_script or _TESTS.search(content))

    def about(self, tree: Tree) -> About:
        manifest = read_manifest(tree, ".")
        name, licence = (value if isinstance(value := manifest.get(key), str) else None for key in ("name", "license"))
        address = table(manifest, "repository").get("url") or str(manifest.get("repository", ""))
        address = re.sub(r"^(?:github:)?([\w.-]+/[\w.-]+)$", r"https://github.com/\1", address.removeprefix("git+"))
        return About(name, licence, (address,) if address else ())

    def toolchains(self, request: Request) -> Sequence[str]:
        return runner_folders(request)

    def resolve(self, request: Request, machine: Machine) -> Environment:
        pins = pin(request, machine)
        return Environment(self.language, tools=tuple(tools_named_in(pins.setup)), pins=pins)

    def build_step(self, environment: Environment, tree: Tree) -> str:
        return build_line(environment.pins, tree) if environment.pins else ""

    def _chosen(self, environment: Environment, reports: list[Report], tests: tuple[str, ...]) -> list[Report]:
        if environment.pins:
            files = set(files_of(tests)) - set(files_of(tuple(each.test for each in reports if "::" in each.test)))
            reports = [
                each
                for report in reports
                for each in (failing_to_load([report], tests) if report.test in files else [report])
            ]
        return self.choose(environment, [replace(each, test=each.test.removesuffix("::")) for each in reports], tests)

    def _runs(self, environment: Environment, tree: Tree, tests: tuple[str, ...]) -> list[list[str]]:
        """List the files of each start of the runner. None means the whole suite."""
        line, files = _runner_line(environment), files_of(tests)
        if line.runner in TAP_RUNNERS and not files:
            inside = ((path, _from_folder(environment, path)) for path in tree)
            files = list(
                self.test_files(tree, [path for path, own in inside if line.covers(own) and not own.startswith("../")])
            )
        elif line.runner not in ("mocha", *TAP_RUNNERS) or not files:
            return [files]
        return [[file] for file in files]  # so that one that does not load stops no other


def _runner_line(environment: Environment) -> RunnerLine:
    return RunnerLine.parse(environment.pins.runner if environment.pins else "node")


def _from_folder(environment: Environment, path: str) -> str:
    folder = environment.pins.folder if environment.pins else ""
    return posixpath.relpath(path or ".", folder) if folder else path


def _search_path(pins: Pins, top: str) -> str:
    """Write the assignment that puts the packages' commands on PATH."""
    folders = dict.fromkeys(joined(folder, FOLDER, ".bin") for folder in (pins.folder, pins.local[0]))
    return "PATH=" + "".join(f'"{top}"/{shlex.quote(folder)}:' for folder in folders) + '"$PATH"'


def _install_lines(pins: Pins) -> list[str]:
    root = shlex.quote(pins.local[0])
    enter = "" if root == "." else f"cd {root} && "
    lines = [f"cp {LOCK_FOLDER}/{LOCK} {root}"] if LOCK in pins.lock else []
    manager = pins.toolchain or "npm"
    dated = f" --package-lock --before {shlex.quote(pins.date)}T23:59:59Z" if manager == "npm" else ""
    lines.append(f"({enter}{_INSTALLS[manager]}{dated})" if enter else f"{_INSTALLS[manager]}{dated}")
    if added := added_packages(pins):
        folder = f"{LOCK_FOLDER}/added"
        wanted = shlex.join(f"{name}@{source}" for name, source in added.items())
        lines.append(f"mkdir -p {folder} && cp {LOCK_FOLDER}/{ADDED} {folder}/{LOCK}")
        lines.append(f"{_INSTALLS['npm']} --prefix {folder} {wanted}")
        for name in added:
            place = shlex.quote(joined(pins.local[0], FOLDER, name))
            lines.append(f'mkdir -p {place} && rm -r {place} && ln -s "$PWD"/{folder}/{FOLDER}/{name} {place}')
    return lines


def _check_lock(name: str, text: str) -> None:
    """Raise ValueError unless every entry is a package of the registry, as those of our own locks are."""
    try:
        places, entries = read_lock(name, text), json.loads(text).get("packages", {})
    except FailmapError as error:
        raise ValueError(error.problems[0].message) from None
    for place, entry in entries.items():
        sources = table(entry, *DEPENDENCIES, "peerDependencies")
        is_known = place in places or not place or entry.get("inBundle")
        is_named = all(re.fullmatch(NAME, each) and is_from_registry(source) for each, source in sources.items())
        if not is_known or not is_named or "resolved" in entry:
            raise ValueError(f'"{place[:80]}" in {name} is not a name with its version and hash')
