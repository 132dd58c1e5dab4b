"""Source code as compact HTML, coloured by Pygments."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from failmap.site.theme.text import escape

if TYPE_CHECKING:
    from pygments.lexer import Lexer

Span = tuple[str, str]
"""A kind of token ("" for no colour) and its text."""

# Pygments' token types, reduced to the theme's few colours. The first that matches decides.
_KINDS = {
    "Comment.Preproc": "keyword",
    "Comment.PreprocFile": "string",
    "Comment": "comment",
    "Literal.String.Doc": "comment",
    "Literal.String": "string",
    "Literal.Number": "number",
    "Keyword.Constant": "number",
    "Keyword": "keyword",
    "Operator.Word": "keyword",
    "Name.Function": "definition",
    "Name.Class": "definition",
    "Name.Decorator": "definition",
    "Name.Builtin": "builtin",
    "Name.Exception": "builtin",
}
TAGS = {
    "": ("", ""),
    "keyword": ("<b>", "</b>"),
    "number": ("<i>", "</i>"),
    "string": ("<u>", "</u>"),
    "comment": ("<i class=c>", "</i>"),
    "definition": ("<b class=d>", "</b>"),
    "builtin": ("<b class=n>", "</b>"),
}


@lru_cache(maxsize=32)  # each fix of a project shows the failure's lines again
def spans_by_line(source: str, language: str) -> list[list[Span]]:
    """The spans of each line, which must not be changed. A language that Pygments does not know gets no colours."""
    text = source.removesuffix("\n") + "\n"
    tokens = [(_kind_of(token), part) for _, token, part in _lexer(language).get_tokens_unprocessed(text)]
    if "".join([part for _, part in tokens]) != text:  # the lexers for terminal sessions drop text
        tokens = [("", text)]
    lines: list[list[Span]] = [[]]
    for kind, part in tokens:
        for position, piece in enumerate(part.split("\n")):
            if position:
                lines.append([])
            line = lines[-1]
            if line and line[-1][0] == kind:
                line[-1] = (kind, line[-1][1] + piece)
            elif piece:
                line.append((kind, piece))
    return lines[:-1]


def to_html(spans: Iterable[Span]) -> str:
    """Each span in the element that the theme gives its colour."""
    return "".join([TAGS[kind][0] + escape(text) + TAGS[kind][1] for kind, text in spans])


@cache
def _lexer(language: str) -> "Lexer":
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(language)
    except ClassNotFound:
        return get_lexer_by_name("text")


@cache
def _kind_of(token: Any) -> str:
    return next((kind for name, kind in _KINDS.items() if f"{token}.".startswith(f"Token.{name}.")), "")
