"""What a sandbox offers its jobs: what they can read, import and run."""

import os
import shutil
import sys
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from failmap.sandbox.jobs import FILE_BYTES, MEMORY_BYTES
from failmap.sandbox.needs import Grant

# Outside any virtual environment, so that a program sees the standard library alone.
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))

# fmt: off
UTILITIES = (
    "[", "awk", "basename", "bash", "cat", "chmod", "cmp", "comm", "cp", "cut", "date", "diff", "dirname", "echo",
    "env", "expr", "false", "find", "grep", "gzip", "head", "ln", "ls", "mkdir", "mktemp", "mv", "od", "paste",
    "printf", "pwd", "readlink", "realpath", "rm", "rmdir", "sed", "seq", "sh", "sleep", "sort", "tail", "tar", "tee",
    "test", "timeout", "touch", "tr", "true", "uname", "uniq", "wc", "which", "xargs",
)
# What the C library reads for any program.
_SYSTEM_DATA = (
    "/etc/ld.so.cache", "/dev/urandom", "/dev/random", "/dev/zero", "/sys/devices/system/cpu/online",
    "/usr/share/zoneinfo", "/usr/lib/zoneinfo", "/etc/zoneinfo", "/usr/lib/locale", "/usr/share/locale/locale.alias",
)
# What modules of the standard library read. None of it is secret: /etc/passwd holds no password.
MIME_TYPES = (
    "/etc/mime.types", "/etc/httpd/mime.types", "/etc/httpd/conf/mime.types", "/etc/apache/mime.types",
    "/etc/apache2/mime.types", "/usr/local/etc/httpd/conf/mime.types", "/usr/local/lib/netscape/mime.types",
    "/usr/local/etc/mime.types",
)
STANDARD_LIBRARY_DATA = (
    *MIME_TYPES, "/etc/nsswitch.conf", "/etc/passwd", "/etc/group", "/etc/services", "/etc/protocols",
    "/etc/os-release", "/usr/lib/os-release", "/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
)
# fmt: on
_HOST_NAMES = ("/etc/hosts", "/etc/nsswitch.conf", "/etc/host.conf")


@dataclass(frozen=True)
class Setup:
    """What is fixed when a sandbox starts. Jobs with equal setups can take turns in one sandbox."""

    confine: bool
    newest_abi: int | None = None  # of Landlock
    python: bool = True  # its jobs are Python files, not other commands
    hash_seed: str = "0"
    memory_bytes: int = MEMORY_BYTES
    own_packages: tuple[str, ...] = ()  # the folders of the packages beside failmap
    file_bytes: int = FILE_BYTES
    loopback: bool = False
    grant: Grant = field(default_factory=Grant)
    warm_up: str = ""

    @property
    def programs(self) -> dict[str, str]:
        """The real path of everything on a job's PATH, by name."""
        python = dict.fromkeys(("python", "python3"), PYTHON) if self.python else {}
        return _utilities() | dict(self.grant.programs) | python

    def readable(self, home: str) -> list[str]:
        """What jobs can read, besides the scratch folder, shared libraries and the interpreter."""
        paths = [*_SYSTEM_DATA, *self.programs.values(), *self.grant.readable]
        if self.loopback:
            paths += _HOST_NAMES
        if self.python:
            paths += [*STANDARD_LIBRARY_DATA, *self.own_packages, *self.grant.site_packages]
            paths += [os.path.join(home, "pyvenv.cfg"), os.path.join(home, "lib")]
        return paths

    def environment(self, home: str, scratch: str) -> dict[str, str]:
        """The variables that every job has."""
        path = [*(os.path.join(scratch, folder) for folder in self.grant.search_path), os.path.join(home, "bin")]
        return {
            **{name: os.environ[name] for name in ("LD_LIBRARY_PATH", "SYSTEMROOT") if name in os.environ},
            **dict.fromkeys(("HOME", "TMPDIR", "TEMP"), scratch),
            **dict.fromkeys(("USER", "LOGNAME"), "failmap"),
            **dict.fromkeys(("MALLOC_ARENA_MAX", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "PYTHONUTF8"), "1"),
            **({"LD_BIND_NOW": "1"} if self.python else {}),  # or every fork would look up the same symbols again
            **dict(self.grant.environment),
            "PATH": os.pathsep.join(path),
            "PYTHONHASHSEED": self.hash_seed,
            "OPENSSL_CONF": os.devnull,
            "LC_ALL": "C",
            "TZ": "UTC",
        }

    def furnish(self, home: str) -> str:
        """Fill a sandbox's private folder with links to its programs, and give the path that is `sys.executable`.

        The folder is also a virtual environment, so that a Python that a job starts has the job's packages.
        """
        if sys.platform == "win32":
            return PYTHON
        programs = Path(home, "bin")
        programs.mkdir()
        for name, path in self.programs.items():
            os.symlink(path, programs / name)
        if self.python:
            Path(home, "pyvenv.cfg").write_text(
                f"home = {os.path.dirname(PYTHON)}\ninclude-system-site-packages = false\n", "utf-8"
            )
            packages = Path(home, "lib", f"python{sys.version_info[0]}.{sys.version_info[1]}", "site-packages")
            packages.mkdir(parents=True)
            lines = [f"import site; site.addsitedir({folder!a})" for folder in self.grant.site_packages]
            lines.append(f"import sys; sys.path += {list(self.own_packages)!a}")
            if self.confine:
                shutil.copyfile(Path(__file__).with_name("semaphores.py"), packages / "_failmap_semaphores.py")
                lines.append("import _failmap_semaphores; _failmap_semaphores.install()")
            (packages / "failmap.pth").write_text("\n".join(lines), "ascii")
        return str(programs / "python")


@cache
def _utilities() -> dict[str, str]:
    """The system's own, whatever is on the user's PATH."""
    found = {name: shutil.which(name, path=os.defpath) for name in UTILITIES}
    return {name: os.path.realpath(path) for name, path in found.items() if path}
