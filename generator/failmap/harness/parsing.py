"""`ast.parse`, for any thread, and without warnings about other people's code."""

import ast
import threading
import warnings

# Before Python 3.11.8 and 3.12.2, two threads that parse at once can raise SystemError.
_ONE_AT_A_TIME = threading.RLock()


def parse(source: str, filename: str = "<unknown>") -> ast.Module:
    with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):
        return ast.parse(source, filename)


def parse_expression(source: str) -> ast.expr:
    with _ONE_AT_A_TIME:
        return ast.parse(source, mode="eval").body
