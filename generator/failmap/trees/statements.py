"""The lines of a piece of code, spelt so that comments and layout make no difference."""

import re
from collections.abc import Iterator

_STRING = r'"""[\s\S]*?"""|' r"'''[\s\S]*?'''|" r'"(?:\\.|[^"\\\n])*"|' r"'(?:\\.|[^'\\\n])*'"
_WITH_HASH_COMMENTS = re.compile(rf"(?P<comment>#.*|\\\n)|{_STRING}|[\s\S]")
_WITH_SLASH_COMMENTS = re.compile(rf"(?P<comment>//.*|/\*[\s\S]*?\*/)|{_STRING}|[\s\S]")
_HASH_ENDINGS = (".py", ".pyi", ".pyx", ".sh", ".rb", ".pl", ".toml", ".yaml", ".yml", ".cfg")
_TRAILING_COMMA = re.compile(r",(?=[)\]}])|[,;]$")
_WRAPPED = re.compile(r"(return|if|while|assert|[^(]*[^(=!<>]=)\((.*)\)(:?)")


def code_lines(path: str, text: str, *, joined: bool = True) -> Iterator[tuple[int, str]]:
    """Each line that has code, by its number from 0, without comments, spaces or a choice of quotes.

    Args:
        path: The file's, which says how comments are written.
        text: The code, which may be a fragment.
        joined: Treat a statement that goes on over several lines, inside brackets, as one line.
    """
    indented = path.endswith(_HASH_ENDINGS)  # in the other languages, a brace opens a block of statements
    brackets: list[str] = []
    line, first, number = "", 0, 0
    for token in (_WITH_HASH_COMMENTS if indented else _WITH_SLASH_COMMENTS).finditer(f"{text}\n"):
        word = token[0]
        if word in ("(", "[", "{"):
            brackets.append(word)
        elif word in (")", "]", "}") and brackets:
            brackets.pop()
        goes_on = joined and brackets and (indented or brackets[-1] != "{")
        if word == "\n" and not goes_on:
            yield from [(first, _plain(line))] if re.search(r"\w", line) else []
            line = ""
        elif not token["comment"] and not word.isspace():
            first = first if line else number
            line += "".join(word.split()).replace("'", '"')
        number += word.count("\n")


def _plain(line: str) -> str:
    """Without the commas and the outer brackets that a formatter adds when it wraps a line."""
    line = _TRAILING_COMMA.sub("", line)
    wrapped = _WRAPPED.fullmatch(line)
    if wrapped and ")" not in _without_pairs(wrapped[2]):
        return "".join(wrapped.groups())
    return line


def _without_pairs(text: str) -> str:
    while (shorter := re.sub(r"\([^()]*\)", "", text)) != text:
        text = shorter
    return text
