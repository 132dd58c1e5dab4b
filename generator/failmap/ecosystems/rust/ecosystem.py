"""Rust, whose tests Cargo builds. An example in a comment is named like `src/lib.rs::doc::Cache::get`."""

import posixpath
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from failmap.ecosystems.compiled import Compiled, check_lines, folders_above, owners, text_in
from failmap.ecosystems.compiled_driver import Removable, Result
from failmap.ecosystems.protocol import LOCK_FOLDER, About, Environment, Pins, Request
from failmap.ecosystems.reports import Report
from failmap.ecosystems.runner_reports import Entry
from failmap.ecosystems.rust.crates import LOCK, SOURCE, Crates, RustToolchain, features_of, manifest_of, resolve_lock
from failmap.ecosystems.rust.inline_tests import (
    TEST,
    attributes,
    attributes_of_module,
    examples_in,
    is_only_for_tests,
    items_in,
    with_inline_tests,
)
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.needs import Machine, Need
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from tree_sitter import Node

FEATURES = "features.txt"  # those that are turned on besides the default ones

_LOCK_LINE = r'|\[\[package\]\]|version = \d+|(name|version|checksum) = "[\w.+-]+"|dependencies = \[| "[\w .+-]+",|\]'
_PANIC = re.compile(
    r"panicked at (\S+):\n(.*?)(?=\nstack backtrace:|\nnote: run with|\n+thread '|\n\n\n|\Z)", re.DOTALL
)
_SIDES = re.compile(r"^assertion `left == right` failed.*?\n  left: (?P<left>.*)\n right: (?P<right>.*)", re.DOTALL)
_NO_PANIC = re.compile(
    r"(?<=note: )(test did not panic as expected|panic did not contain.*)|(?<=fatal runtime error: ).*"
)
# `assert_eq!` has no fixed order. Its first side is the expected one if it is a literal, or is named so.
_EXPECTED_FIRST = re.compile(
    r"""assert_eq!\(\s*[&*]?((Some|Ok|Err)\(|vec!\[|\[)*(-?\d|b?r?#*["']|(expected|want)\w*,|(None|true|false)\b)"""
)
_REMOVABLE = ("function_item", "use_declaration", "const_item", "static_item")


class Rust(Compiled):
    """An `Ecosystem`. `Pins.folder` is the workspace, and `Pins.local` the packages whose tests show the fix."""

    package, ending = __package__, ".rs"
    build_files = re.compile(r"(.*/)?(Cargo\.(toml|lock)|\.cargo/config(\.toml)?)")
    has_tests_in_code = True

    def pinned_needs(self, pins: Pins, tree: Tree) -> tuple[Need, ...]:
        features = tuple(pins.lock.get(FEATURES, "").split())
        return (Crates.of(pins.folder, pins.local, features, pins.lock.get(LOCK, ""), tree),)

    def removable(self, path: str, root: "Node") -> Iterator[Removable]:
        return _removable(root, "", is_test(path))

    def failure(self, result: Result) -> Entry:
        output = result.output
        if note := _NO_PANIC.search(output):
            return Entry(result.test, "failed", note[0])
        if not (panics := list(_PANIC.finditer(output))):
            error = re.search(r"\bError: .*", output)
            return Entry(result.test, "failed", error[0] if error else output.strip().rpartition("\n")[2])
        place, message = panics[-1].groups()
        sides = _SIDES.match(message)
        details = f"{output[panics[-1].end() :]}\n{place}" if "::doc" not in result.test else ""
        kind = None if message.startswith("assertion ") else "panic"
        return Entry(result.test, "failed", message, details, kind, sides.groupdict() if sides else {})

    def reports(
        self, environment: Environment, tree: Tree, tests: tuple[str, ...], job: Job, outcome: Outcome
    ) -> list[Report]:
        return [
            replace(each, actual=each.expected, expected=each.actual)
            if environment.pins and _EXPECTED_FIRST.match(each.statement or "")
            else each
            for each in super().reports(environment, tree, tests, job, outcome)
        ]

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        if not (pins := environment.pins):
            return super().commands(environment, tests)
        restore = f"awk '/^checksum/ {{ print source }} 1' {shlex.quote(f'source={SOURCE}')} {LOCK_FOLDER}/{LOCK}"
        install = [f"{restore} > {shlex.quote(posixpath.join(pins.folder, LOCK))}"] if LOCK in pins.lock else []
        manifest = posixpath.relpath(f"{next(iter(pins.local), '.')}/Cargo.toml", pins.folder or ".")
        options = [f"--manifest-path={manifest}"] if manifest != "Cargo.toml" else []
        options = ["--workspace"] if len(pins.local) > 1 else options
        options += [f"--features={name}" for name in pins.lock.get(FEATURES, "").split()]
        names = dict.fromkeys(re.sub(r"^doc\b.*| \(\d+\)$", "", test.rpartition("::")[2]) for test in tests)
        filters = ["--", *names] if names and all(names) and all("::" in test for test in tests) else []
        line = environment.command or shlex.join(["cargo", "test", "--no-fail-fast", *options, *filters])
        return install, self.by_hand(environment, line, "RUSTFLAGS=--cap-lints=allow")

    def check_pins(self, pins: Pins) -> None:
        check_lines(pins, {LOCK: _LOCK_LINE, FEATURES: r"\w[\w.+-]*"})

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        pins = environment.pins or Pins("")
        lock = pins.lock.get(LOCK) or text_of(tree.get(posixpath.join(pins.folder, LOCK)))
        return dict(re.findall(r'^name = "(.*)"\nversion = "(.*)"\n(?:source|checksum)', lock, re.MULTILINE))

    def with_tests_of(self, tree: Tree, repair: Tree) -> Tree:
        differing = [path for path in tree.changed_paths(repair) if not self.has_same_tests(tree, repair, path)]
        mixed = [path for path in differing if self._mixes_tests_and_code(tree, repair, path)]
        whole = tree.taking(repair, (path for path in differing if path not in mixed))
        return whole.with_files({path: with_inline_tests(tree[path], repair[path]) for path in mixed})

    def has_same_tests(self, tree: Tree, other: Tree, path: str) -> bool:
        if self._mixes_tests_and_code(tree, other, path):
            return with_inline_tests(tree[path], other[path]) == tree[path]
        return super().has_same_tests(tree, other, path) and not self._is_module_of_tests(tree, other, path)

    def about(self, tree: Tree) -> About:
        tables = manifest_of(tree, "Cargo.toml")
        given = (*tables.get("workspace", {}).get("package", {}).items(), *tables.get("package", {}).items())
        texts = {key: value for key, value in given if isinstance(value, str)}
        licence = texts["license"].replace("/", " OR ") if "license" in texts else None
        return About(
            texts.get("name"), licence, tuple(texts[key] for key in ("repository", "homepage") if key in texts)
        )

    def selections(self, before: Tree, after: Tree) -> Iterator[tuple[str, ...]]:
        """The files whose tests changed come first. Examples are slow to compile, so only changed ones are run."""
        changed = [path for path in before.changed_paths(after) if self.is_source(path) and path in after]
        own = [path for path in self.test_files(after, changed) if not self.has_same_tests(before, after, path)]
        examples = [path for path in changed if examples_in(before.get(path, b"")) != examples_in(after[path])]
        if first := (*own, *(f"{path}::doc" for path in examples)):
            yield first
        yield from (later for later in super().selections(before, after) if later != first)

    def test_files(self, tree: Tree, paths: list[str]) -> dict[str, bytes]:
        """A file under tests/ may make its tests with a macro."""
        sources = tree.read(filter(self.is_source, paths))
        made = re.compile(rb"^\w+! ?[({]", re.MULTILINE)
        return {
            path: text for path, text in sources if TEST.search(text_of(text)) or (is_test(path) and made.search(text))
        }

    def resolve(self, request: Request, machine: Machine) -> Environment:
        tree = request.tree
        packages = owners(tree, request.tests or request.code, "Cargo.toml")
        if not packages:
            raise FailmapError(Problem("it has no Cargo.toml, so nothing says how it is built"))
        folder = _workspace_of(tree, packages[0])
        packages = [package for package in packages if _workspace_of(tree, package) == folder]
        features = "".join(f"{name}\n" for name in _features(request, packages))
        lock = {LOCK: resolve_lock(machine, tree, folder, request.date), FEATURES: features}
        version = dict(machine.meet(RustToolchain()).versions)["rustc"]
        local = tuple(package or "." for package in packages)
        pins = Pins(request.date, version, folder, local, lock={name: text for name, text in lock.items() if text})
        return Environment(self.language, pins=pins)

    def _mixes_tests_and_code(self, tree: Tree, other: Tree, path: str) -> bool:
        is_code = self.is_source(path) and not is_test(path) and path in tree and path in other
        return bool(tree.commit) and is_code and not self._is_module_of_tests(tree, other, path)

    def _is_module_of_tests(self, tree: Tree, other: Tree, path: str) -> bool:
        """Whether a file is only compiled for tests, whatever its name."""
        is_module = bool(tree.commit) and self.is_source(path)
        return is_module and is_only_for_tests(attributes_of_module(other if path in other else tree, path))


def _removable(body: "Node", prefix: str, among_tests: bool) -> Iterator[Removable]:
    for node, leading in items_in(body):
        name, inner = prefix + text_in(node.child_by_field_name("name")), node.child_by_field_name("body")
        is_for_tests = among_tests or is_only_for_tests(attributes(leading))
        if node.type == "mod_item" and inner:
            yield from _removable(inner, f"{name}::", is_for_tests)
        elif is_for_tests and node.type in _REMOVABLE:
            first = next((each for each in leading if each.type == "attribute_item" or each.named_children), node)
            test = name if TEST.search(attributes(leading)) else ""
            yield Removable(first.start_point.row + 1, node.end_point.row + 1, test)


def _workspace_of(tree: Tree, package: str) -> str:
    for folder in folders_above(posixpath.join(package, "Cargo.toml")):
        workspace = manifest_of(tree, posixpath.join(folder, "Cargo.toml")).get("workspace")
        if workspace is not None:
            excluded = (posixpath.normpath(posixpath.join(folder, name)) for name in workspace.get("exclude", ()))
            return package if any(f"{package}/".startswith(f"{name}/") for name in excluded) else folder
    return package


def _features(request: Request, packages: list[str]) -> list[str]:
    """The features that the changed code and the tests are compiled under, but for those that need a nightly Rust."""
    tree, wanted, unstable = request.tree, set(), set()
    for path, content in tree.read([*request.code, *request.tests]):
        own = text_of(content) if path in request.tests else ""
        conditions = " ".join(re.findall(r"#!?\[cfg\([^\]]*", attributes_of_module(tree, path) + own))
        wanted |= set(re.findall(r'feature *= *"([^"]+)"', re.sub(r"not\(([^()]|\([^()]*\))*\)", "", conditions)))
    declared = set()
    for package in packages:
        manifest = posixpath.join(package, "Cargo.toml")
        declared |= features_of(tree, manifest)
        for target in manifest_of(tree, manifest).get("test", ()):
            if any(f"/{target.get('name')}" in f"/{path}" for path in request.tests):
                wanted |= set(target.get("required-features", ()))
        root = text_of(tree.get(posixpath.join(package, "src/lib.rs")))
        unstable |= set(re.findall(r'cfg_attr\([^\]]*?feature *= *"([^"]+)"[^\]]*\bfeature\(', root))
    return sorted(name for name in wanted & declared - unstable if not re.search("nightly|unstable|no.std", name))
