"""Running a file in this process as `python FILE` would."""

import atexit
import builtins
import os
import site
import sys
import types


class Launcher:
    """Does once, before any fork, what every program would otherwise do for itself."""

    def __init__(self) -> None:
        site.setquit()
        site.setcopyright()
        site.sethelper()
        self._folder = os.getcwd()
        self._depth = 0
        self._drivers: list[tuple[bytes, bytes, types.CodeType]] = []
        self._new_main()

    def learn(self, driver: str) -> None:
        """Compile a function that many programs hold. Drivers are numbered in the order of learning."""
        code = next(part for part in compile(driver, "<harness>", "exec").co_consts if isinstance(part, types.CodeType))
        stub = driver.partition("\n")[0] + " pass" + "\n" * driver.count("\n")
        self._drivers.append((b"\n" + driver.encode(), b"\n" + stub.encode(), code))

    def warm_up(self, source: str) -> None:
        """Run the source for the modules that it loads. That only saves time, so it may fail."""
        path, environment = sys.path[:], dict(os.environ)
        try:  # noqa: SIM105
            exec(source, self._globals)
        except BaseException:
            pass
        _flush_streams()
        os.chdir(self._folder)
        os.environ.clear()
        os.environ.update(environment)
        sys.path[:] = path
        for folder in [folder for folder in sys.path_importer_cache if folder.startswith(self._folder)]:
            del sys.path_importer_cache[folder]
        self._new_main()

    def run(self, arguments: list[str], has_siblings: bool, driver: int | None) -> int:
        """Run the file that is the first argument, and give its exit status."""
        self._globals["__file__"] = path = self._folder + os.sep + arguments[0]
        sys.argv = arguments
        if has_siblings:
            sys.path.insert(0, os.path.dirname(path))
        status = 1
        self._hide_own_frames()
        try:
            types.FunctionType(self._compile(path, driver), self._globals)()
            status = 0
        except SystemExit as end:
            if end.code is None or isinstance(end.code, int):
                status = (end.code or 0) & 0xFF
            else:
                sys.stderr.write(f"{end.code}\n")
        except BaseException as error:
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error, error.__traceback__)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        _flush_streams()
        return status

    def _new_main(self) -> None:
        sys.modules["__main__"] = types.ModuleType("__main__")
        self._globals = sys.modules["__main__"].__dict__
        self._globals.update(__file__="", __builtins__=builtins, __cached__=None, __annotations__={})

    def _compile(self, path: str, driver: int | None) -> types.CodeType:
        """The file's code. Compiling a driver costs more than most programs, so its compiled form is swapped in."""
        with open(path, "rb", buffering=0) as file:
            source = file.readall()
        if driver is not None:
            text, stub, compiled = self._drivers[driver]
            before, found, after = source.rpartition(text)
            if found and after.startswith(b"\n\n") and after[2:3].strip() not in b"#\\":
                code = compile(before + stub + after, path, "exec", dont_inherit=True)
                mark = (compiled.co_name, before.count(b"\n") + 2)
                constants = list(code.co_consts)
                for index, constant in enumerate(constants):
                    if type(constant) is types.CodeType and (constant.co_name, constant.co_firstlineno) == mark:
                        constants[index] = compiled
                        return code.replace(co_consts=tuple(constants))
        return compile(source, path, "exec", dont_inherit=True)

    def _hide_own_frames(self) -> None:
        """Let the program recurse exactly as deep as it could on its own."""
        frame = sys._getframe().f_back
        while frame:
            self._depth, frame = self._depth + 1, frame.f_back
        get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

        def getrecursionlimit() -> int:
            return get_limit() - self._depth

        def setrecursionlimit(limit: int, /) -> None:
            set_limit(limit + self._depth if 0 < limit < 2**30 else limit)

        setrecursionlimit(get_limit())
        sys.getrecursionlimit, sys.setrecursionlimit = getrecursionlimit, setrecursionlimit


def _flush_streams() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:  # noqa: SIM105
            stream.flush()  # type: ignore[union-attr]
        except (AttributeError, ValueError, OSError):
            pass
