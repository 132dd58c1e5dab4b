"""The JDKs of this machine, and a Maven that sees one repository and none of the user's settings."""

import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

from failmap.ecosystems.compiled import require_program
from failmap.ecosystems.tools import java_grant, locate, parts_of
from failmap.model.problems import Problem
from failmap.process import run_tool
from failmap.sandbox.needs import Grant, Machine, MissingTool
from failmap.temporary import TemporaryFolder

# Plugins that only judge the code's style, licences or coverage. Many need git or the network.
# fmt: off
SKIPPED = (
    "animal.sniffer.skip", "checkstyle.skip", "enforcer.skip", "fmt.skip", "formatter.skip", "jacoco.skip",
    "license.skip", "maven.buildNumber.skip", "maven.gitcommitid.skip", "maven.javadoc.skip", "pmd.skip", "rat.skip",
    "spotbugs.skip", "spotless.check.skip", "spotless.apply.skip",
)
# fmt: on
OPTIONS = ("-DfailIfNoTests=false", "-Dsurefire.failIfNoSpecifiedTests=false", *(f"-D{name}" for name in SKIPPED))

_MVN = """\
#!/usr/bin/env sh
export JAVA_TOOL_OPTIONS="$JAVA_TOOL_OPTIONS -Djava.io.tmpdir=$TMPDIR -Duser.home=$HOME"
export MAVEN_OPTS=-Xss16m  # javac recurses deeply on a long chain of calls; tests have a JVM of their own
exec {command} "$@"
"""


@dataclass(frozen=True)
class JavaToolchain:
    """A `Need` of a JDK, by its major version, and of the Maven on PATH."""

    major: str

    def provide(self, machine: Machine) -> Grant:
        maven, jdk = _maven_home(), jdks().get(self.major)
        if not jdk:
            hint = "Install it beside the JDK on PATH, or name it in JAVA_HOME."
            raise MissingTool(Problem(f"JDK {self.major} is needed, and this machine has none", hint))
        # Each file by name, since some systems keep them elsewhere behind links.
        of_maven = parts_of(maven, ["bin/*", "boot", "boot/*", "lib", "lib/*", "conf/logging", "conf/logging/*"])
        of_jdk = parts_of(jdk, ["bin", "lib", "lib/security/*", "lib/*.properties", "jre/bin", "jre/lib"])
        return java_grant(jdk) + Grant(
            programs=(*((name, str(jdk / "bin" / name)) for name in ("java", "javac")), ("mvn", f"{maven}/bin/mvn")),
            readable=(*of_maven, *of_jdk),
            environment=(("JAVA_HOME", str(jdk)),),
            versions=(("java", _version_of(jdk)),),
        )


def write_maven(toolchain: Grant, repository: Path, folder: Path, mirror: Path | None = None) -> None:
    """Write into a folder an `mvn` that uses a local repository. It is offline, but may copy from a mirror's folder."""
    source = "<offline>true</offline>"
    if mirror:
        url = escape(mirror.as_uri())
        source = f"<mirrors><mirror><id>downloads</id><mirrorOf>*</mirrorOf><url>{url}</url></mirror></mirrors>"
    settings, program = folder / "settings.xml", folder / "mvn"
    local = f"<localRepository>{escape(str(repository))}</localRepository>"
    settings.write_text(f"<settings>{local}{source}</settings>", "utf-8")
    (folder / "toolchains.xml").write_text("<toolchains/>", "utf-8")
    files = ["-s", str(settings), "-gs", str(settings), "-gt", str(folder / "toolchains.xml")]
    command = [dict(toolchain.programs)["mvn"], "--batch-mode", *files, *OPTIONS]
    program.write_text(_MVN.format(command=shlex.join(command)), "utf-8")
    program.chmod(0o755)


def maven_in(folder: Path) -> Grant:
    """The `mvn` that `write_maven` wrote, in place of the toolchain's."""
    return Grant(programs=(("mvn", str(folder / "mvn")),), readable=parts_of(folder, ["*.xml"]))


def jdks() -> dict[str, Path]:
    """The JDKs by major version: that of JAVA_HOME, that on PATH, and then those that are installed beside them."""
    javac, chosen = locate("javac"), os.environ.get("JAVA_HOME", "")
    homes = [*([Path(chosen).resolve()] if os.path.isabs(chosen) else []), *([javac.parent.parent] if javac else [])]
    if javac and not any(map(_version_of, homes)):  # a manager's wrapper
        homes.append(_described("runtime"))
    homes += [other.resolve() for home in homes for other in sorted(home.parent.glob("*"))]
    found: dict[str, Path] = {}
    for home in filter(_version_of, homes):
        found.setdefault(re.split(r"\D", _version_of(home).removeprefix("1."))[0], home)
    if not found:
        raise MissingTool(Problem("the tool javac is not installed", "Install a JDK, and put it on PATH."))
    return found


def _version_of(home: Path) -> str:
    """Such as "17.0.15", or "" for a folder that is no JDK."""
    if not os.path.isfile(home / "release") or not os.path.isfile(home / "bin/javac"):
        return ""
    found = re.search(r'^JAVA_VERSION="(.*)"', (home / "release").read_text("utf-8"), re.MULTILINE)
    return found[1] if found else ""


def _maven_home() -> Path:
    program = locate(require_program("mvn", "Maven"))
    return program.parent.parent if program and (program.parent.parent / "boot").is_dir() else _described("Maven home")


def _described(label: str) -> Path:
    """A folder that Maven names with its version."""
    with TemporaryFolder() as folder:
        Path(folder, ".mvn").mkdir()  # or Maven would look for extensions above
        said = run_tool([require_program("mvn", "Maven"), "--batch-mode", "--version"], cwd=Path(folder))
    return Path(said.partition(f"{label}: ")[2].partition("\n")[0])
