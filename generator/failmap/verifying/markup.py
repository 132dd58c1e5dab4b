"""Comparing two pages by what a reader is shown: their elements, attributes and text, but not the colours of code."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from failmap.site.case.highlight import TAGS

MARK = "data-unverified"
"""On an element of our own rendering, it says that no record decides what the element holds."""

_VOID = frozenset(("area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track"))
# What may stand in a marked element. None of it can run code, or hide or restyle anything outside itself.
_HARMLESS = {
    *("a", "abbr", "b", "blockquote", "br", "button", "code", "dd", "details", "div", "dl", "dt", "em", "footer"),
    *("form", "h2", "h3", "header", "hr", "i", "img", "input", "kbd", "label", "li", "nav", "ol", "p", "pre"),
    *("section", "small", "span", "strong", "summary", "time", "ul"),
}
_HARMFUL_ATTRIBUTES = ("style", "on", "popover", "formaction")  # as prefixes
_SITE_ATTRIBUTES = ("data-runtime", "data-seconds")  # which the site decides, and a reader is not shown


@dataclass(frozen=True)
class Start:
    tag: str
    attributes: dict[str, str | None] = field(default_factory=dict)

    def __str__(self) -> str:
        pairs = (f" {name}" if value is None else f' {name}="{value}"' for name, value in self.attributes.items())
        return f"<{self.tag}{''.join(pairs)}>"


@dataclass(frozen=True)
class End:
    tag: str

    def __str__(self) -> str:
        return f"</{self.tag}>"


@dataclass(frozen=True)
class Other:
    """A comment or a declaration. Parsers disagree on where these end, so they are compared too."""

    text: str

    def __str__(self) -> str:
        return f"<!{self.text}>"


Token = Start | End | Other | str

# Where the highlighter puts its elements depends on the version of Pygments.
_COLOURS = frozenset(opening for opening, _ in TAGS.values())


def tokens_of(html: str) -> list[Token]:
    parser = _Tokenizer()
    try:
        parser.feed(html.replace("\r\n", "\n"))
        parser.close()
    except AssertionError as error:  # which some versions of Python raise on a malformed declaration
        parser.tokens.append(Other(str(error)))
    return parser.tokens


def element_at(tokens: list[Token], index: int) -> list[Token]:
    """The element that starts there, with its end tag. If it has none, all that follows."""
    start, depth = tokens[index], 0
    if not isinstance(start, Start) or start.tag in _VOID:
        return [start]
    for position in range(index, len(tokens)):
        if isinstance(token := tokens[position], Start | End) and token.tag == start.tag:
            depth += 1 if isinstance(token, Start) else -1
            if not depth:
                return tokens[index : position + 1]
    return tokens[index:]


def starts(tokens: list[Token], tag: str) -> Iterator[tuple[int, dict[str, str | None]]]:
    """The index and the attributes of each element of that name."""
    for index, token in enumerate(tokens):
        if isinstance(token, Start) and token.tag == tag:
            yield index, token.attributes


def text_in(tokens: list[Token]) -> str:
    return "".join(token for token in tokens if isinstance(token, str))


def first_difference(published: list[Token], ours: list[Token]) -> str | None:
    """Where a page first departs from our rendering of it, as the rest of a sentence about the page."""
    theirs_at = ours_at = 0
    while theirs_at < len(published) and ours_at < len(ours):
        found, due = published[theirs_at], ours[ours_at]
        if isinstance(due, Start) and MARK in due.attributes and isinstance(found, Start) and found.tag == due.tag:
            region = element_at(published, theirs_at)
            if (harmful := _harmful(region)) is not None:
                return f"has {_brief(harmful)}, which our theme does not put there"
            theirs_at, ours_at = theirs_at + len(region), ours_at + len(element_at(ours, ours_at))
        elif found == due:
            theirs_at, ours_at = theirs_at + 1, ours_at + 1
        else:
            common = len(os.path.commonprefix([str(found), str(due)]))
            return f"has {_brief(found, common)} where the record gives {_brief(due, common)}"
    if theirs_at < len(published):
        return f"has {_brief(published[theirs_at])} after its end"
    return f"ends before {_brief(ours[ours_at])}" if ours_at < len(ours) else None


def _harmful(region: list[Token]) -> Token | None:
    """The first thing in a marked element that could reach outside it, such as a script or a tag that is left open."""
    unclosed: list[Start] = []
    for token in region:
        if isinstance(token, Start):
            if token.tag not in _HARMLESS or any(name.startswith(_HARMFUL_ATTRIBUTES) for name in token.attributes):
                return token
            if token.tag not in _VOID:
                unclosed.append(token)
        elif isinstance(token, Other) or (isinstance(token, End) and not unclosed):
            return token
        elif isinstance(token, End) and (opened := unclosed.pop()).tag != token.tag:
            return opened
    return unclosed[0] if unclosed else None


def _brief(token: Token, around: int = 0) -> str:
    text, start = str(token), max(0, around - 30)
    return repr("…" * bool(start) + text[start : start + 100] + "…" * (len(text) > start + 100))


class _Tokenizer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tokens: list[Token] = []
        self._code_depth = 0
        self._colours: list[str] = []  # the open elements that only colour code

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # Of a repeated attribute, a browser takes the first.
        attributes = {name: value for name, value in reversed(attrs) if name not in _SITE_ATTRIBUTES}
        self._code_depth += tag in ("pre", "code")
        if self._code_depth and self.get_starttag_text() in _COLOURS:
            self._colours.append(tag)
        else:
            self.tokens.append(Start(tag, dict(reversed(attributes.items()))))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """To a browser, `<div/>` only opens an element."""
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._code_depth -= tag in ("pre", "code")
        if self._colours[-1:] == [tag]:
            self._colours.pop()
        else:
            self.tokens.append(End(tag))

    def handle_data(self, data: str) -> None:
        if self.tokens and isinstance(self.tokens[-1], str):
            self.tokens[-1] += data
        elif self._code_depth or data.strip("\n"):
            self.tokens.append(data)

    def handle_comment(self, data: str) -> None:
        self.tokens.append(Other(data))

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]
