"""A project as an exercise: its failing tree, whether its tests can run in the browser, and the pytest for that."""

import importlib.metadata
import re
import sys
import textwrap
from pathlib import Path

from failmap.catalog.views import FamilyView
from failmap.forms.protocol import Exercise
from failmap.model.archive import Files
from failmap.model.records import Record, executed
from failmap.model.values import TIMEOUT, to_json
from failmap.output.unit import Unit
from failmap.site.case.bundle import zip_of
from failmap.trees.diffs import under
from failmap.trees.paths import is_code

FOLDER = "failure"  # of the tree, within an exercise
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


def exercise_zip(record: Record, view: FamilyView) -> bytes | None:
    """A download that has the failure and its tests, and tells nothing of any fix. The editor loads it too."""
    if not (exercise := view.exercise):
        return None
    task = f"The code in `{FOLDER}` has a bug. Fix it so that every test passes. From that folder, run:"
    commands = textwrap.indent("\n".join(exercise.commands), "    ")
    readme = "\n\n".join(filter(None, [f"# Exercise {record['id']}", record["contract"], task, commands]))
    files = {"README.md": f"{readme}\n".encode()} | under(dict(exercise.tree.read(sorted(exercise.tree))), FOLDER)
    if runs_in_browser(view):
        files["editor.json"] = to_json(_editor_settings(exercise, view.records)).encode()
    return zip_of(under(files, record["id"]))


def _editor_settings(exercise: Exercise, variants: list[Record]) -> dict[str, object]:
    """The editor runs the tests of every variant, or it could pass an attempt that fails only in another."""
    rows = [row for record in variants for row in executed(record)["failure"]["observations"]]
    selected = [record.get("tests") or () for record in variants]
    sources = [path for path in exercise.tree if is_code(path) and (path.endswith(".py") or not exercise.wants_editor)]
    return {
        "folder": FOLDER,
        "sources": sorted(sources, key=lambda path: ("__" in path, path)),
        "test_files": sorted(exercise.tree.keys() & {row["check"].partition("::")[0] for row in rows}),
        "tests": sorted({test for tests in selected for test in tests}) if all(selected) else [],
        "path": exercise.import_roots,
        "seconds": variants[0].get("seconds"),
        "recorded": {row["check"]: row["passed"] for row in rows},
    }


def runs_in_browser(view: FamilyView) -> bool:
    """Whether pytest alone ran the tests, and the tree imports only itself and modules that work in Pyodide.

    A curator may ask for the editor regardless. In any case it first runs the failure, and goes no further if that
    does not give the recorded results.
    """
    if not view.exercise or view.exercise.wants_editor:
        return bool(view.exercise)
    record, tree = view.records[0], view.exercise.tree
    timed_out = any(row["actual"] == TIMEOUT for run in executed(record).values() for row in run["observations"])
    if record.get("language") != "python" or record.get("command") or record.get("requires") or timed_out:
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
            if re.search(r"\.py$|^LICENSE|^METADATA$", path.name) and not _UNUSED_LEXER.match(str(path)):
                found[str(path)] = path.read_binary()
        return found

    return Unit(PYTEST_ZIP, [each.version for each in distributions], lambda: [(PYTEST_ZIP, zip_of(files()))])
