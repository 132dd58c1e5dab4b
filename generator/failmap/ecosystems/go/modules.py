"""The Go toolchain, and a project's dependencies, downloaded and compiled."""

import os
import posixpath
import re
from dataclasses import dataclass, field
from pathlib import Path

from failmap.ecosystems.compiled import require_program, run_install
from failmap.ecosystems.tools import c_compilers, parts_of
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import sha256
from failmap.process import ToolFailed, run_tool
from failmap.sandbox.jobs import INSTALL_SECONDS
from failmap.sandbox.needs import Grant, Machine, MissingTool
from failmap.temporary import TemporaryFolder
from failmap.trees.tree import Tree

BUILD_FILES = re.compile(r"(.*/)?(go\.(mod|sum|work|work\.sum)|vendor/.*)")
OLDEST = (1, 20)  # the first that can skip a subtest

# With any other setting, a go.mod could have another toolchain downloaded and run.
_LOCAL = {"GOTOOLCHAIN": "local"}
_OFFLINE = {"GOPROXY": "off", "GOSUMDB": "off", **_LOCAL}
_SUM = re.compile(r"^([\w~][\w.~/-]*) (v[\w.+-]+?)(/go\.mod)? h1:", re.MULTILINE)
_COMPILE = """\
mkdir -p .config/go/telemetry && echo off >.config/go/telemetry/mode
cd "tree/$1" && shift && go list -e -export -deps -f '{{.Export}}' "$@"
"""


@dataclass(frozen=True)
class GoToolchain:
    """A `Need` of the Go on PATH."""

    def provide(self, machine: Machine) -> Grant:
        with TemporaryFolder() as folder:
            asked = [require_program("go", "Go"), "env", "GOROOT", "GOVERSION"]
            root, version = run_tool(asked, cwd=Path(folder), environment=_LOCAL).split("\n")[:2]
        if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST:
            raise MissingTool(Problem(f"the tool go is {version or 'too old'}", "Install Go 1.20 or later."))
        return c_compilers() + Grant(
            programs=(("go", f"{root}/bin/go"), ("gofmt", f"{root}/bin/gofmt")),
            readable=parts_of(Path(root), ["bin", "pkg", "pkg/*", "src", "lib", "VERSION", "go.env"]),
            environment=(("GOROOT", root), *_OFFLINE.items()),
            versions=(("go", version.removeprefix("go").split()[0]),),
        )


@dataclass(frozen=True)
class GoModules:
    """A `Need` of the modules that a tree requires, with some packages compiled. A job gets a copy of the compiled."""

    folder: str
    packages: tuple[str, ...]
    declared: str  # a hash of the tree's build files
    tree: Tree = field(compare=False, repr=False)

    @classmethod
    def of(cls, folder: str, packages: tuple[str, ...], tree: Tree) -> "GoModules":
        files = [(path, tree.blob(path)) for path in sorted(filter(BUILD_FILES.fullmatch, tree))]
        return cls(folder, packages, sha256(ascii(files)), tree)

    def provide(self, machine: Machine) -> Grant:
        grant = machine.meet(GoToolchain())
        vendored = posixpath.join(self.folder, "vendor/modules.txt") in self.tree
        # Without -trimpath, what is compiled in one scratch folder is of no use in another.
        flags = "-buildvcs=false -trimpath" if vendored else "-buildvcs=false"
        with machine.store.shared("go-modules") as modules:
            grant += Grant(
                readable=() if vendored else self._places(modules),
                environment=(("GOMODCACHE", str(modules)), ("GOFLAGS", flags)),
            )

            def install(folder: Path) -> None:
                declarations = Tree.of(dict(self.tree.read(filter(BUILD_FILES.fullmatch, self.tree))))
                if declarations and not vendored:
                    self._download(declarations, modules)
                self._compile(machine, grant, declarations, folder / "overlay")

            overlay = machine.store.folder("go", (self, grant), install) / "overlay"
        return grant + Grant(overlays=(str(overlay),))

    def _places(self, modules: Path) -> tuple[str, ...]:
        """Where the modules that the tree names are. A job may not read the other projects' modules."""
        sums = self.tree.read(path for path in self.tree if path.endswith(("go.sum", "go.work.sum")))
        places = set()
        for name, version, only_manifest in (each for _, content in sums for each in _SUM.findall(text_of(content))):
            name, version = (re.sub("[A-Z]", lambda upper: f"!{upper[0].lower()}", part) for part in (name, version))
            if ".." not in name:
                places |= {f"cache/download/{name}/@v/{version}.{kind}" for kind in ("mod", "info", "ziphash")}
                places |= set() if only_manifest else {f"{name}@{version}"}
        return tuple(str(modules / place) for place in sorted(places))

    def _download(self, declarations: Tree, modules: Path) -> None:
        with TemporaryFolder() as work:
            declarations.write(work)
            workspace = Path(work, self.folder, "go.work")
            settings = {"GOMODCACHE": str(modules), "GOWORK": str(workspace) if workspace.exists() else "off"}
            try:
                run_tool(
                    ["go", "mod", "download", "-modcacherw"],
                    cwd=workspace.parent,
                    timeout=INSTALL_SECONDS,
                    environment=settings | _LOCAL,
                )
            except ToolFailed as failure:
                said = failure.said.replace(f"{work}/", "")
                raise FailmapError(Problem(f"cannot download its modules: {said.splitlines()[0]}", said)) from None

    def _compile(self, machine: Machine, grant: Grant, declarations: Tree, overlay: Path) -> None:
        """Compile in a cache that all projects share, and keep these packages' entries. None of their code runs."""
        own = overlay / ".cache/go-build"
        with machine.store.shared("go-build") as cache:
            grant += Grant(writable=(str(cache),), environment=(("GOCACHE", str(cache)),))
            packages = ("testing", "testing/internal/testdeps", *self.packages)
            outcome = run_install(machine, grant, _COMPILE, self.folder, *packages, tree=declarations)
            compiled = {Path(line).name for line in outcome.output.splitlines()} - {""}
            if not compiled:
                raise FailmapError(Problem(f"cannot compile its dependencies: {outcome.errors.strip()[-300:]}"))
            for action in cache.glob("*/*-a"):
                fields = action.read_text("ascii").split()  # the format's version, the action, and its output
                if len(fields) > 2 and (output := f"{fields[2]}-d") in compiled:
                    _link(action, own)
                    _link(cache / output[:2] / output, own)
        (overlay / ".config/go/telemetry").mkdir(parents=True)
        (overlay / ".config/go/telemetry/mode").write_text("off", "ascii")


def _link(entry: Path, cache: Path) -> None:
    place = cache / entry.parent.name / entry.name
    place.parent.mkdir(parents=True, exist_ok=True)
    if not place.exists():
        os.link(entry, place)
