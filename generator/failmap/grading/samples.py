"""Reading a file of samples, however it was saved."""

import gzip
import io
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import IO, Any

from failmap.harness.v1 import plain
from failmap.model.decoding import document_encoding
from failmap.model.problems import FailmapError, Problem
from failmap.model.values import MAX_NESTING, nesting
from failmap.replies.chat import reply_text

ANSWER_KEYS = ("solution", "completion", "model_patch")

_SHAPE = 'Each line is one JSON object, such as {"task_id": "FA-101", "solution": "def solve(..."}.'
_ARRAY_START = re.compile(r"\[\s*+(?:[{\]]|$)")
_BETWEEN_ITEMS = re.compile(r"[\s,\[\]]*+")
# One object that has SWE-bench's predictions by their IDs, as some agents write them.
_KEYED_START = re.compile(r'\{\s*+"[\w.-]+-\d+"\s*+:\s*+\{')
_BETWEEN_VALUES = re.compile(r'[\s,}]*+(?:\{?\s*+"[\w.-]+-\d+"\s*+:\s*+)?')
_UNDECODED = re.compile("[\udc80-\udcff]")
_DECODER = json.JSONDecoder(parse_float=lambda text: plain(float(text)), parse_constant=lambda text: plain(float(text)))


@dataclass(frozen=True)
class Sample:
    """One line of a file of samples, or one item of an array. It has a reply, or a problem."""

    line: int  # where it starts
    task_id: str | None = None
    reply: str = ""
    extra: dict[str, Any] = field(default_factory=dict)  # its other keys
    problem: Problem | None = None


def read_samples(path: str | os.PathLike[str]) -> Iterator[Sample]:
    """Read a file of samples, once, so that it may be a pipe.

    Args:
        path: JSON Lines or a JSON array, in any of JSON's encodings, and perhaps gzipped.

    Returns:
        A sample for each line that is not blank, or for each item. One that is malformed has a `problem`.

    Raises:
        FailmapError: If the file cannot be opened.
    """
    number, first = 0, True
    put_back: list[str] = []  # a line that was read ahead
    with _open_text(path) as file:
        try:
            for number, line in enumerate(iter(lambda: put_back.pop() if put_back else file.readline(), ""), 1):
                if not (text := line.lstrip("\ufeff").strip()):
                    continue
                ahead = file.readline() if first and text == "{" else ""
                if first and _ARRAY_START.match(text):
                    yield from _array_samples(number, f"{text}\n{file.read()}")
                elif first and _KEYED_START.match(text + ahead):
                    yield from _array_samples(number, f"{text}\n{ahead}{file.read()}", _BETWEEN_VALUES)
                else:
                    put_back.extend(filter(None, [ahead]))
                    yield _line_sample(number, text)
                first = False
        except (EOFError, zlib.error, gzip.BadGzipFile):
            yield Sample(number + 1, problem=Problem("the compressed file is damaged from here on", "Write it again."))


@contextmanager
def _open_text(path: str | os.PathLike[str]) -> Iterator[IO[str]]:
    with ExitStack() as stack:
        try:
            file: Any = stack.enter_context(open(path, "rb"))
            if file.peek(2).startswith(b"\x1f\x8b"):
                file = stack.enter_context(gzip.GzipFile(fileobj=file))
            encoding = document_encoding(file.peek(4)[:4])
        except (OSError, EOFError, zlib.error) as error:
            reason = getattr(error, "strerror", None) or error
            raise FailmapError(Problem(f"cannot read the file: {reason}", "Check the path.", str(path))) from None
        errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
        yield stack.enter_context(io.TextIOWrapper(file, encoding, errors))


def _line_sample(number: int, line: str) -> Sample:
    try:
        return _sample(number, line, _DECODER.decode(line))
    except (ValueError, RecursionError) as error:
        return Sample(number, problem=Problem(f"the line is not JSON: {getattr(error, 'msg', error)}", _SHAPE))


def _array_samples(number: int, text: str, between: re.Pattern[str] = _BETWEEN_ITEMS) -> Iterator[Sample]:
    """Items are decoded one by one, so that each has its line and those before a fault are still graded."""
    start = end = 0
    while (gap := between.match(text, end)) and gap.end() < len(text):
        number, start = number + text.count("\n", start, gap.end()), gap.end()
        try:
            item, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            message = f"the array is not JSON from this item on: {getattr(error, 'msg', error)}"
            yield Sample(number, problem=Problem(message, "Mend the item, or write the file again."))
            return
        yield _sample(number, text[start:end], item)


def _sample(number: int, text: str, row: object) -> Sample:
    if not text.isascii() and _UNDECODED.search(text):
        return Sample(number, problem=Problem("the line is not UTF-8 text", "Save the file as UTF-8."))
    if isinstance(row, dict) and "task_id" not in row and "instance_id" in row:  # a prediction for SWE-bench
        row["task_id"] = row.pop("instance_id")
        if row.get("model_patch", "") is None:
            row["model_patch"] = ""
    if not isinstance(row, dict) or not isinstance(row.get("task_id"), str):
        return Sample(number, problem=Problem('the line has no "task_id" that is text', _SHAPE))
    task_id = row.pop("task_id")
    replies = [reply for key in ANSWER_KEYS if (reply := reply_text(row.pop(key, None))) is not None]
    # Beside an answer, `messages` is usually the prompt, and is then kept like any other key.
    if not replies and (reply := reply_text(row.get("messages"))) is not None:
        replies.append(reply)
        del row["messages"]
    extra = row if nesting(row) <= MAX_NESTING else {}
    if not replies:
        message = 'the line has no "solution" or "completion" that is text, and no message from the assistant'
        return Sample(number, task_id, extra=extra, problem=Problem(message, f'{_SHAPE} For no reply, give "".'))
    return Sample(number, task_id, next(filter(None, replies), ""), extra)
