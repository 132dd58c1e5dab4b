"""Installing a project of the repository itself, as an editable install would.

The project is built once, by its own backend. A job then gets its metadata and commands, the files that the build made,
such as a version module or a C extension, and a path to the tree's own modules. So a change to those needs no build.
"""

import hashlib
import posixpath
import re
import shutil
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache
from importlib import metadata
from pathlib import Path

from failmap.ecosystems.python.bytecode import bytecode_grant, compile_modules
from failmap.ecosystems.python.interpreters import Installation, find_python
from failmap.ecosystems.python.packages import VENV, copy_scripts, dated, install_into_venv, site_packages, uv_reason
from failmap.model.problems import FailmapError, Problem
from failmap.process import ToolFailed
from failmap.sandbox.jobs import TREE
from failmap.sandbox.needs import Grant, Machine
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

# What a build reads: its settings, whatever it compiles, and the modules in which projects keep their version.
_BUILD_INPUT = re.compile(
    r"(.*/)?(setup\.(py|cfg)|pyproject\.toml|\w*(build|version|about)\w*\.py|[^/]*requirements[^/]*|requirements/.*)"
    r"|.*\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|pxi|in)|(src/)?\w+/__init__\.py"
)
_EXTENSION = re.compile(r"(\.[^./]+)?\.so$")


@dataclass(frozen=True)
class LocalProject:
    """A `Need` of the project in one folder of a tree."""

    series: str
    date: str
    version: str
    folder: str
    inputs: str  # a hash of the files that the build reads; trees that agree on those share one build
    tree: Tree = field(compare=False, repr=False)

    @classmethod
    def of(cls, series: str, date: str, version: str, folder: str, tree: Tree) -> "LocalProject":
        """Python that no commit has, such as an answer's, is left out of the build, since later runs share that."""
        loose = {path for path, blob in tree.changes.items() if path.endswith(".py") and not (blob and blob.id)}
        tree = replace(tree, changes={path: blob for path, blob in tree.changes.items() if path not in loose})
        return cls(series, date, version, folder, _build_inputs(tree), tree)

    def provide(self, machine: Machine) -> Grant:
        python = find_python(self.series)
        built = machine.store.folder("project", (python, self), lambda empty: self._build(machine, python, empty))
        return Grant(overlays=(str(built / "overlay"),)) + bytecode_grant(machine, python)

    def distribution(self, machine: Machine) -> metadata.Distribution:
        """What its build says of it, such as its name and its dependencies."""
        packages = site_packages(Path(machine.meet(self).overlays[0], VENV), find_python(self.series))
        return metadata.Distribution.at(next(packages.glob("*.dist-info")))

    def _build(self, machine: Machine, python: Installation, work: Path) -> None:
        self.tree.write(work / TREE)
        try:
            what = ["--no-editable", str(work / TREE / self.folder)]
            install_into_venv(machine, python, work, what, dated(self.date), self.version)
        except ToolFailed as failure:
            raise FailmapError(Problem(f"the project does not build: {uv_reason(failure)}", failure.said)) from None
        installed, overlay = site_packages(work / VENV, python), work / "overlay"
        own = site_packages(overlay / VENV, python)
        copy_scripts(work / VENV, overlay / VENV)
        files = [path.relative_to(installed).as_posix() for path in installed.rglob("*") if path.is_file()]
        files = [path for path in files if not re.search(r"^_virtualenv\.|__pycache__/|/direct_url\.json$", path)]
        compile_modules(
            machine, python, (installed / path for path in files if path.endswith(".py") and not is_test(path))
        )
        roots = self._import_roots(files)
        for path in files:
            root = roots.get(path.partition("/")[0])
            in_tree = posixpath.join(root or "", path)
            # The tree's own module wins over one that was compiled from it, which would be out of date.
            if root is None or (in_tree not in self.tree and _EXTENSION.sub(".py", in_tree) not in self.tree):
                target = own / path if root is None else overlay / TREE / in_tree
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(installed / path, target)
        lines = sorted({posixpath.join("../../../..", TREE, root) for root in roots.values()})
        (own / f"_{work.name}.pth").write_text("\n".join(lines), "utf-8")
        for used in (TREE, VENV):
            shutil.rmtree(work / used, ignore_errors=True)

    def _import_roots(self, installed: list[str]) -> dict[str, str]:
        """For each installed package or module, the folder of the tree that most of its files came from."""
        wanted, inside = set(installed), "" if self.folder == "." else f"{self.folder}/"
        votes: dict[str, Counter[str]] = {}
        for path in sorted(self.tree, key=len):
            parts = path.split("/")
            for depth in range(len(parts)) if path.startswith(inside) else ():
                if "/".join(parts[depth:]) in wanted:
                    votes.setdefault(parts[depth], Counter())["/".join(parts[:depth])] += 1
        return {name: folders.most_common(1)[0][0] for name, folders in votes.items()}


@lru_cache(maxsize=64)
def _build_inputs(tree: Tree) -> str:
    inputs = sorted(path for path in tree if _BUILD_INPUT.fullmatch(path) and not is_test(path))
    return hashlib.sha256(ascii([(path, tree.blob(path)) for path in inputs]).encode()).hexdigest()
