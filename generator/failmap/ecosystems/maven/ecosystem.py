"""Java, whose tests Maven builds and Surefire runs."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from failmap.ecosystems.compiled import Compiled, check_lines, folders_above, lines_of, owners, text_in
from failmap.ecosystems.compiled_driver import Removable, Result
from failmap.ecosystems.maven.artifacts import LOCK, LOCK_LINE, Artifacts, pinned, resolve_lock
from failmap.ecosystems.maven.toolchain import OPTIONS, JavaToolchain, jdks
from failmap.ecosystems.protocol import About, Environment, Pins, Request
from failmap.ecosystems.reports import files_of
from failmap.ecosystems.runner_reports import Entry
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.needs import Machine, MissingTool, Need
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from tree_sitter import Node

_LEVEL_TAGS = r"<([a-zA-Z.]*(source|target|release|Source|Target)|(java|jdk)[.a-z]*[vV]ersion)>"
_TESTS = re.compile(rb"@\w*Test\b|\bclass \w+ extends \w*Test|@RunWith")
_ASSERTION = re.compile(r".*(Assert\w*Error|Comparison\w*Failure\w*|MultipleFailuresError)")
_SIDES = (
    re.compile(r"expected: ?<(?P<right>.*)> but was: ?<(?P<left>.*)>", re.DOTALL),  # JUnit
    re.compile(r"^expected ?: *(?P<right>.*?)\s+but was ?: *(?P<left>.*)", re.DOTALL | re.MULTILINE),  # AssertJ, Truth
    re.compile(r"Expected: (?:is )?(?P<right>.*?)\s+but: was (?P<left>.*)", re.DOTALL),  # Hamcrest
)
# An old compiler plugin says only that it could not parse javac's complaint.
_LEVEL_REFUSED = r"option [\d.]+ is no longer supported|release version \d not supported|could not parse the error"
# For a project that is written for a Java older than any JDK here can compile for.
_RAISE_LEVEL = (
    rf"find . -name pom.xml -exec sed -i.old -E 's#({_LEVEL_TAGS})(1\.)?[3-7]<#\18<#g' {{}} + && mkdir -p .mvn && "
    r"printf '\n-Dmaven.compiler.%s=8' source target >> .mvn/maven.config"
)


class Maven(Compiled):
    """An `Ecosystem`. `Pins.folder` has the outermost POM, and `Pins.local` are the modules whose tests are run."""

    package, ending, build_files = __package__, ".java", re.compile(r"(.*/)?(pom\.xml|\.mvn/.*)")

    def pinned_needs(self, pins: Pins, tree: Tree) -> tuple[Need, ...]:
        return (Artifacts(pins.toolchain, pins.lock.get(LOCK, "")),)

    def removable(self, path: str, root: "Node") -> Iterator[Removable]:
        """Imports, tests and private helpers. An error anywhere else takes out the whole file."""
        for node in root.named_children if is_test(path) else ():
            if node.type == "import_declaration":
                yield lines_of(node)
            elif body := node.child_by_field_name("body"):
                yield lines_of(node)
                yield from _removable_members(body, "")

    def failure(self, result: Result) -> Entry:
        opening, _, stack = result.output.partition("\n\tat ")
        thrown = re.fullmatch(r"([\w$]+(?:\.[\w$]+)+)(?:: (.*))?", opening, re.DOTALL)
        kind, message = (thrown[1], (thrown[2] or "").strip()) if thrown else (None, opening)
        # Name each frame's file with its package, since many packages have a file of one name.
        frames = re.findall(r"([\w.]+)\.[\w$]+\.[\w$<>]+\((\w+\.java:\d+)\)", stack)
        places = "\n".join(f"{package.replace('.', '/')}/{place}" for package, place in frames) or stack
        if kind and not _ASSERTION.fullmatch(kind):
            return Entry(result.test, "failed", message, places, kind)
        sides = next(filter(None, (pattern.search(message) for pattern in _SIDES)), None)
        given = sides.groupdict() if sides else {}
        if kind == "org.junit.ComparisonFailure":  # JUnit 4 puts brackets around the part that differs
            given = _without_brackets(given)
        return Entry(result.test, "failed", message or "the assertion failed", places, properties=given)

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        if environment.command or not environment.pins:
            return super().commands(environment, tests)
        classes = ",".join(Path(file).stem for file in files_of(tests))
        chosen = [f"-Dtest={classes}"] if classes else []
        return [], self.by_hand(
            environment, shlex.join(["mvn", "test", *_modules(environment.pins), *chosen, *OPTIONS])
        )

    def check_pins(self, pins: Pins) -> None:
        if not re.fullmatch(r"\d{1,3}", pins.toolchain):
            raise ValueError(f'"{pins.toolchain}" is not a major version of the JDK such as 17')
        check_lines(pins, {LOCK: LOCK_LINE})

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        """The dependencies that the modules name. The lock also has every plugin's."""
        pins = environment.pins or Pins("")
        poms = "".join(_pom(tree, folder) for folder in (pins.folder, *pins.local))
        named = re.findall(r"<dependency>(?:(?!</dependency>).)*?<artifactId>(.*?)<", poms, re.DOTALL)
        jars = [each for each in pinned(pins.lock.get(LOCK, "")) if each.kind == "jar" and each.name in named]
        names = {f"{each.group}:{each.name}": each.name for each in jars}
        return {full: ", ".join(each.version for each in jars if each.name == name) for full, name in names.items()}

    def holds_tests(self, path: str, content: bytes) -> bool:
        is_abstract = re.search(rb"^(public )?(abstract class|interface)\b", content, re.MULTILINE)
        return bool(_TESTS.search(content)) and not is_abstract

    def about(self, tree: Tree) -> About:
        pom = re.sub(r"<parent>.*?</parent>", "", _pom(tree, ""), flags=re.DOTALL)
        name = re.search(r"<artifactId>([\w.-]+)<", pom)
        urls = re.findall(r"<scm>(?:(?!</scm>).)*?<url>([^<$]+)</url>", pom, re.DOTALL)
        return About(name[1] if name else None, urls=tuple(urls))

    def toolchains(self, request: Request) -> Sequence[str]:
        """The JDKs that are new enough for the project, oldest first: it was written for an older one, if anything."""
        poms = "".join(_pom(request.tree, folder) for path in request.tests[:1] for folder in folders_above(path))
        levels = [int(found[-1]) for found in re.findall(rf"{_LEVEL_TAGS}(?:1\.)?(\d+)<", poms)]
        fitting = sorted((major for major in jdks() if int(major) >= min(levels, default=0)), key=int)
        if not fitting:
            hint = "Install one beside the JDK on PATH, or name it in JAVA_HOME."
            raise MissingTool(Problem(f"JDK {min(levels)} or later is needed, and this machine has none", hint))
        return fitting

    def resolve(self, request: Request, machine: Machine) -> Environment:
        tree = request.tree
        modules = owners(tree, request.tests or request.code, "pom.xml")
        if not modules:
            raise FailmapError(Problem("it has no pom.xml, and only Maven is known", "Give a --command."))
        above = folders_above(posixpath.join(modules[0], "pom.xml"))
        folder = [modules[0], *(each for each in above if "<modules>" in _pom(tree, each))][-1]
        pins = Pins(request.date, request.toolchain, folder, tuple(sorted(module or "." for module in modules)))
        poms = [(path, tree.blob(path)) for path in sorted(filter(self.build_files.fullmatch, tree))]
        key = poms, pins.local, machine.meet(JavaToolchain(pins.toolchain)), OPTIONS
        found = machine.store.folder("resolved", key, lambda empty: _resolve_into(empty, request, pins, machine))
        lock, setup = ((found / name).read_text("utf-8") for name in (LOCK, "setup"))
        return Environment(self.language, pins=replace(pins, setup=setup, lock={LOCK: lock}))


def _resolve_into(folder: Path, request: Request, pins: Pins, machine: Machine) -> None:
    """Build the tree as far as starting Surefire, which then finds no test of the name that it is given."""
    build = ["mvn", "test", "--update-snapshots", *_modules(pins), "-Dtest=*Test*#noSuchTest", "-Dsurefire.timeout=60"]
    line = shlex.join([*build, "-Dmaven.test.failure.ignore"])
    # The log must say what Maven downloads.
    settings = request.tree.read([posixpath.join(pins.folder, ".mvn/maven.config")])
    quiet = rb"(?<!\S)(-ntp|--no-transfer-progress|-q|--quiet)(?!\S)"
    tree = request.tree.with_files({path: re.sub(quiet, b"-B", content) for path, content in settings})
    try:
        setup, lock = "", resolve_lock(machine, pins, tree, line)
    except FailmapError as error:
        if not re.search(_LEVEL_REFUSED, str(error)):
            raise
        setup, lock = (
            _RAISE_LEVEL,
            resolve_lock(machine, pins, tree, f"{_RAISE_LEVEL} && {line}"),
        )
    (folder / LOCK).write_text(lock, "utf-8")
    (folder / "setup").write_text(setup, "utf-8")


def _pom(tree: Tree, folder: str) -> str:
    text = text_of(tree.get(posixpath.normpath(posixpath.join(folder, "pom.xml"))))
    return re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL)


def _modules(pins: Pins) -> list[str]:
    """The options that build only the pinned modules, and those that they depend on."""
    modules = ",".join(posixpath.relpath(module, pins.folder or ".") for module in pins.local)
    return ["--projects", modules, "--also-make"] if modules not in ("", ".") else []


def _removable_members(body: "Node", prefix: str) -> Iterator[Removable]:
    for node in body.named_children:
        name, inner = text_in(node.child_by_field_name("name")), node.child_by_field_name("body")
        modifiers = text_in(next((child for child in node.children if child.type == "modifiers"), None))
        if node.type == "class_declaration" and inner:
            yield lines_of(node)
            yield from _removable_members(inner, f"{prefix}{name}::")
        elif node.type == "method_declaration" and (re.search(r"@\w*Test\b", modifiers) or name.startswith("test")):
            yield lines_of(node, prefix + name)
        elif "private" in modifiers.split() and "@" not in modifiers:
            yield lines_of(node)


def _without_brackets(sides: dict[str, str]) -> dict[str, str]:
    """Take out the brackets, which follow a start and precede an end that both sides share."""
    found = re.fullmatch(r"(.*)\[(.*)\](.*)\0\1\[(.*)\]\3", "\0".join(sides.values()), re.DOTALL)
    if not found:
        return sides
    return dict(zip(sides, (found[1] + middle + found[3] for middle in (found[2], found[4])), strict=True))
