"""The rule for a case's page: its text must show the record's prose, changed lines, outcomes and hashes.

Only the text is read, so one rule serves every theme and release. The limits are those of the released default themes,
whose sites must keep passing: never raise them.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import accumulate, chain

from failmap.model.records import Executed, Record, executed, notes
from failmap.model.text import count_of
from failmap.site.theme.text import plain, printable

MAX_DIFF_LINES = 120  # of each version
MAX_LINE_LENGTH = 299
MAX_FAILING_CHECKS = 20
MAX_PASSING_NAMES_LENGTH = 16_000  # of the names together, as HTML

_OUTCOME = re.compile(r"\b(pass|fail)(?:ed)?\b", re.IGNORECASE)
_INVISIBLE = ("script", "style", "template", "title")
_ENTRY_BOUNDARIES = ("tr", "li", "dt", "p", "h1", "h2", "h3", "h4", "h5", "h6", "table", "ul", "ol", "dl", "section")


def page_faults(record: Record, content: bytes) -> Iterator[str]:
    """Say what the record has and the page does not show."""
    page = _PageText(content.decode(errors="replace"))
    for what, text in chain(_prose(record), _changed_lines(record), _hashes(record)):
        if _without_spacing(printable(text)) not in page.text:
            yield f"the page does not show {what}"
    unmarked = page.text.replace("`", "")  # a theme may show a code span as code, without its backticks
    for what, text in _plain_texts(record):
        if _without_spacing(printable(text)).replace("`", "") not in unmarked:
            yield f"the page does not show {what}"
    yield from _outcome_faults(record, page)


def _plain_texts(record: Record) -> Iterator[tuple[str, str]]:
    yield "the title", record["title"]
    if history := record.get("history"):
        yield "the commit's message", history["message"] or ""
        yield "the changelog's entry", history["changelog"] or ""
        yield "the date of the fix", history["fixed"]
        yield "since when the bug was there", history["present_since"]["date"]
        yield "the commit that it was traced to", history["present_since"]["commit"][:7]


def _prose(record: Record) -> Iterator[tuple[str, str]]:
    fields = {
        "the symptom": record["symptom"],
        "the contract": record["contract"],
        "why it matters": record["why"],
        "the scope": record["scope"],
        "the credit": record["credit"],
    }
    for name in executed(record):
        fields["the root cause" if name == "failure" else f"the note on the {name}"] = notes(record)[name]
    for what, markdown in fields.items():
        yield what, plain(markdown)


def _changed_lines(record: Record) -> Iterator[tuple[str, str]]:
    versions = executed(record)
    for name, version in versions.items():
        for line in _diff_lines(versions["failure"], version)[:MAX_DIFF_LINES]:
            if line.startswith(("+", "-")) and not line.startswith(("+++ ", "--- ")):
                text = line[1:][:MAX_LINE_LENGTH]
                verb = "adds" if line.startswith("+") else "removes"
                yield f"a line that the {name} {verb}: {text.strip()!r}", text


def _diff_lines(failure: Executed, version: Executed) -> list[str]:
    """Return the lines of the recorded diff, or else those that only one of the two programs has."""
    if diff := version.get("diff"):
        return diff.split("\n")
    old, new = (dict.fromkeys((code["source"] or "").split("\n")) for code in (failure, version))
    return [f"-{line}" for line in old if line not in new] + [f"+{line}" for line in new if line not in old]


def _hashes(record: Record) -> Iterator[tuple[str, str]]:
    yield "the digest", record["digest"]
    for name, version in executed(record).items():
        yield f"the {name}'s SHA-256", version["sha256"]


def _outcome_faults(record: Record, page: "_PageText") -> Iterator[str]:
    by_check = zip(*(version["observations"] for version in executed(record).values()), strict=True)
    checks = [(rows[0]["check"], [row["passed"] for row in rows]) for rows in by_check]
    failing = [name for name, outcomes in checks if not all(outcomes)]
    passing = [name for name, outcomes in checks if all(outcomes)]
    missing = []
    for name, outcomes in checks:
        shown = page.outcomes_of(name)
        if complete := [entry for entry in shown if len(entry) == len(outcomes)]:
            if outcomes not in complete:
                yield f'the page shows other outcomes of "{name}" than the record has'
        elif not all(outcomes):
            one_by_one = chain.from_iterable(shown)  # as in a theme that has a table for each version
            if not all(outcome in one_by_one for outcome in outcomes):
                missing.append(name)
    if missing and len(failing) - len(missing) < MAX_FAILING_CHECKS:
        yield f'the page does not show the outcomes of {count_of(len(missing), "check")}, such as "{missing[0]}"'
    lengths = accumulate(len(html.escape(name, quote=False)) for name in passing)
    for name, length in zip(passing, lengths, strict=True):
        if length <= MAX_PASSING_NAMES_LENGTH and not page.outcomes_of(name):
            yield f'the page does not name "{name}", which passes in every version'


def _without_spacing(text: str) -> str:
    return re.sub(r"[\s\ufeff\N{SYMBOL FOR CARRIAGE RETURN}]+", "", text)


def _words(text: str) -> str:
    """Put a space before each word and sign, so that a search finds only whole words."""
    return "".join(f" {word}" for word in re.findall(r"\w+|\S", text))


@dataclass
class _PageEntry:
    """A table row, a list item or a paragraph, without its blocks of code."""

    words: str = ""
    words_outside_code: str = ""  # a value or a message may itself say "failed"


class _PageText(HTMLParser):
    """The text of a page, whole and by entry."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._entries = [_PageEntry()]
        self._depth = dict.fromkeys((*_INVISIBLE, "pre", "code"), 0)
        # Some versions of Python raise on a malformed `<![`, which a browser takes for a comment.
        self.feed(markup.replace("<![", "<!").replace("<wbr>", ""))
        self.close()
        self.text = _without_spacing("".join(self._pieces))

    def outcomes_of(self, check: str) -> list[list[bool]]:
        """Return the outcomes in each entry that names the check."""
        name = _words(printable(check))
        naming = (entry for entry in self._entries if f"{name} " in f"{entry.words} ")
        texts = (f"{entry.words_outside_code} ".replace(f"{name} ", " ", 1) for entry in naming)
        return [[word.lower() == "pass" for word in _OUTCOME.findall(text)] for text in texts]

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._step(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._step(tag, -1)

    def handle_data(self, data: str) -> None:
        if any(map(self._depth.get, _INVISIBLE)):
            return
        self._pieces.append(data)
        if not self._depth["pre"]:
            entry, words = self._entries[-1], _words(data)
            entry.words += words
            if not self._depth["code"]:
                entry.words_outside_code += words

    def _step(self, tag: str, step: int) -> None:
        if tag in self._depth:
            self._depth[tag] = max(self._depth[tag] + step, 0)
        elif tag in _ENTRY_BOUNDARIES and self._entries[-1].words:
            self._entries.append(_PageEntry())
