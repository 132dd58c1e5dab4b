"""Each text is laid out as Mocha 11, Vitest 3 or Node 20 reports it."""

import pytest

from failmap.ecosystems.assertions import sides_in

NODE = "Expected values to be strictly deep-equal:\n+ actual - expected\n\n  [\n+   10\n-   9\n  ]"
ABBREVIATED = "expected { a: 1, …(1) } to deeply equal { a: 1, …(1) }"
MOCHA = '\n\n      + expected - actual\n\n       {\n      -  "b": 2\n      +  "b": 3\n       }\n      \nError: no'
VITEST = '\n\n- Expected\n+ Received\n\n  {\n-   "b": 3\n+   "b": 2\n  }\n\n ❯ a.test.mjs:9:1'  # noqa: RUF001
OBJECTS = '{\n  "b": 2\n}', '{\n  "b": 3\n}'


@pytest.mark.parametrize(
    ("message", "rest", "sides"),
    [
        (NODE, "\n    at test (a.mjs:4:32)", ("[\n  10\n]", "[\n  9\n]")),
        ("Expected values to be strictly equal:\n+ actual - expected\n\n+ 'ab'\n- 'ac'\n    ^", "", ("'ab'", "'ac'")),
        ("Expected values to be strictly equal:\n\n-1 !== 2\n", "", ("-1", "2")),
        ("Expected values to be loosely deep-equal:\n\n[]\n\nshould loosely deep-equal\n\n[ 1 ]", "", ("[]", "[ 1 ]")),
        (ABBREVIATED, MOCHA, OBJECTS),
        (ABBREVIATED, VITEST, OBJECTS),
        ("expected 'a…' to be 'b…' // Object.is equality", '\n\nExpected: "bc"\nReceived: "ac"', ('"ac"', '"bc"')),
        ("expected 'a' to equal 'b'", MOCHA, ("'a'", "'b'")),
        ("expected false to be true", "", ("false", "true")),
        ("expected 1 to be above 3", VITEST, None),
        ("The expression evaluated to a falsy value:\n\n  assert(a !== b)\n", "", None),
        ("Cannot read properties of null", "", None),
    ],
)
def test_sides_are_whole_and_the_right_way_round(message, rest, sides):
    assert sides_in(message, message + rest) == sides
