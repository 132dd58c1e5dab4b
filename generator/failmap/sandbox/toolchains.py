"""Finding the tools that a job names, and deciding what each may read.

The job may be a stranger's, so it only chooses among tools that this machine offers: those known here, and those that
the user lists in FAILMAP_TOOLCHAINS. A known tool gets its own file and named parts of its installation, never the
folder that it happens to lie in.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from failmap.model.problems import Problem
from failmap.sandbox.isolation.setup import Toolchain
from failmap.sandbox.jobs import MissingTool

OFFERED = "FAILMAP_TOOLCHAINS"

_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.+-]*")
_SETTINGS = re.compile(
    r"\..*|etc|(npm|yarn|net|gem)rc|credentials.*|settings\..*"
)  # names under which tools keep credentials
_BINUTILS = ("as", "ld", "ar", "ranlib", "nm", "strip")
_NODE_PRELOAD = str(Path(__file__).parent / "isolation" / "memory_usage.cjs")
_JAVA_OPTIONS = "-Xms16m -Xmx1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.io.tmpdir=."
# Each by name: some systems link these to a folder that also holds passwords for remote management.
_JAVA_SETTINGS = (
    "lib/jvm.cfg",
    "conf/logging.properties",
    "conf/net.properties",
    "conf/security/java.security",
    "conf/security/java.policy",
    "conf/security/policy/*/*.policy",
)


def find_tool(name: str) -> Toolchain:
    """The tool of this name on PATH, with what it needs. Raises MissingTool if there is none that jobs may use."""
    if not _NAME.fullmatch(name):
        raise MissingTool(Problem(f"{name!r} is not the name of a tool", "Name a program on PATH, such as gcc."))
    if sys.platform == "win32":
        raise MissingTool(Problem(f"the tool {name} cannot be run on Windows", "Use Linux or macOS."))
    program = _locate(name)
    if not program:
        raise MissingTool(Problem(f"the tool {name} is not installed", "Install it, and put it on PATH."))
    tool = Toolchain(programs=((name, str(program)),))
    offered = [Path(path).resolve() for path in os.environ.get(OFFERED, "").split(os.pathsep) if os.path.isabs(path)]
    if any(map(program.is_relative_to, offered)):
        tool += Toolchain(readable=tuple(part for path in offered for part in _without_settings(path)))
    elif name not in _KNOWN:
        hint = f"failmap knows {', '.join(_KNOWN)}. To offer {program} too, list it and what it reads in {OFFERED}."
        raise MissingTool(Problem(f"the tool {name} is not one that this machine offers to programs", hint))
    return tool + _KNOWN[name](program.parent.parent) if name in _KNOWN else tool


def is_known(name: str) -> bool:
    return name in _KNOWN


def _node(prefix: Path) -> Toolchain:
    # Debian keeps some of node's own modules in /usr/share/nodejs.
    own = _parts(prefix, ["lib/lib*.so*", "share/nodejs"])
    host_names = ("/etc/hosts", "/etc/nsswitch.conf")  # Vitest looks up "localhost" as it starts
    options = f"--require {json.dumps(_NODE_PRELOAD, ensure_ascii=False)}"
    return Toolchain(readable=(*own, *host_names, _NODE_PRELOAD), environment=(("NODE_OPTIONS", options),))


def _gcc(prefix: Path) -> Toolchain:
    own = _parts(prefix, ["lib/gcc", "lib64/gcc", "libexec/gcc", "include/c++"])
    programs = tuple((name, str(path)) for name in _BINUTILS if (path := _locate(name)))
    return Toolchain(programs, (*own, "/usr/include", "/usr/local/include"))


def _java(prefix: Path) -> Toolchain:
    is_jdk = (prefix / "lib" / "modules").is_file() and (prefix / "release").is_file()
    readable = _parts(prefix, ["lib", "release", *_JAVA_SETTINGS]) if is_jdk else ()
    return Toolchain(readable=readable, environment=(("JAVA_TOOL_OPTIONS", _JAVA_OPTIONS),))


# Each is given the folder above the one that holds the program.
_KNOWN: dict[str, Callable[[Path], Toolchain]] = {
    "node": _node,
    **dict.fromkeys(("gcc", "g++", "cc", "c++", *_BINUTILS), _gcc),
    **dict.fromkeys(("java", "javac", "jar"), _java),
    "make": lambda prefix: Toolchain(),
}


def _locate(name: str) -> Path | None:
    """A relative folder on PATH is passed over: it could be inside a stranger's project."""
    folders = filter(os.path.isabs, os.environ.get("PATH", os.defpath).split(os.pathsep))
    found = shutil.which(name, path=os.pathsep.join(folders))
    return Path(found).resolve() if found else None


def _parts(prefix: Path, patterns: Iterable[str]) -> tuple[str, ...]:
    return tuple(str(path) for pattern in patterns for path in sorted(prefix.glob(pattern)))


def _without_settings(path: Path) -> list[str]:
    if not path.is_dir():
        return [str(path)]
    return [str(part) for part in sorted(path.iterdir()) if not _SETTINGS.fullmatch(part.name)]
