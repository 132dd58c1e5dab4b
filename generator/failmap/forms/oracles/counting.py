"""Calling a family's code with a limit on its work, and noting which way it went. This runs inside a job.

Work is counted in the source, as turns of loops and calls of functions, so that an input is too slow on every machine
or on none. The clock is only a backstop, for work that happens inside a library.
"""

import ast
import marshal
import signal
import sys
from collections.abc import Callable
from typing import Any

from failmap.harness.v1 import plain, revive

TICK_SECONDS = 0.25  # of CPU time; a call that is still running after a whole tick is ended
KILL_SECONDS = 2
UNLIMITED = float("inf")
GAVE_UP = {"$timeout": True}


class TooMuchWork(BaseException):
    """It is no `Exception`, so that the code under test does not catch it."""


class Meter:
    """Loads code with counters written into it, and calls it. The clock runs within a `with` block."""

    def __init__(self) -> None:
        self.work, self.limit = 0, UNLIMITED
        self.notes: dict[tuple[int, Any], None] = {}  # of the last call: places in the code, and what happened there
        self.out_of_time = False  # the clock ended the last call
        self._ticks: int | None = None  # since the start of the call that is running
        self._compared: Any = None

    def __enter__(self) -> "Meter":
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGPROF, self._tick)
            signal.setitimer(signal.ITIMER_PROF, TICK_SECONDS, TICK_SECONDS)
            self._tick()
        return self

    def __exit__(self, *_: object) -> None:
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def load(self, source: str, filename: str, take_notes: bool = False) -> dict[str, Any]:
        """The names that the source defines."""
        tree = AddCounters(take_notes).visit(ast.parse(source, filename))
        module = type(sys)(filename.removesuffix(".py"))
        sys.modules[f"_{module.__name__}"] = module  # dataclasses look their module up
        vars(module).update(__name__=f"_{module.__name__}", __file__=filename, _meter=self)
        self.limit = UNLIMITED
        exec(compile(ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True), vars(module))
        return vars(module)

    def call(self, function: Callable[..., Any], args: list[Any], limit: float) -> Any:
        """The result as plain data, or `GAVE_UP` if it takes too much work, time or memory."""
        fresh = revive(args) if "'$" in repr(args) else marshal.loads(marshal.dumps(args, 2))  # 2 shares no parts
        self.work, self.limit, self.notes, self.out_of_time = 0, limit, {}, False
        try:
            try:
                self._ticks = 0
                result = plain(function(*fresh))
            finally:
                self._ticks = None
        except (TooMuchWork, MemoryError):
            result = GAVE_UP
        except ImportError:
            raise
        except BaseException as error:
            result = {"$raised": type(error).__name__}
        self.limit = UNLIMITED
        return result if self.work <= limit and not self.out_of_time else GAVE_UP

    def _tick(self, *_: Any) -> None:
        # A loop in C lets no tick through. Then this other timer runs out, and its signal kills the process.
        signal.setitimer(signal.ITIMER_VIRTUAL, KILL_SECONDS)
        if self._ticks is not None:
            self._ticks += 1
            if self._ticks > 1:
                self.out_of_time = True
                raise TooMuchWork

    # The code under test calls the rest.

    def step(self, work: int = 1) -> bool:
        self.work += work
        if self.work > self.limit:
            raise TooMuchWork
        return True

    def span(self, numbers: Any) -> Any:
        """A range may be used up inside C, so it is paid for at once."""
        if type(numbers) is range:
            self.step(max(0, (numbers.stop - numbers.start) // numbers.step) // 4)
        return numbers

    def Mult(self, a: Any, b: Any) -> Any:
        for items, times in ((a, b), (b, a)):
            if type(times) is int and isinstance(items, (str, bytes, list, tuple)):
                self.step(max(0, times) // 16)
        return a * b

    def Pow(self, a: Any, b: Any) -> Any:
        if type(b) is int and type(a) is not float and not (type(a) is int and abs(a) < 2):
            self.step(abs(b) // 16)
        return a**b

    def LShift(self, a: Any, b: Any) -> Any:
        if type(b) is int:
            self.step(max(0, b) // 16)
        return a << b

    def note(self, place: int, value: Any) -> Any:
        kind = type(value)
        if kind is int or kind is float:
            self.notes[place, (value > 0) - (value < 0)] = None
        elif kind is bool or value is None:
            self.notes[place, value] = None
        elif kind is str or kind is list:
            self.notes[place, len(value) if len(value) < 2 else 2] = None
        return value

    def operand(self, place: int, value: Any) -> Any:
        """Note whether the two sides of a comparison are equal, next to each other or apart. The first has place 0."""
        before, self._compared = self._compared, value
        if place and type(value) is int and type(before) is int:
            gap = value - before
            self.notes[place, -2 if gap < -1 else 2 if gap > 1 else gap] = None
        return value


class AddCounters(ast.NodeTransformer):
    """Writes calls of a `Meter`, named `_meter`, into a syntax tree."""

    def __init__(self, take_notes: bool) -> None:
        self._take_notes, self._places = take_notes, 0

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (ast.Name, ast.Constant, ast.pattern)):
            return node
        if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1].searched = True  # type: ignore[attr-defined]  # `x in range(...)` takes no time
        self.generic_visit(node)
        match node:
            case ast.For() | ast.While() | ast.FunctionDef():
                node.body.insert(0, ast.Expr(self._call("step")))
            case ast.comprehension():
                node.ifs.insert(0, self._call("step"))
            case ast.Call(func=ast.Name(id="range")) if not hasattr(node, "searched"):
                return self._call("span", node)
            case ast.BinOp(op=ast.Mult() | ast.Pow() | ast.LShift()):
                return self._call(type(node.op).__name__, node.left, node.right)
        return self._with_notes(node) if self._take_notes else node

    def _with_notes(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.If, ast.IfExp, ast.While)) and isinstance(node.test, ast.Name):
            node.test = self._call("note", self._place(), node.test)
        if isinstance(node, ast.Compare):
            node.left = self._call("operand", ast.Constant(0), node.left)
            node.comparators = [self._call("operand", self._place(), side) for side in node.comparators]
        if isinstance(node, (ast.Compare, ast.BinOp, ast.Call, ast.UnaryOp)):
            return self._call("note", self._place(), node)
        return node

    def _place(self) -> ast.Constant:
        self._places += 1
        return ast.Constant(self._places)

    def _call(self, method: str, *args: ast.expr) -> ast.Call:
        return ast.Call(ast.Attribute(ast.Name("_meter", ast.Load()), method, ast.Load()), list(args), [])
