"""The Rust toolchain, and a workspace's dependencies, resolved, downloaded and compiled.

Cargo runs unconfined only in a skeleton of the workspace. That has its manifests, but none of its code, its
`.cargo/config.toml` or its `rust-toolchain`, any of which could name a program to run.
"""

import contextlib
import posixpath
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from failmap.ecosystems.compiled import require_program, run_install
from failmap.ecosystems.tools import c_compilers, find_tool, locate, parts_of
from failmap.model.decoding import text_of
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import sha256
from failmap.process import ToolFailed, run_tool
from failmap.sandbox.jobs import INSTALL_SECONDS, TREE
from failmap.sandbox.needs import Grant, Machine, MissingTool
from failmap.temporary import TemporaryFolder
from failmap.trees.tree import Tree

LOCK = "Cargo.lock"
# Cargo's name for the default registry, whichever mirror the user has set for it. A pinned lock leaves it out.
SOURCE = 'source = "registry+https://github.com/rust-lang/crates.io-index"'

_MANIFEST = re.compile(r"(.*/)?Cargo\.(toml|lock)")
# New warnings must not fail old code, and optimising would take longer than the tests. Paths start at the job's HOME.
_SETTINGS = """
[net]
offline = true
[build]
target-dir = "target"
incremental = false
rustflags = ["--cap-lints=allow"]
rustdocflags = ["--cap-lints=allow"]
[profile.dev]
opt-level = 0
debug = "line-tables-only"
[profile.test]
opt-level = 0
debug = "line-tables-only"
"""
_COMPILE = 'cd "tree/$1" && shift && for each; do cargo build --profile=test --tests --keep-going $each; done'


@dataclass(frozen=True)
class RustToolchain:
    """A `Need` of the toolchain behind the `rustc` on PATH, and of a linker."""

    def provide(self, machine: Machine) -> Grant:
        require_program("cargo", "Rust")
        with TemporaryFolder() as folder:
            root = Path(run_tool([require_program("rustc", "Rust"), "--print=sysroot"], cwd=Path(folder)).strip())
        programs = {name: root / "bin" / name for name in ("cargo", "rustc", "rustdoc")}
        real = {name: str(path if path.exists() else locate(name) or path) for name, path in programs.items()}
        own = Grant(
            programs=tuple(real.items()),
            readable=parts_of(root, ["lib/rustlib", "lib/librustc*", "lib/libstd*", "lib/libLLVM*"]),
            versions=(("rustc", run_tool([real["rustc"], "--version"]).split()[1]),),
        )
        return find_tool("cc") + c_compilers() + own


@dataclass(frozen=True)
class Crates:
    """A `Need` of a workspace's dependencies. A job reads their sources, and gets a copy of what was compiled."""

    folder: str
    local: tuple[str, ...]  # the packages whose dependencies are compiled ahead
    features: tuple[str, ...]
    lock: str  # empty if the tree has its own
    declared: str  # a hash of the tree's manifests
    tree: Tree = field(compare=False, repr=False)

    @classmethod
    def of(cls, folder: str, local: tuple[str, ...], features: tuple[str, ...], lock: str, tree: Tree) -> "Crates":
        manifests = [(path, tree.blob(path)) for path in sorted(filter(_MANIFEST.fullmatch, tree))]
        return cls(folder, local, features, lock, sha256(ascii(manifests)), tree)

    def provide(self, machine: Machine) -> Grant:
        grant = machine.meet(RustToolchain())
        key = self, grant, _SETTINGS
        folder = machine.store.folder("crates", key, lambda empty: self._install(machine, grant, empty))
        return grant + Grant(
            readable=(str(folder / "vendor"),),
            environment=(("FAILMAP_FEATURES", " ".join(self.features)),),
            overlays=(str(folder / "overlay"),),
        )

    def _install(self, machine: Machine, grant: Grant, folder: Path) -> None:
        skeleton, overlay = _skeleton(self.tree), folder / "overlay"
        lock = posixpath.join(self.folder, LOCK)
        if self.lock:
            whole = re.sub("^checksum", f"{SOURCE}\nchecksum", self.lock, flags=re.MULTILINE).encode()
            skeleton = skeleton.with_files({lock: whole})
            Tree.of({lock: whole}).write(overlay / TREE)
        with _workspace(skeleton, self.folder) as work:
            locked = ["--locked"] if lock in skeleton else []  # a workspace with no dependencies needs no lock
            sources = _cargo(grant, work, "vendor", *locked, "--respect-source-config", str(folder / "vendor"))
        Tree.of({".cargo/config.toml": (sources + _SETTINGS).encode()}).write(overlay)
        (overlay / "target").mkdir()
        # The skeleton's own code does not compile, so the dependencies are all that is built.
        grant += Grant(
            readable=(str(folder / "vendor"),),
            writable=(str(overlay / "target"),),
            environment=(("CARGO_TARGET_DIR", str(overlay / "target")),),
            overlays=(str(overlay),),
        )
        run_install(machine, grant, _COMPILE, self.folder, *map(self._options, self.local), tree=skeleton)

    def _options(self, package: str) -> str:
        manifest = posixpath.normpath(f"{package}/Cargo.toml")
        declared = features_of(self.tree, manifest)
        features = ",".join(name for name in self.features if name in declared)
        return f"--manifest-path={posixpath.relpath(manifest, self.folder or '.')} --features={features}"


def resolve_lock(machine: Machine, tree: Tree, folder: str, date: str) -> str:
    """A lock of the crates as of a day, or "" if the tree's own is complete or it needs none."""
    grant = machine.meet(RustToolchain())
    with _workspace(_skeleton(tree), folder) as work:
        if had_lock := (work / LOCK).exists():
            with contextlib.suppress(FailmapError):
                _cargo(grant, work, "update", "--workspace", "--locked")
                return ""
            _cargo(grant, work, "update", "--workspace")
        else:
            _cargo(grant, work, "generate-lockfile", "-Zunstable-options", f"--publish-time={date}T23:59:59Z")
        lock = re.sub("^#.*\n", "", (work / LOCK).read_text("utf-8"), flags=re.MULTILINE).replace(f"{SOURCE}\n", "")
    if "://" in lock:
        message = "it has no complete Cargo.lock, and takes crates from git or another registry, which cannot be dated"
        raise FailmapError(Problem(message))
    return lock if had_lock or "\nchecksum" in lock else ""


def manifest_of(tree: Tree, path: str) -> dict[str, Any]:
    """A TOML file's tables, or none if it is missing or broken."""
    try:
        return tomllib.loads(text_of(tree.get(path)))
    except tomllib.TOMLDecodeError:
        return {}


def features_of(tree: Tree, manifest: str) -> set[str]:
    """The features that a package declares, with its optional dependencies that are features too."""
    tables = manifest_of(tree, manifest)
    named = repr(tables.get("features"))
    dependencies = tables.get("dependencies", {}).items()
    optional = (name for name, each in dependencies if isinstance(each, dict) and each.get("optional"))
    return {*tables.get("features", ()), *(name for name in optional if f"'dep:{name}'" not in named)}


def _skeleton(tree: Tree) -> Tree:
    stubs = {path: b"!" for path in tree if path.endswith(".rs")}
    return Tree.of(stubs | dict(tree.read(filter(_MANIFEST.fullmatch, tree))))


@contextlib.contextmanager
def _workspace(skeleton: Tree, folder: str) -> Iterator[Path]:
    with TemporaryFolder() as work:
        skeleton.write(work)
        yield Path(work, folder)


def _cargo(toolchain: Grant, work: Path, *arguments: str) -> str:
    """Run Cargo with the user's own settings. Resolving as of a day is an option that it has yet to call stable."""
    programs = dict(toolchain.programs)
    settings = {"RUSTC": programs["rustc"]}
    settings |= {"RUSTC_BOOTSTRAP": "1"} if "-Zunstable-options" in arguments else {}
    try:
        return run_tool([programs["cargo"], *arguments], cwd=work, timeout=INSTALL_SECONDS, environment=settings)
    except ToolFailed as failure:
        if "'--publish-time'" in failure.said:
            message = "it has no Cargo.lock, and this Cargo cannot choose the crates of its day"
            raise MissingTool(Problem(message, "Install Rust 1.93 or later.")) from None
        said = " ".join(failure.said.partition("error: ")[2].replace(f"{work}/", "").split())
        raise FailmapError(Problem(f"cannot get its crates: {said[:400]}")) from None
