"""Go, whose tests `go test` builds."""

import posixpath
import re
import shlex
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from failmap.ecosystems.compiled import Compiled, check_lines, folders_above, lines_of, owners, text_in
from failmap.ecosystems.compiled_driver import Removable, Result
from failmap.ecosystems.go.modules import BUILD_FILES, GoModules, GoToolchain
from failmap.ecosystems.protocol import About, Environment, Pins, Request
from failmap.ecosystems.reports import files_of
from failmap.ecosystems.runner_reports import Entry
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.needs import Machine, Need
from failmap.trees.tree import Tree

if TYPE_CHECKING:
    from tree_sitter import Node

PACKAGES = "packages.txt"  # those that the project imports, which are compiled ahead

_NEW_MODULE = "echo module project > go.mod"  # for code from before modules, if it needs only the standard library
_IMPORT_PATH = r"(?!.*\.\.)\w[\w.~+/-]*"
_IMPORTS = re.compile(r"^import\s*(\([^)]*\)|.*)", re.MULTILINE)
_TEST_NAME = re.compile(r"(Test|Example|Fuzz)\w*")
_NOT_BUILT = re.compile(r"(.*/)?(vendor|testdata|[._][^/]*)/.*")
_LOGGED = re.compile(r"^ +(\S+\.go:\d+): ?(.*(?:\n {8}.*)*)", re.MULTILINE)
_CRASH = re.compile(r"^(panic|fatal error): (.*?)(?: \[recovered.*\])?$", re.MULTILINE)
_TESTIFY = re.compile(r"\tError: +\t(.*(?:\n\s*\t {12}\t.*)*)")
_EXPECTED, _GOT = r"\b(?:[Ww]ant(?:ed|s)?|[Ee]xpect(?:ed|ing)?)\b ?[:=]?\s*", r"\b(?:[Gg]ot|[Aa]ctual)\b *[:=]?\s*"
# Go has no assertions, only these habits of speech.
_SIDES = (
    re.compile(r"^expected: (?P<right>.*)\nactual  : (?P<left>.*)", re.MULTILINE),
    re.compile(rf"{_GOT}(?P<left>.+?)[,;]?\s+(?:but )?{_EXPECTED}(?P<right>.+)", re.DOTALL),
    re.compile(rf"{_EXPECTED}(?P<right>.+?)[,;]?\s+(?:but )?{_GOT}(?P<left>.+)", re.DOTALL),
    re.compile(rf"\) = (?P<left>.+?)[,;]\s+{_EXPECTED}(?P<right>.+)", re.DOTALL),
)


class Go(Compiled):
    """An `Ecosystem`. `Pins.folder` is the workspace or the module, and `Pins.local` its modules."""

    package, ending, build_files = __package__, ".go", BUILD_FILES

    def pinned_needs(self, pins: Pins, tree: Tree) -> tuple[Need, ...]:
        return (GoModules.of(pins.folder, tuple(pins.lock.get(PACKAGES, "").split()), tree),)

    def removable(self, path: str, root: "Node") -> Iterator[Removable]:
        """Imports, values, types and functions. A method or `init` can act without being named."""
        for node in root.named_children if path.endswith("_test.go") else ():
            name = text_in(node.child_by_field_name("name"))
            if node.type == "import_declaration":
                specs = (spec for child in node.named_children for spec in (child, *child.named_children))
                yield from (lines_of(spec) for spec in specs if spec.type == "import_spec")
            elif node.type == "function_declaration" and name not in ("init", "TestMain"):
                yield lines_of(node, name if _TEST_NAME.fullmatch(name) else "")
            elif node.type in ("var_declaration", "const_declaration", "type_declaration"):
                yield lines_of(node)

    def failure(self, result: Result) -> Entry:
        output, folder = result.output, posixpath.dirname(result.test.partition("::")[0])
        if crash := _CRASH.search(output):
            return Entry(result.test, "failed", crash[2], output[crash.start() :], kind=crash[1])
        # The output does not tell an error from a log, so prefer what compares two values, and then what came last.
        logged = [(place, _unindented(text)) for place, text in _LOGGED.findall(output)]
        place, message = next((each for each in logged if _sides(each[1])), logged[-1] if logged else ("", output))
        sides = _sides(message)
        if sides and not logged:
            message = "the example printed something else"
        return Entry(result.test, "failed", message.strip(), posixpath.join(folder, place), properties=sides)

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        if environment.command or not environment.pins:
            return super().commands(environment, tests)
        top = environment.pins.folder or "."
        folders = dict.fromkeys(posixpath.relpath(posixpath.dirname(file) or ".", top) for file in files_of(tests))
        packages = [folder if folder == "." else f"./{folder}" for folder in folders] or ["./..."]
        names = dict.fromkeys(test.partition("::")[2].partition("/")[0] for test in tests)
        chosen = ["-run", f"^({'|'.join(names)})$"] if names and all(names) else []
        return [], self.by_hand(environment, shlex.join(["go", "test", "-vet=off", *chosen, *packages]))

    def check_pins(self, pins: Pins) -> None:
        check_lines(pins, {PACKAGES: _IMPORT_PATH})

    def packages(self, environment: Environment, tree: Tree) -> dict[str, str]:
        manifests = (_manifest(tree, folder) for folder in (environment.pins.local if environment.pins else ()))
        direct = r"^(?:require)?\s*(\S+) (v\S+)$"
        return {name: version for text in manifests for name, version in re.findall(direct, text, re.MULTILINE)}

    def holds_tests(self, path: str, content: bytes) -> bool:
        is_built = path.endswith("_test.go") and not _NOT_BUILT.fullmatch(path)
        return is_built and bool(re.search(rb"^func (Test|Example|Fuzz)", content, re.MULTILINE))

    def about(self, tree: Tree) -> About:
        name = re.sub(r"/v\d+$", "", _module_name(tree, ""))
        return About(posixpath.basename(name) or None, urls=(f"https://{name}",) if name.count("/") == 2 else ())

    def resolve(self, request: Request, machine: Machine) -> Environment:
        tree = request.tree
        modules = owners(tree, [*request.tests, *request.code], "go.mod")[:1]
        setup = ""
        if not modules:
            modules, setup = [""], _NEW_MODULE
        folder = modules[0]
        for above in folders_above(f"{folder}/go.mod"):
            if folder in (used := _workspace(tree, above)):
                folder, modules = above, used
                break
        version = dict(machine.meet(GoToolchain()).versions)["go"]
        imported = _imported(tree, modules)
        if setup and (foreign := next((name for name in imported if "." in name), None)):
            raise FailmapError(Problem(f"it has no go.mod, so nothing says which version of {foreign} it needs"))
        lock = {PACKAGES: "".join(f"{name}\n" for name in imported)}
        local = tuple(module or "." for module in modules)
        return Environment(self.language, pins=Pins(request.date, version, folder, local, setup=setup, lock=lock))


def _manifest(tree: Tree, folder: str) -> str:
    return text_of(tree.get(posixpath.normpath(posixpath.join(folder, "go.mod"))))


def _module_name(tree: Tree, folder: str) -> str:
    found = re.search(r'^module\s+"?([^\s"]+)', _manifest(tree, folder), re.MULTILINE)
    return found[1] if found else ""


def _workspace(tree: Tree, folder: str) -> list[str]:
    """The modules that a folder's go.work uses."""
    text = re.sub("//.*", "", text_of(tree.get(posixpath.join(folder, "go.work"))))
    used = " ".join(re.findall(r"^use\s*(\([^)]*\)|.*)", text, re.MULTILINE))
    paths = (posixpath.normpath(posixpath.join(folder, name)) for name in re.findall(r'[^\s()"]+', used))
    return ["" if path == "." else path for path in paths if _manifest(tree, path)]


def _imported(tree: Tree, modules: list[str]) -> list[str]:
    """The packages that some modules import from the standard library and from other modules."""
    sources = (path for path in tree if path.endswith(".go") and not _NOT_BUILT.fullmatch(path))
    own = tuple(f"{_module_name(tree, module)}/" for module in modules)
    names = set()
    for _, content in tree.read(path for path in sources if set(owners(tree, [path], "go.mod") or [""]) & set(modules)):
        names |= set(re.findall(r'"([^"\s]+)"', " ".join(_IMPORTS.findall(text_of(content)))))
    foreign = (name for name in names - {"C", "all", "std", "cmd"} if not f"{name}/".startswith(own))
    return sorted(name for name in foreign if re.fullmatch(_IMPORT_PATH, name, re.ASCII))


def _unindented(logged: str) -> str:
    """What a test logged. Of testify's table, only the error."""
    if error := _TESTIFY.search(logged):
        return re.sub(r"\n\s*\t {12}\t", "\n", error[1])
    first, _, rest = logged.partition("\n")
    return f"{first}\n{textwrap.dedent(rest)}".strip()


def _sides(message: str) -> dict[str, str]:
    found = next(filter(None, (pattern.search(message) for pattern in _SIDES)), None)
    return {side: text.strip() for side, text in found.groupdict().items()} if found else {}
