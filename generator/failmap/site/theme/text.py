"""Authors' text, made safe for a page."""

import html
import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_TAG = re.compile("<[^>]*>")
_WRAPPED = re.compile(r"(?<=[^\n]{50})\n {0,4}(?=[^\s*>+-])")  # a line end that only keeps a line short
_CODE_SPAN, _CODE = re.compile(r"(`+)([^`]+)\1"), r"<code>\2</code>"
_LANGUAGE_NAMES = {"javascript": "JavaScript", "typescript": "TypeScript", "cpp": "C++", "csharp": "C#", "php": "PHP"}


def escape(text: str) -> str:
    """Text as the content of an element. Quotes stay as they are, so it is not for attributes."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def printable(text: str) -> str:
    """Swap what HTML, XML or UTF-8 cannot hold for a visible stand-in."""
    return _UNPRINTABLE.sub(lambda found: chr(0x2400 + ord(found[0])) if found[0] < " " else "\ufffd", text)


@cache
def _parser(headings: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # The content security policy forbids images from elsewhere. In prose, headings would break the page's outline.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return parser if headings else parser.disable(["heading", "lheading"])


def _render(text: str, headings: bool) -> Markup:
    parser = _parser(headings)
    tokens = parser.parse(text)
    for token in tokens:
        token.tag = "h2" if token.tag == "h1" else token.tag
        if alignment := token.attrs.pop("style", None):  # the content security policy forbids inline styles
            token.attrs["class"] = str(alignment).replace("text-align:", "align-")
    return Markup(parser.renderer.render(tokens, parser.options, {}).rstrip())


@lru_cache(maxsize=1024)
def markdown(prose: str | None) -> Markup:
    """Prose as HTML blocks. Raw HTML in it stays text."""
    return _render(prose or "", headings=False)


def markdown_page(text: str) -> Markup:
    """A whole page's Markdown as HTML, with headings. Its title is its only h1, so `#` gives an h2."""
    return _render(text, headings=True)


def plain(prose: str | None, limit: int | None = None) -> str:
    """Prose as one line of text without its markup."""
    line = " ".join(html.unescape(_TAG.sub("", str(markdown(prose)))).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1].rstrip() + "…"


def code_spans(line: str) -> Markup:
    """A title or a subject as HTML. It is plain text, but for what stands between backticks."""
    return Markup(_CODE_SPAN.sub(_CODE, escape(line)))


def quotation(words: str) -> Markup:
    """A commit's message or a changelog's entry as HTML. It is not Markdown, so only its code spans are marked up."""
    unwrapped = (_WRAPPED.sub(" ", paragraph) for paragraph in re.split(r"\n\s*\n", words.strip("\n")))
    return Markup("".join(f"<p>{code_spans(paragraph)}</p>" for paragraph in unwrapped))


def language_name(language: str) -> str:
    """A record's `language` as people write it."""
    return _LANGUAGE_NAMES.get(language) or language[:1].upper() + language[1:]


def contact_link(contact: str) -> Markup:
    """A link if `contact` is a web address or an e-mail address, and otherwise its text."""
    if re.fullmatch(r"(https?://|mailto:)\S+", contact):
        return Markup('<a href="{}">{}</a>').format(contact, contact.removeprefix("mailto:"))
    if re.fullmatch(r"[^\s@:]+@[^\s@]+", contact):
        return Markup('<a href="mailto:{0}">{0}</a>').format(contact)
    return Markup.escape(contact)
