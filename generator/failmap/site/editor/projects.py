"""A project as an exercise: its failing tree, whether its tests can run in the browser, and the pytest for that."""

import importlib.metadata
import re
import sys
import textwrap
from pathlib import Path

from failmap.forms.registry import form_of_record
from failmap.model.archive import Files
from failmap.model.records import Case, Record, executed
from failmap.model.values import TIMEOUT, to_json
from failmap.output.unit import Unit
from failmap.site.case.bundle import zip_of
from failmap.trees.diffs import under, within
from failmap.trees.paths import is_code, is_test

PYTEST_ZIP = "runtime/pytest.zip"

# Pyodide has no threads, processes, sockets, event loop of its own, time zones or C compiler, and counts memory in
# other units. Python 3.14, which it is, has dropped the modules on the last two lines.
_UNAVAILABLE = frozenset(
    """_thread asyncio concurrent ctypes curses dbm fcntl grp http locale mmap multiprocessing pty pwd readline resource
    select selectors signal socket socketserver ssl subprocess termios threading tkinter tracemalloc tty zoneinfo
    aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap nntplib pipes smtpd
    sndhdr sunau telnetlib uu xdrlib""".split()  # noqa: SIM905
)
_IMPORT = re.compile(rb"^[ \t]*(?:from +(\w+)[\w.]* +import\b|import +([\w., ]+))", re.MULTILINE)
_PYTEST_PACKAGES = ("pytest", "pluggy", "iniconfig", "packaging", "pygments")
_UNUSED_LEXER = re.compile(r"pygments/lexers/(?!(__init__|_mapping|diff|python)\.py)")


def failure_files(case: Case) -> Files:
    """The failure's whole tree, with its tests. Empty if the case does not hold one."""
    return within(case.files, form_of_record(case.record).working_folder(case, "failure"))


def exercise_zip(case: Case, variants: list[Record]) -> bytes | None:
    """A download that has the failure and its tests, and tells nothing of any fix. The editor loads it too."""
    if not (tree := failure_files(case)):
        return None
    record, form = case.record, form_of_record(case.record)
    folder, commands = form.working_folder(case, "failure"), form.commands(case, "failure")
    task = f"The code in `{folder}` has a bug. Fix it so that every test passes. From this folder, run:"
    parts = [f"# Exercise {record['id']}", record["contract"], task, textwrap.indent("\n".join(commands), "    ")]
    files = under(tree, folder) | {"README.md": ("\n\n".join(filter(None, parts)) + "\n").encode()}
    if runs_in_browser(record, tree):
        files["editor.json"] = to_json(_editor_settings(folder, tree, variants)).encode()
    return zip_of(under(files, record["id"]))


def _editor_settings(folder: str, tree: Files, variants: list[Record]) -> dict[str, object]:
    """The editor runs the tests of every variant, or it could pass an attempt that fails only in another."""
    rows = [row for record in variants for row in executed(record)["failure"]["observations"]]
    selected = [record.get("tests") or () for record in variants]
    test_files = {row["check"].partition("::")[0] for row in rows}
    return {
        "folder": folder,
        "sources": sorted((path for path in tree if is_code(path)), key=lambda path: ("__" in path, path)),
        "test_files": sorted(path for path in tree if is_test(path) and path in test_files),
        "tests": sorted({test for tests in selected for test in tests}) if all(selected) else [],
        "path": variants[0].get("path", []),
        "seconds": variants[0].get("seconds"),
        "recorded": {row["check"]: row["passed"] for row in rows},
    }


def runs_in_browser(record: Record, tree: Files) -> bool:
    """Whether pytest alone ran the tests, and the tree imports only itself and modules that work in Pyodide.

    The editor also runs the failure once, and goes no further if that does not give the recorded results.
    """
    timed_out = any(row["actual"] == TIMEOUT for run in executed(record).values() for row in run["observations"])
    if record.get("language") != "python" or record.get("command") or record.get("requires") or timed_out or not tree:
        return False
    own = {part.removesuffix(".py") for path in tree for part in path.split("/")}
    imported = {
        name.decode().split()[0].partition(".")[0]
        for path in tree
        if path.endswith(".py")
        for package, modules in _IMPORT.findall(tree[path])
        for name in (package or modules).split(b",")
        if name.strip()
    }
    return imported <= (sys.stdlib_module_names | own | {"pytest"}) - _UNAVAILABLE


def pytest_unit() -> Unit:
    """The pytest that recorded the cases, with what it imports and their licences. All of it is pure Python."""
    distributions = [importlib.metadata.distribution(name) for name in _PYTEST_PACKAGES]

    def files() -> Files:
        found = {"browser_tests.py": Path(__file__).with_name("browser_tests.py").read_bytes()}
        for path in sorted(path for distribution in distributions for path in distribution.files or ()):
            if (path.suffix == ".py" or "LICENSE" in path.name) and not _UNUSED_LEXER.match(str(path)):
                found[str(path)] = path.read_binary()
        return found

    return Unit(PYTEST_ZIP, [each.version for each in distributions], lambda: [(PYTEST_ZIP, zip_of(files()))])
