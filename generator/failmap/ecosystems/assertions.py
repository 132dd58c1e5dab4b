"""The two sides of a failed assertion, from the words in which a test runner reports it."""

import re
import textwrap

Sides = tuple[str, str]
"""What the code gave, and what the test expected."""

_SENTENCES = (
    re.compile(r"expected: ?<(?P<right>.*)> but was: ?<(?P<left>.*)>", re.DOTALL),  # JUnit
    re.compile(r"expected (?P<left>.*?) to (?:deeply |strictly )?equal (?P<right>.*)"),  # Chai, Vitest
    re.compile(r"expected (?P<left>.*?) to be (?P<right>.*(?= // Object\.is)|(?:true|false|null|undefined)\b)"),
    re.compile(r"^(?P<left>[^\s+-].*|-\d.*) !==? (?P<right>.*)$", re.MULTILINE),  # Node's assert
    re.compile(r"deep-equal:\n\n(?P<left>.*?)\n\nshould loosely deep-equal\n\n(?P<right>.*?)(?:\n\n|\Z)", re.DOTALL),
    re.compile(
        r"^Expected value to (?:be|equal).*:\n  (?P<right>.*)\nReceived:\n  (?P<left>.*)$", re.MULTILINE
    ),  # Jest 23
)
_ABBREVIATED = re.compile(r"…|\b(?:Object |Array)\(")

# Each diff, with the sign of the lines that only the actual value has.
_DIFFS = (
    (re.compile(r"^\+ actual - expected.*\n\n((?:(?! +at )[-+ .].*\n)+)", re.MULTILINE), "+"),  # Node's assert
    (re.compile(r"^- Expected.*\n\+ Received.*\n\n((?:(?! +at )[-+ @].*\n)+)", re.MULTILINE), "+"),  # Jest, Vitest
    (re.compile(r"^ {6}\+ expected - actual\n\n((?: {6}.+\n)+)", re.MULTILINE), "-"),  # Mocha
)
_JEST_TEXTS = re.compile(r"^Expected: (?P<right>.*)\nReceived: (?P<left>.*)$", re.MULTILINE)


def sides_in(message: str, details: str) -> Sides | None:
    """Read them from the message if it has them whole, and otherwise from the runner's diff.

    Args:
        message: What the assertion said.
        details: The rest of the report on that test.

    Returns:
        None unless the assertion compared two values for equality. Runners print a diff for "above 3" too.
    """
    sentence = next(filter(None, (pattern.search(message) for pattern in _SENTENCES)), None)
    said = (sentence["left"], sentence["right"]) if sentence else None
    if said and not _ABBREVIATED.search("".join(said)):
        return said
    if not said and not re.search(
        r"equal\b| == |\)\.to(Be|Equal|StrictEqual)\(|^\+ actual - expected", message, re.MULTILINE
    ):
        return None
    for pattern, actual_sign in _DIFFS:
        if diff := pattern.search(f"{details}\n"):
            expected_sign = "-" if actual_sign == "+" else "+"
            return side_of(diff[1], without=expected_sign), side_of(diff[1], without=actual_sign)
    texts = _JEST_TEXTS.search(details)
    return (texts["left"], texts["right"]) if texts else said


def side_of(diff: str, without: str) -> str:
    """One side of a diff. Node points at the first difference with a line that holds only `^`."""
    lines = (line for line in textwrap.dedent(diff).splitlines() if line[:1] != without and line.strip() != "^")
    return textwrap.dedent("\n".join(re.sub(r"^[-+]", " ", line) for line in lines))
