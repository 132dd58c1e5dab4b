"""Runs a tree's tests with pytest, inside the sandbox, and prints a row of JSON for each.

This file is copied into the job, so it imports only the standard library, pytest, and `harness/environment.py`, whose
text goes with it. pytest runs in a child process that notes each test as it starts and ends. When a test hangs or
crashes, the child dies, and a new one takes up the tests that are left.

It must run on Python 3.6 and pytest 3.0. Annotations are taken out on the way, but no other newer syntax may be used.
"""

import _thread
import builtins
import contextlib
import gc
import json
import os
import re
import signal
import struct
import sys
import threading
import time
import traceback
from collections.abc import Generator
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from typing import TYPE_CHECKING, Any

import pytest

from failmap.harness.environment import missing_module, refusal

SCRATCH = os.environ["HOME"]
TREE = os.path.join(SCRATCH, "tree")
JOURNAL = os.path.join(SCRATCH, "journal.jsonl")
COLLECTING_SECONDS = 60  # of CPU time
ASLEEP_FACTOR = 5  # a test may be blocked for so many times its seconds of CPU time
ASLEEP = 113  # the exit code for being blocked too long
TICK = 0.25
LONGEST_TEXT = 2000
UNFINISHED = ("setting up", "running")
# The folders of the standard library and of the packages, which differ from machine to machine.
LIBRARIES = sorted((folder for folder in sys.path if os.path.isabs(folder) and SCRATCH not in folder), key=len)[::-1]
# Options that would move or drop tests, each with its neutral value.
NEUTRAL_OPTIONS = {"numprocesses": 0, "dist": "no", "tx": [], "stepwise": False, "lf": False, "maxfail": 0}

if TYPE_CHECKING:
    Row = dict[str, Any]

# Tests replace such functions with fakes, so we keep the real ones.
_cpu_time, _sleep, _write, _exit, _dumps = time.process_time, time.sleep, os.write, os._exit, json.dumps


def stable(text: str) -> str:
    """The text without what differs from run to run: scratch paths, temporary names and addresses."""
    text = text.replace(sys.executable, "python")
    text = text.replace(TREE + os.sep, "").replace(TREE, ".").replace(SCRATCH, "<scratch>")
    for folder in LIBRARIES:
        text = text.replace(folder + os.sep, "<library>/")
    text = re.sub(r"(<scratch>/[\w.-]*?)[a-z0-9_]{8}(?![\w-])(?<!basetemp)", r"\1…", text)
    return re.sub(r" at 0x[0-9a-fA-F]+| id='\d+'|(?<=\.\.\.)(?:0?x)?[0-9a-f]{1,16}(?=>)", "", text)


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}… ({len(text):,} characters)"


def safely(show: Any, value: Any) -> str:
    try:
        return str(show(value))
    except Exception as error:
        return f"<{type(value).__name__} that raises {type(error).__name__} when shown>"


class Limit:
    """Ends this process once it has used too much CPU time, or has been blocked for too long."""

    def __init__(self) -> None:
        self.may_sleep = float(COLLECTING_SECONDS)

    def set(self, seconds: float) -> None:
        self.may_sleep = seconds * ASLEEP_FACTOR
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGPROF, signal.SIG_DFL)
            signal.setitimer(signal.ITIMER_PROF, seconds)

    def watch_sleep(self) -> None:
        """For a thread that `threading` does not list. An alarm signal would interrupt the tests' system calls."""
        while self.may_sleep > 0:
            before = _cpu_time()
            _sleep(TICK)
            if _cpu_time() - before < TICK / 25:  # on a loaded machine, a busy test still gets more than that
                self.may_sleep -= TICK
        _exit(ASLEEP)


LIMIT = Limit()


def outside_package(error: BaseException) -> str | None:
    """A missing module, unless it is part of a package of the tree, where a wrong import is an honest bug."""
    module = missing_module(error)
    parent = sys.modules.get((module or "").partition(".")[0])
    own = any(os.path.abspath(str(path)).startswith(TREE) for path in getattr(parent, "__path__", ()))
    return None if own else module


def unittest_sides(frames: list[tuple[Any, int]], of_tree: bool) -> list[Any] | None:
    """The two values that a method such as `assertEqual` was given. With `of_tree`, only by the tree's own code."""
    for (caller, _), (frame, _) in zip(frames, frames[1:]):  # noqa: B905, RUF007
        code = frame.f_code
        if frame.f_globals.get("__name__") == "unittest.case" and code.co_name.startswith("assert"):
            names = code.co_varnames[1 : code.co_argcount][:2]
            if len(names) < 2 or names[1] == "msg" or (of_tree and not caller.f_code.co_filename.startswith(TREE)):
                return None  # a library's helper may compare counts that mean nothing to a reader
            return [frame.f_locals.get(name) for name in names]
    return None


def helper_sides(frames: list[tuple[Any, int]], test_file: str) -> list[Any] | None:
    """The two values that the test's failing statement gave to a helper such as `assert_equal`."""
    in_test = [index for index, (frame, _) in enumerate(frames) if stable(frame.f_code.co_filename) == test_file]
    for frame, _ in frames[in_test[-1] + 1 :][:1] if in_test else ():
        code = frame.f_code
        names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"][:2]
        if re.fullmatch(r"assert_(\w+_)?(?<!not_)(?<!less_)(?<!greater_)eq(uals?)?", code.co_name) and len(names) == 2:
            return [frame.f_locals.get(name) for name in names]
    return None


def expected_side(frames: list[tuple[Any, int]], values: list[Any]) -> str | None:
    """Which of the two values the code that compared them calls `expected`, as a helper does with its parameter."""
    own = [frame.f_locals for frame, _ in frames if frame.f_code.co_filename.startswith(TREE)]
    found = [index for index, value in enumerate(values) if own and own[-1].get("expected", own) is value]
    return ("left", "right")[found[0]] if len(found) == 1 else None


class Absent:
    """Stands for a name that a test file imports and an older tree lacks. Only the tests that use it fail."""

    def __call__(self, *arguments: Any, **keywords: Any) -> None:
        pytest.fail("the test uses a name that this tree does not have")  # which `raises(Exception)` lets through


def tolerate_imports(files: list[str]) -> None:
    """Make `from module import name`, at the top of these files, give an `Absent` for whatever is missing."""
    real_import = builtins.__import__

    def tolerant(name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        is_at_top = globals and globals is locals and os.path.abspath(globals.get("__file__") or "") in files
        if not is_at_top or not fromlist or "*" in fromlist:
            return real_import(name, globals, locals, fromlist, level)
        try:
            module = real_import(name, globals, locals, fromlist, level)
        except ImportError:
            if not level and name.partition(".")[0] not in sys.modules:  # no part of the project, as in a fallback
                raise
            module = None
        return type("Imported", (), {each: getattr(module, each, Absent()) for each in fromlist})

    builtins.__import__ = tolerant


def use_bytecode(folder: str) -> None:
    """When Python looks for the .pyc file of one of the tree's modules, give it what `bytecode.py` has stored."""
    from hashlib import sha256

    read, ending = SourceFileLoader.get_data, f".{sys.implementation.cache_tag}.pyc"
    start = MAGIC_NUMBER + (bytes(4) if sys.version_info >= (3, 7) else b"")

    def get_data(loader: SourceFileLoader, path: str) -> bytes:
        if str(path).startswith(TREE) and str(path).endswith(ending) and path != loader.path:
            with contextlib.suppress(OSError):
                code = read(loader, os.path.join(folder, sha256(read(loader, loader.path)).hexdigest()))
                source = loader.path_stats(loader.path)
                return start + struct.pack("<II", int(source["mtime"]) % 2**32, source["size"]) + code
        return read(loader, path)

    SourceFileLoader.get_data = get_data  # type: ignore[method-assign, assignment]


def describe(error: BaseException, test_file: str, compared: list[str] | None, in_helpers: bool = False) -> Row:
    """What a report says of an exception. `compared` is the last comparison that failed in an `assert` statement."""
    error = getattr(error, "failures", [error])[0] if "Doctest" in type(error).__name__ else error
    if type(error).__module__ == "doctest":
        return describe_doctest(error, test_file)
    frames = list(traceback.walk_tb(error.__traceback__))
    places = [(os.path.normpath(frame.f_code.co_filename), line) for frame, line in frames]
    own = [(stable(file), line) for file, line in places if file.startswith(TREE)]
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(TREE):
        own.append((stable(error.filename or ""), error.lineno or 1))
    kind, text = type(error).__name__, safely(str, error)
    row: Row = {"exception": kind, "missing": outside_package(error), "refused": refusal(error, error.__traceback__)}
    if isinstance(error, AssertionError):
        values = unittest_sides(frames, in_helpers) or (helper_sides(frames, test_file) if in_helpers else None)
        sides = [safely(repr, value) for value in values] if values else compared
        # The rest is a comparison of the sides. Even the first line abbreviates them, perhaps amid an address.
        text = "" if sides and sides != list(map(stable, sides)) else text.partition("\n")[0]
        row.update(sides=sides and [shortened(stable(side)) for side in sides], from_assert=not values)
        row["expected_side"] = expected_side(frames, values) if values else None
    elif isinstance(error, RecursionError):
        text, own = "maximum recursion depth exceeded", own[:2]  # where it ends depends on how deep pytest started
    row["message"] = shortened(stable(f"{kind}: {text}" if text else kind))
    row["refused"] = row["refused"] and stable(row["refused"])
    if own:
        row.update(raised_at=own[-1], decided_at=next((at for at in own[::-1] if at[0] == test_file), own[-1]))
    return row


def describe_doctest(error: Any, test_file: str) -> Row:
    example = error.example
    if hasattr(error, "got"):
        sides = [shortened(stable(text.rstrip("\n"))) for text in (error.got, example.want)]
        row: Row = {"message": "the example prints something else", "sides": sides}
    else:
        row = describe(error.exc_info[1], test_file, None)
    line = (error.test.lineno or 0) + example.lineno + 1
    return {"raised_at": (test_file, line), **row, "statement": example.source.rstrip("\n")}


def name_of(node: Any) -> str:
    """pytest's ID for a test or a file, but from the top of the tree, wherever pytest's root is."""
    file = os.path.relpath(str(getattr(node, "path", None) or node.fspath), TREE)
    _, separator, rest = node.nodeid.replace("::()", "").partition("::")
    return f"{file}{separator}{rest}".replace(os.sep, "/", file.count(os.sep))


def is_selected(item: Any, tests: set[str]) -> bool:
    """`file::*::name` selects the functions of that name in any class of the file."""
    name = name_of(item)
    parts = name.partition("[")[0].split("::")
    names = {name, stable(name), f"{parts[0]}::*::{parts[-1]}"}
    return not tests.isdisjoint(names.union("::".join(parts[:length]) for length in range(1, len(parts) + 1)))


class Recorder:
    """The pytest plugin that writes the journal."""

    def __init__(self, settings: Row, done: set[str]) -> None:
        self.settings, self.done = settings, done
        self.journal = os.open(JOURNAL, os.O_WRONLY | os.O_APPEND)
        self.process = os.getpid()
        self.row: Row = {}
        self.compared: list[str] | None = None
        self.in_call = False  # a report that is made meanwhile is a subtest's

    def note(self, row: Row) -> None:
        if os.getpid() == self.process:  # and not one that a test forked
            _write(self.journal, _dumps(row).encode() + b"\n")

    @pytest.hookimpl(tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: Any) -> None:
        early_config.known_args_namespace.cov_source = []  # measuring coverage only costs time here
        pytest.register_assert_rewrite(*(name for name in self.settings["helpers"] if name not in sys.modules))

    @pytest.hookimpl(tryfirst=True)
    def pytest_cmdline_main(self, config: Any) -> None:
        vars(config.option).update(NEUTRAL_OPTIONS, cov_source=[], no_cov=True)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if report.skipped:
            self.note({"test": name_of(collector), **skip_row(report)})

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when not in ("setup", "call", "teardown"):
            error = call.excinfo.value
            error = error.__cause__ or error.__context__ or error if type(error).__name__ == "CollectError" else error
            self.note({"test": name_of(node), "status": "error", **describe(error, name_of(node), None)})

    def pytest_internalerror(self, excinfo: Any) -> None:
        self.note({"test": "", "status": "error", "message": shortened(stable(f"pytest broke: {excinfo.exconly()}"))})

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        tests = set(self.settings["tests"] if self.settings["installed"] else ())
        waiting = {name_of(item): item for item in items if not tests or is_selected(item, tests)}
        items[:] = [item for name, item in waiting.items() if name not in self.done]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: Any) -> bool | None:
        """To run tests alone, give each a copy of this process as it was after collecting. A copy has no threads."""
        if not self.settings["alone"] or not hasattr(os, "fork") or threading.active_count() > 1:
            return None
        for item in session.items:
            LIMIT.set(COLLECTING_SECONDS + 2 * self.settings["seconds"])
            child = os.fork()
            if child:
                os.waitpid(child, 0)
                continue
            try:
                self.process = os.getpid()
                _thread.start_new_thread(LIMIT.watch_sleep, ())
                item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            finally:
                _exit(0)
        return True

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, exitstatus: int) -> None:
        """Once the tests have run, the journal has all that matters. pytest's own ending is a tenth of a small run."""
        if exitstatus in (0, 1):
            _exit(int(exitstatus))

    def pytest_assertrepr_compare(self, left: Any, right: Any) -> None:
        self.compared = [safely(repr, left), safely(repr, right)]

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, None]:
        """A test whose run is cut short, as by `pytest.exit`, stays unfinished in the journal."""
        self.row, self.compared = {"test": name_of(item), "status": "passed"}, None
        self.note({"test": name_of(item), "status": "setting up"})
        LIMIT.set(self.settings["seconds"])
        outcome = yield
        LIMIT.set(COLLECTING_SECONDS)
        if outcome.excinfo is None:
            self.note(self.row)
        if self.settings["first_failure"] and self.row["status"] not in ("passed", "skipped"):
            _exit(0)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: Any) -> Generator[None, Any, None]:
        """Where a plugin tries a test again, the last try counts, as it does for pytest."""
        self.row, self.compared = {"test": name_of(item), "status": "passed"}, None
        yield

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self, item: Any) -> Generator[None, Any, None]:
        self.note({"test": name_of(item), "status": "running"})
        if self.settings["alone"]:
            sys.settrace(self.watch)
        self.in_call = True
        yield
        self.in_call = False
        sys.settrace(None)

    def watch(self, frame: Any, event: str, argument: Any) -> Any:
        """Notice a refusal even if the tree's code catches it."""
        refused = event == "exception" and refusal(*argument[1:])
        if refused and not self.row.get("refused"):
            self.row["refused"] = stable(refused)
        if sys.version_info >= (3, 7):
            frame.f_trace_lines = False
        return self.watch if frame.f_code.co_filename.startswith(TREE) else None

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, None]:
        """Of setting up, each subtest, the test and tearing down, the first to fail counts."""
        report = (yield).get_result()
        if self.row["status"] in ("failed", "error"):
            return
        if report.skipped and not self.in_call:  # a subtest that is skipped leaves the rest to count
            self.row.update(skip_row(report))
        elif report.failed and call.excinfo:
            error = call.excinfo.value
            setting_up = any(
                frame.f_code.co_name == "_callSetUp" for frame, _ in traceback.walk_tb(error.__traceback__)
            )
            setting_up = setting_up or (report.when == "setup")
            described = describe(error, name_of(item).partition("::")[0], self.compared, self.settings["installed"])
            given = getattr(getattr(item, "callspec", None), "params", {})
            described["parameters"] = [[name, shortened(stable(safely(repr, given[name])))] for name in sorted(given)]
            self.row.update({key: value for key, value in described.items() if value})
            self.row["status"] = "error" if setting_up else "failed"
        elif report.failed:
            self.row.update(status="failed", message=stable(str(report.longrepr)))


def skip_row(report: Any) -> Row:
    reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else "it is expected to fail"
    missing = re.search(r"could not import '([\w.]+)'", reason)  # as `pytest.importorskip` has it
    return {"status": "skipped", "message": stable(reason), "missing": missing and missing[1]}


def run_pytest(settings: Row, done: set[str]) -> int:
    """Run as `python -m pytest` would in the project's folder. Gives pytest's exit code."""
    if not settings["installed"]:
        os.chdir(TREE)
    roots = [os.getcwd(), *(os.path.normpath(os.path.join(TREE, root)) for root in settings["path"])]
    sys.path[:] = [*roots, *(folder for folder in sys.path if folder != SCRATCH)]
    options = ["--basetemp", os.path.join(SCRATCH, "basetemp"), "--tb=no", "--continue-on-collection-errors"]
    options += ["-p", "no:randomly", "-p", "no:random_order"]
    tests = settings["tests"]
    if settings["installed"]:
        # An old pytest cannot be given every ID, so it collects whole files, and the plugin chooses.
        files = (os.path.join(TREE, test.partition("::")[0]) for test in tests)
        tests = [os.path.relpath(file) for file in dict.fromkeys(files)]
        if settings["path"]:
            os.environ["PYTHONPATH"] = os.pathsep.join(roots[1:])
    else:
        options += ["--no-header", "--no-summary"]
        options += ["--rootdir", TREE, "--confcutdir", TREE, "-o", f"cache_dir={os.path.join(SCRATCH, 'cache')}"]
        os.environ["PYTHONPATH"] = os.pathsep.join([*roots, os.path.dirname(os.path.dirname(pytest.__file__))])
        # The tree may have a module of the same name as one that we, or the warm server, have loaded.
        own = {name.partition(".")[0] for root in roots if os.path.isdir(root) for name in importable(root)}
        for name in [name for name in sys.modules if name.partition(".")[0] in own - {"pytest", "_pytest", "__main__"}]:
            del sys.modules[name]
    if "FAILMAP_BYTECODE" in os.environ:
        use_bytecode(os.environ["FAILMAP_BYTECODE"])
    if settings["tolerate_imports"]:
        tolerate_imports([os.path.abspath(file) for file in tests])
    sys.argv = ["pytest", *tests]
    LIMIT.set(COLLECTING_SECONDS)
    return int(pytest.main([*options, *tests], plugins=[Recorder(settings, done)]))


def importable(root: str) -> list[str]:
    names = os.listdir(root)
    return [name for name in names if name.endswith(".py") or os.path.isfile(os.path.join(root, name, "__init__.py"))]


def in_child(settings: Row, done: set[str]) -> tuple[int, list[Row]]:
    """pytest's exit code, and the last that it noted of each test."""
    open(JOURNAL, "w").close()
    child = os.fork() if hasattr(os, "fork") else None
    if child is None:
        code = run_pytest(settings, done)
    elif child:
        status = os.waitpid(child, 0)[1]
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
    else:
        try:
            _thread.start_new_thread(LIMIT.watch_sleep, ())
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            code = run_pytest(settings, done)
            sys.stderr.flush()
            _exit(code)
        finally:
            traceback.print_exc()
            _exit(3)
    with open(JOURNAL, encoding="utf-8") as journal:
        return code, list({row["test"]: row for row in map(json.loads, journal)}.values())


def unfinished(row: Row, code: int) -> Row:
    """The row of the test in which the child ended."""
    hung = code in (ASLEEP, -signal.SIGPROF)
    ending = signal.Signals(-code).name if code < 0 else f"exit code {code}"
    if row["status"] == "setting up":
        return {**row, "status": "error", "message": "it timed out" if hung else f"the process ended with {ending}"}
    if hung:
        return {**row, "status": "timeout"}
    refused = ending if ending in ("SIGKILL", "SIGXCPU", "SIGXFSZ", "SIGSYS") else None
    return {**row, "status": "failed", "message": f"the process ended with {ending}", "refused": refused}


def cpu_limit() -> float:
    import resource  # Windows has none, and never needs a second child

    seconds = resource.getrlimit(resource.RLIMIT_CPU)[0]
    return seconds - TICK if seconds > 0 else float("inf")


def run_all(settings: Row) -> tuple[int, list[Row]]:
    rows: dict[str, Row] = {}
    while True:
        code, noted = in_child(settings, set(rows))
        rows.update({row["test"]: row for row in noted})
        if not noted or settings["alone"] or noted[-1]["status"] not in UNFINISHED:
            return code, list(rows.values())
        rows[noted[-1]["test"]] = unfinished(noted[-1], code)
        if settings["first_failure"]:
            return 0, list(rows.values())
        if sum(os.times()[:4]) >= cpu_limit():  # each new child would get the whole of it again
            os.kill(os.getpid(), signal.SIGXCPU)


def main() -> None:
    with open(os.path.join(SCRATCH, "tests.json"), encoding="utf-8") as file:
        settings = json.load(file)
    if sys.version_info >= (3, 7):
        gc.freeze()  # or the child's collector would go through, and so copy, all of pytest
    code, found = run_all(settings)
    rows = [{**row, "test": stable(row["test"])} for row in found if row["status"] not in UNFINISHED]
    code = 0 if code in (1, 5) else code  # 1 is for failed tests, and 5 for none left
    os.write(1, b"\n" + json.dumps({"code": code, "rows": rows}).encode() + b"\n")


if __name__ == "__main__":
    main()
