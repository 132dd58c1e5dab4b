"""Running uv with the user's own indexes and certificates, and with none of their other settings.

uv downloads and resolves. Whenever it must run a package's code, to build a source distribution or the project itself,
it starts a Python. The Python that we give it is a script that enters the sandbox first: see `confined_python.py`.
"""

import ast
import contextlib
import json
import os
import shlex
import sys
import tomllib
from dataclasses import asdict
from functools import cache
from pathlib import Path

from uv import find_uv_bin

from failmap.ecosystems.python.interpreters import Installation
from failmap.ecosystems.tools import c_compilers
from failmap.harness.parsing import parse_expression
from failmap.model.problems import FailmapError
from failmap.process import run_tool
from failmap.sandbox.jobs import INSTALL_SECONDS
from failmap.sandbox.needs import Grant, Machine

# uv's variables that say where packages come from. The others could change what is installed, or where.
_ABOUT_SOURCES = (
    *("UV_INDEX", "UV_DEFAULT_INDEX", "UV_EXTRA_INDEX_URL", "UV_FIND_LINKS", "UV_NO_INDEX", "UV_INSECURE_HOST"),
    *("UV_KEYRING_PROVIDER", "UV_HTTP_", "UV_OFFLINE"),
)
_PIP_SETTINGS = {
    "index-url": "UV_DEFAULT_INDEX",
    "extra-index-url": "UV_INDEX",
    "find-links": "UV_FIND_LINKS",
    "no-index": "UV_NO_INDEX",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
}
# Inside the sandbox this is the real Python, under the name by which it was called.
_ENTERING = """\
#!/usr/bin/env bash
[ -n "$FAILMAP_CONFINED" ] && exec -a "$0" {real} "$@"
exec {ours} -I -c '
import sys; sys.path[:] = {path}
from failmap.ecosystems.python.confined_python import main; main()' "$0" "$@"
"""


def run_uv(machine: Machine, python: Installation, work: Path, *arguments: str, version: str = "") -> str:
    """Run one of uv's commands.

    Args:
        machine: Where it runs.
        python: The interpreter that packages are for. The command gets it as `--python`, unless it names a venv.
        work: Its working folder. A project that it is to build must be in there.
        arguments: The command and its options.
        version: What a build is told that the project's version is, since it cannot ask git.

    Raises:
        ToolFailed: With what uv said.
    """
    entering = confined_python(machine, python)
    with machine.store.shared("uv") as downloads:
        grant = python.grant + _compilers(python) + Grant(readable=(str(entering.parent.parent), str(work)))
        settings = {"grant": asdict(grant), "cache": str(downloads), "work": str(work), "version": version}
        sources = _sources(tuple(sorted(os.environ.items())))
        environment: dict[str, str | None] = {name: None for name in os.environ if name.startswith(("UV_", "PYTHON"))}
        environment |= {"VIRTUAL_ENV": None, "CONDA_PREFIX": None, "FAILMAP_CONFINED": None, **sources}
        # A hard link would let a build write to the downloads, and builds at once could write to each other's files.
        environment |= {"UV_LINK_MODE": "copy", "UV_CONCURRENT_BUILDS": "1", "FAILMAP_BUILD": json.dumps(settings)}
        options = [
            "--no-config",
            "--system-certs",
            "--no-python-downloads",
            "--color=never",
            f"--cache-dir={downloads}",
        ]
        options += [] if "--python" in arguments else ["--python", str(entering)]
        options += ["--no-index"] if "UV_NO_INDEX" in sources and arguments[0] == "pip" else []
        return run_tool(
            [find_uv_bin(), *arguments, *options], cwd=work, timeout=INSTALL_SECONDS, environment=environment
        )


def confined_python(machine: Machine, python: Installation) -> Path:
    """A program that uv takes for this Python, and that confines whatever it is asked to run."""
    script = _ENTERING.format(
        real=shlex.quote(python.executable),
        ours=shlex.quote(sys.executable),
        path=json.dumps([os.path.abspath(folder) for folder in sys.path if folder]).replace("'", "\\u0027"),
    )

    def install(folder: Path) -> None:
        for name in ("lib", "lib64", "include"):  # by these, the real Python finds its library from our folder
            (folder / name).symlink_to(Path(python.prefix, name))
        (folder / "bin").mkdir()
        (folder / "bin" / f"python{python.series}").write_text(script, "utf-8")
        (folder / "bin" / f"python{python.series}").chmod(0o755)

    return machine.store.folder("python", script, install) / "bin" / f"python{python.series}"


def _compilers(python: Installation) -> Grant:
    """The C and C++ compilers, also under the name by which this Python's builds call them."""
    grant = c_compilers()
    gcc = dict(grant.programs).get("gcc")
    return grant + Grant(programs=((os.path.basename(python.compiler), gcc),) if gcc else ())


@cache
def _sources(variables: tuple[tuple[str, str], ...]) -> dict[str, str]:
    """Where packages come from, as uv's variables. uv's own settings come before pip's."""
    own = {name: value for name, value in variables if name.startswith(_ABOUT_SOURCES)} or _uv_indexes()
    of_pip = {_PIP_SETTINGS[key]: value for key, value in _pip_settings().items() if key in _PIP_SETTINGS}
    if "UV_INDEX_URL" in own:
        of_pip.pop("UV_DEFAULT_INDEX", None)
    if of_pip.get("UV_NO_INDEX", "").lower() in ("0", "false", "no", "off"):
        del of_pip["UV_NO_INDEX"]
    places = [place for place in of_pip.pop("UV_FIND_LINKS", "").split() if "://" in place or os.path.exists(place)]
    if places:
        of_pip["UV_FIND_LINKS"] = ",".join(place if "://" in place else os.path.abspath(place) for place in places)
    return {name: " ".join(value.split()) if "INDEX" in name else value for name, value in (of_pip | own).items()}


def _pip_settings() -> dict[str, str]:
    """What pip.conf and the PIP_ variables say, as pip itself reads them."""
    try:
        lines = run_tool(
            [sys.executable, "-P", "-m", "pip", "config", "list"], environment={"PIP_QUIET": None}
        ).splitlines()
    except FailmapError:
        return {}
    found = dict(line.split("=", 1) for line in lines if "=" in line)
    return {
        key.removeprefix(section): ast.literal_eval(parse_expression(value))
        for section in ("global.", "install.", ":env:.")
        for key, value in found.items()
        if key.startswith(section)
    }


def _uv_indexes() -> dict[str, str]:
    """The indexes in the user's uv.toml, or else in the system's."""
    user = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "uv/uv.toml")
    for path in filter(Path.is_file, (Path(os.environ.get("UV_CONFIG_FILE") or user), Path("/etc/uv/uv.toml"))):
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
            settings = tomllib.loads(path.read_text("utf-8"))
            settings |= settings.get("pip", {})
            indexes = {
                "UV_DEFAULT_INDEX": [settings.get("index-url", "")],
                "UV_INDEX": settings.get("extra-index-url", []),
            }
            for index in settings.get("index", ()):
                named = f"{index['name']}={index['url']}" if "name" in index else index["url"]
                indexes["UV_DEFAULT_INDEX" if index.get("default") else "UV_INDEX"].append(named)
            return {name: " ".join(urls).strip() for name, urls in indexes.items() if any(urls)}
    return {}
