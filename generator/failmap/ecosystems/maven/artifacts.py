"""Finding and downloading the files that a Maven build needs.

Only the build itself knows them, and its plugins are code. So it runs confined, with the files that have been
downloaded as its mirror. What it asks for in vain is downloaded by another Maven, which has the user's settings and a
POM of ours, and the build is run again. The files that it has copied from the mirror by the end are the lock.
"""

import itertools
import os
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from failmap.ecosystems.compiled import run_install
from failmap.ecosystems.maven.poms import named_jars
from failmap.ecosystems.maven.toolchain import OPTIONS, JavaToolchain, maven_in, write_maven
from failmap.ecosystems.protocol import Pins
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import sha256
from failmap.process import ToolFailed, run_tool
from failmap.sandbox.jobs import INSTALL_SECONDS
from failmap.sandbox.needs import Grant, Machine
from failmap.temporary import TemporaryFolder
from failmap.trees.tree import Tree

LOCK = "artifacts.txt"
LOCK_LINE = r"(?!.*\.\.)\w[\w.-]*:\w[\w.-]*:\w[\w.+-]*:\w[\w.]*:[\w.-]* [0-9a-f]{64}"
MOST_ROUNDS = 60

_PATH = re.compile(r"([\w./-]+)/(\w[\w.-]*)/(\w[\w.+-]*)/\2-\3(?:-([\w.-]+?))?\.((?:tar\.)?\w+)", re.ASCII)
_PROVIDERS = ("surefire-junit4", "surefire-junit-platform")
_POM = "<project><modelVersion>4.0.0</modelVersion><groupId>failmap</groupId><version>1</version>{}</project>"
_ALONE = "<exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>"
# With no sources this goal does nothing, but Maven downloads a module's dependencies before it.
_DOWNLOAD = ("org.apache.maven.plugins:maven-compiler-plugin:testCompile", "-Dmaven.test.skip")


class Artifact(NamedTuple):
    group: str
    name: str
    version: str
    kind: str
    classifier: str

    @classmethod
    def at(cls, path: str) -> "Artifact | None":
        """The artifact at a path within a repository."""
        found = _PATH.fullmatch(path)
        if not found or ".." in path or path.endswith((".sha1", ".md5", ".lastUpdated")):
            return None
        return cls(found[1].replace("/", "."), found[2], found[3], found[5], found[4] or "")

    @property
    def path(self) -> str:
        file = "-".join(filter(None, (self.name, self.version, self.classifier)))
        return f"{self.group.replace('.', '/')}/{self.name}/{self.version}/{file}.{self.kind}"


@dataclass(frozen=True)
class Artifacts:
    """A `Need` of a JDK, and of a Maven whose repository has exactly the files of a lock. A job can only read it."""

    major: str
    lock: str

    def provide(self, machine: Machine) -> Grant:
        toolchain = machine.meet(JavaToolchain(self.major))
        repository = machine.store.folder("maven", self.lock, lambda empty: self._install(machine, empty))
        own = machine.store.folder("mvn", (toolchain, repository, OPTIONS), partial(write_maven, toolchain, repository))
        return toolchain + maven_in(own) + Grant(readable=(str(repository),))

    def _install(self, machine: Machine, folder: Path) -> None:
        with machine.store.shared("maven") as downloads:
            said = _download([each for each in pinned(self.lock) if not (downloads / each.path).exists()], downloads)
            for artifact, expected in pinned(self.lock).items():
                file, name = downloads / artifact.path, ":".join(artifact[:3])
                if not file.is_file():
                    raise FailmapError(Problem(f"cannot download {name}", said))
                if sha256(file.read_bytes()) != expected:
                    raise FailmapError(Problem(f"{name} is not the file that was pinned", "Check your Maven mirror."))
                (folder / artifact.path).parent.mkdir(parents=True, exist_ok=True)
                os.link(file, folder / artifact.path)
        for versions in {(folder / artifact.path).parent.parent for artifact in pinned(self.lock)}:
            _list_versions(versions, "maven-metadata-local.xml")


def pinned(lock: str) -> dict[Artifact, str]:
    """The SHA-256 of each file of a lock."""
    return {Artifact(*name.split(":")): digest for name, digest in map(str.split, lock.splitlines())}


def resolve_lock(machine: Machine, pins: Pins, tree: Tree, line: str) -> str:
    """The lock for a shell line that runs Maven in the pinned folder. Raises FailmapError if that cannot succeed."""
    with machine.store.shared("maven") as downloads:
        poms = [
            content
            for _, content in tree.read(
                posixpath.normpath(f"{each or '.'}/pom.xml") for each in (*pins.local, pins.folder)
            )
        ]
    with TemporaryFolder() as temporary:
        work = Path(temporary, "work")
        tree.write(work / "tree")
        grant = machine.meet(JavaToolchain(pins.toolchain))
        write_maven(grant, work / "repository", Path(temporary), mirror=downloads)
        grant += maven_in(Path(temporary)) + Grant(readable=(str(downloads),), writable=(str(work),))
        tried: set[Artifact] = set()
        said = ""
        for _ in range(MOST_ROUNDS):
            outcome = run_install(machine, grant, f'cd "$1" && {line}', str(work / "tree" / pins.folder))
            asked, got = (_transfers(outcome.output, verb, downloads) for verb in ("Downloading", "Downloaded"))
            wanted = set(_artifacts_for(asked - got)) - tried
            if not wanted:
                break
            wanted |= set(
                _artifacts_for(path for path in named_jars(poms, downloads) if not (downloads / path).exists())
            )
            with machine.store.shared("maven"):
                said = _download(wanted - tried, downloads, with_dependencies=True)
                for artifact in (each for each in wanted if each.version == "RELEASE"):
                    _download_stable(artifact, downloads)
            tried |= wanted
        if outcome.exit_code:
            errors = re.findall(r"^\[ERROR\] +(?!COMPILATION)(\w.*|/.*)", outcome.output, re.MULTILINE)
            error = next(iter(errors), outcome.errors.strip()).replace(f"{work}/tree/", "")
            error = re.sub(
                r" in downloads \(file:\S+| from the repositories \[.*\]| -> \[Help 1\]|\x1b\[\d*m", "", error
            )
            hint = re.sub(r"\x1b\[\d*m", "", said).strip() or "If it needs another JDK, set JAVA_HOME to that one."
            raise FailmapError(Problem(f"Maven cannot build it on JDK {pins.toolchain}: {error[:400]}", hint))
        copied = (Artifact.at(os.path.relpath(file, work / "repository")) for file in work.glob("repository/**/*"))
        files = {each: downloads / each.path for each in sorted(filter(None, copied))}
        return "".join(
            f"{':'.join(each)} {sha256(file.read_bytes())}\n" for each, file in files.items() if file.exists()
        )


def _transfers(log: str, verb: str, downloads: Path) -> set[str]:
    found = re.findall(rf"{verb} from downloads: file:/*(/\S+)", log)
    return {os.path.relpath(unquote(path), downloads) for path in found}


def _artifacts_for(paths: Iterable[str]) -> Iterable[Artifact]:
    """What to download so that a repository has these paths."""
    for path in (path for path in paths if "SNAPSHOT" not in path):
        # A plugin without a version, or a range of versions, asks which versions there are.
        if listing := re.fullmatch(r"(\w[\w/-]*)/(\w[\w.-]*)/maven-metadata\.xml", path, re.ASCII):
            yield Artifact(listing[1].replace("/", "."), listing[2], "RELEASE", "jar", "")
        elif artifact := Artifact.at(path):
            yield from {artifact, artifact._replace(kind="jar")}  # a POM's jar is most often wanted next
            if artifact.name == "maven-surefire-plugin":  # it chooses one of these only once the tests are compiled
                yield from (
                    Artifact("org.apache.maven.surefire", name, artifact.version, "jar", "") for name in _PROVIDERS
                )


def _download_stable(artifact: Artifact, downloads: Path) -> None:
    """Offer the newest stable version too. The newest release may be a beta that needs another Maven."""
    folder = (downloads / artifact.path).parent.parent
    listed = "".join(file.read_text("utf-8") for file in sorted(folder.glob("maven-metadata-*.xml")))
    stable = re.findall(r"<version>([\d.]+)<", listed)
    _download([artifact._replace(version=version) for version in stable[-1:]], downloads, with_dependencies=True)
    _list_versions(folder, "maven-metadata.xml")


def _list_versions(folder: Path, name: str) -> None:
    """Write the list of an artifact's versions that are in a repository."""
    found = [each.parent.name for each in folder.glob("*/*.pom")]
    versions = sorted(set(found), key=lambda version: [int(number) for number in re.findall(r"\d+", version)])
    listed = "".join(f"<version>{version}</version>" for version in versions)
    if versions:
        text = f"<release>{versions[-1]}</release><versions>{listed}</versions>"
        (folder / name).write_text(f"<metadata><versioning>{text}</versioning></metadata>", "utf-8")


def _download(artifacts: Iterable[Artifact], downloads: Path, with_dependencies: bool = False) -> str:
    """Download what can be found, and return what Maven said of the rest. No artifact's code is loaded."""
    files, modules = {".mvn/maven.config": ""}, ""  # that folder keeps Maven from looking for extensions above
    # Maven downloads no jar of a module if one POM among its dependencies cannot be had, so each is also taken alone.
    ways = (_ALONE, "") if with_dependencies else (_ALONE,)
    for number, (artifact, way) in enumerate(itertools.product(artifacts, ways)):
        tags = zip(("groupId", "artifactId", "version", "type", "classifier"), artifact, strict=True)
        dependency = "".join(f"<{tag}>{value}</{tag}>" for tag, value in tags) + way
        # Each has a module of its own, since one module can have only one version of an artifact.
        body = f"<artifactId>m{number}</artifactId><dependencies><dependency>{dependency}</dependency></dependencies>"
        files[f"m{number}/pom.xml"] = _POM.format(body)
        modules += f"<module>m{number}</module>"
    if not modules:
        return ""
    files["pom.xml"] = _POM.format(
        f"<artifactId>all</artifactId><packaging>pom</packaging><modules>{modules}</modules>"
    )
    with TemporaryFolder() as work:
        Tree.of({path: text.encode() for path, text in files.items()}).write(work)
        command = ["mvn", "--batch-mode", "--quiet", "--fail-never", "-U", f"-Dmaven.repo.local={downloads}"]
        quick = f"-XX:TieredStopAtLevel=1 {os.environ.get('MAVEN_OPTS', '')}"
        try:
            return run_tool(
                [*command, "--projects=!.", *_DOWNLOAD],
                cwd=Path(work),
                timeout=INSTALL_SECONDS,
                environment={"MAVEN_OPTS": quick},
            )[:1500]
        except ToolFailed as failure:
            return failure.said
