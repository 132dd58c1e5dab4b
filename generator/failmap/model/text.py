"""Small functions on text that the pages, the grader's report and the command line share."""

import base64
import hashlib
from collections.abc import Iterable, Sequence


def count_of(number: int, one: str, many: str = "") -> str:
    """Such as "1 check" or "2,000 checks". `many` is for a plural that does not just add an s."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def name_some(names: Sequence[str], most: int = 10) -> str:
    """Such as "FA-1, FA-2 and 3 more"."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def csp_hash(content: str) -> str:
    """The source expression that allows one inline style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"


def shared_ends(*copies: Sequence[str]) -> tuple[int, int]:
    """How many lines or words all the copies start with, and how many more they all end with."""
    shortest = min(map(len, copies))
    head = _first_difference(copies, shortest)
    return head, min(_first_difference(map(reversed, copies), shortest), shortest - head)


def _first_difference(copies: Iterable[Iterable[str]], otherwise: int) -> int:
    return next((at for at, items in enumerate(zip(*copies, strict=False)) if len(set(items)) > 1), otherwise)
