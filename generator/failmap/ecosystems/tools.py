"""Finding the tools that a job names, and deciding what each may read.

The job may be a stranger's, so it only chooses among tools that this machine offers: those known here, and those that
the user lists in FAILMAP_TOOLCHAINS. A known tool gets its own file and named parts of its installation, never the
folder that it happens to lie in.
"""

import contextlib
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from failmap.ecosystems.node.toolchain import node_grant, npm_grant
from failmap.model.problems import Problem
from failmap.sandbox.isolation.setup import UTILITIES
from failmap.sandbox.jobs import Job
from failmap.sandbox.needs import Grant, Machine, MissingTool

OFFERED = "FAILMAP_TOOLCHAINS"

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.+-]*")
_SETTINGS = re.compile(
    r"\..*|etc|(npm|yarn|net|gem)rc|credentials.*|settings\..*"
)  # names under which tools keep credentials
_BINUTILS = ("as", "ld", "ar", "ranlib", "nm", "strip")
_JAVA_OPTIONS = "-Xms16m -Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.io.tmpdir=."
# Each by name: some systems link these to a folder that also holds passwords for remote management.
_JAVA_SETTINGS = (
    "lib/jvm.cfg",
    "conf/logging.properties",
    "conf/net.properties",
    "conf/security/java.security",
    "conf/security/java.policy",
    "conf/security/policy",
    "conf/security/policy/*/*.policy",
)


@dataclass(frozen=True)
class Tool:
    """A `Need` of a program on this machine's PATH. Its version is the first line that it gives when asked."""

    name: str

    def provide(self, machine: Machine) -> Grant:
        if self.name in UTILITIES:
            return Grant()
        tool = find_tool(self.name) + (find_tool("node") if self.name == "npm" else Grant())
        for option in ("--version", "-version", "version"):
            outcome = machine.run_one(Job({}, (self.name, option), needs=(tool,), whole_output=True))
            lines = (outcome.output.strip() or outcome.errors.strip()).split("\n")
            said = next((line for line in lines if not line.startswith("Picked up")), "")[:200]  # as Java opens
            if said and not outcome.exit_code:
                return tool + Grant(versions=((self.name, said),))
        hint = f"If it is a wrapper, put the real one first on PATH. If it needs more files, see {OFFERED}."
        raise MissingTool(Problem(f"the tool {self.name} does not give its version when confined: {said}", hint))


def find_tool(name: str) -> Grant:
    """The tool of this name on PATH, with what it needs. Raises MissingTool if there is none that jobs may use."""
    if not _NAME.fullmatch(name):
        raise MissingTool(Problem(f"{name!r} is not the name of a tool", "Name a program on PATH, such as gcc."))
    if sys.platform == "win32":
        raise MissingTool(Problem(f"the tool {name} cannot be run on Windows", "Use Linux or macOS."))
    program = locate(name)
    if not program:
        raise MissingTool(Problem(f"the tool {name} is not installed", "Install it, and put it on PATH."))
    tool = Grant(programs=((name, str(program)),))
    offered = [Path(path).resolve() for path in os.environ.get(OFFERED, "").split(os.pathsep) if os.path.isabs(path)]
    if any(map(program.is_relative_to, offered)):
        tool += Grant(readable=tuple(part for path in offered for part in _without_settings(path)))
    elif name not in _KNOWN:
        hint = f"failmap knows {', '.join(_KNOWN)}. To offer {program} too, list it and what it reads in {OFFERED}."
        raise MissingTool(Problem(f"the tool {name} is not one that this machine offers to programs", hint))
    return tool + _KNOWN[name](program.parent.parent) if name in _KNOWN else tool


def tools_named_in(line: str) -> list[str]:
    """The known tools that a shell line mentions and this machine has. `make` brings the C compiler."""
    words = set(re.findall(r"[\w+]+", line))
    words |= {"gcc", "cc"} if "make" in words else set()
    return [name for name in _KNOWN if name in words and locate(name)]


def c_compilers() -> Grant:
    """The C and C++ compilers, as far as this machine has them."""
    grant = Grant()
    for name in ("gcc", "g++", "cc", "c++"):
        with contextlib.suppress(MissingTool):
            grant += find_tool(name)
    return grant


def _gcc(prefix: Path) -> Grant:
    own = parts_of(prefix, ["lib/gcc", "lib64/gcc", "libexec/gcc", "include/c++"])
    programs = tuple((name, str(path)) for name in _BINUTILS if (path := locate(name)))
    return Grant(programs, (*own, "/usr/include", "/usr/local/include"))


def java_grant(prefix: Path) -> Grant:
    is_jdk = (prefix / "lib" / "modules").is_file() and (prefix / "release").is_file()
    readable = parts_of(prefix, ["lib", "release", *_JAVA_SETTINGS]) if is_jdk else ()
    return Grant(readable=readable, environment=(("JAVA_TOOL_OPTIONS", _JAVA_OPTIONS),))


# Each is given the folder above the one that holds the program.
_KNOWN: dict[str, Callable[[Path], Grant]] = {
    "node": node_grant,
    "npm": npm_grant,
    **dict.fromkeys(("gcc", "g++", "cc", "c++", *_BINUTILS), _gcc),
    **dict.fromkeys(("java", "javac", "jar"), java_grant),
    "make": lambda prefix: Grant(),
}


def locate(name: str) -> Path | None:
    """The real path of a program on PATH. A relative folder there could be a stranger's, and is passed over."""
    folders = filter(os.path.isabs, os.environ.get("PATH", os.defpath).split(os.pathsep))
    found = shutil.which(name, path=os.pathsep.join(folders))
    return Path(found).resolve() if found else None


def parts_of(prefix: Path, patterns: Iterable[str]) -> tuple[str, ...]:
    """The paths under a folder that match the patterns."""
    return tuple(str(path) for pattern in patterns for path in sorted(prefix.glob(pattern)))


def _without_settings(path: Path) -> list[str]:
    if not path.is_dir():
        return [str(path)]
    return [str(part) for part in sorted(path.iterdir()) if not _SETTINGS.fullmatch(part.name)]
