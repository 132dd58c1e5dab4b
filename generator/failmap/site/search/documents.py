"""What search knows of one family: its terms, each with a weight, and what a result shows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypedDict

import msgspec

from failmap.catalog.views import Catalog, CatalogEntry, FamilyView
from failmap.forms.registry import form_of_record
from failmap.model.records import History, executed
from failmap.site.search.terms import frame_terms, joined_pairs, terms_of
from failmap.site.theme.text import language_name, plain, printable

CODE_TEXT = "search's text from code"  # the cache's name for the result of `code_text`
MOST_IDENTIFIERS, MOST_EXCEPTIONS, MOST_FRAMES, LONGEST_MESSAGE = 200, 5, 60, 200

_ACCESS = {"open": "Open", "held-repair": "Repair held", "members": "Members only"}
_IDENTIFIER = re.compile(r"[^\W\d]\w+")
_ADDRESS_OR_PATH = re.compile(r"0x[0-9a-fA-F]{6,}|(?<!\w)/[\w.-]+/[^\s'\"]*")  # these differ from run to run
_MAY_HAVE_MARKUP = re.compile(r"[`*_\[<>&\\\n]|^(?:[-+~\s]|\d+[.)])")


class Summary(TypedDict):
    """What a result shows. Its excerpt comes from one of the `passages`."""

    id: str
    title: str
    passages: list[str]
    filters: dict[str, dict[str, str]]  # filter -> value in a URL -> label


class Document(TypedDict):
    """A family as it is searched. It is plain JSON, so that it can be sealed for members."""

    ids: list[str]
    summary: Summary
    terms: dict[str, int]  # with their weights


@dataclass(frozen=True)
class CodeText:
    """What search takes from a family's code and runs."""

    identifiers: str  # and the words in the names of checks
    exceptions: list[str]  # that the failure raised, each with its message
    frames: list[str] = field(default_factory=list)  # the `frame_terms` of the changed code and of the failing tests


def code_text(view: FamilyView) -> bytes:
    """A family's `CodeText`, encoded for `Catalog.derive`. It covers the code that the family's page leads with."""
    case = view.cases[0]
    excerpts = [excerpt for pieces in form_of_record(case.record).excerpts(case).values() for excerpt in pieces]
    failure_rows = [row for record in view.records for row in executed(record)["failure"]["observations"]]
    most_telling_first = [
        *case.record.get("focus", ()),
        *(f"{excerpt.name or ''} {excerpt.path or ''}" for excerpt in excerpts),
        *(row["check"] for row in failure_rows if not row["passed"]),
        *(excerpt.text for excerpt in excerpts),
        *(row["check"] for row in failure_rows),
    ]
    identifiers = list(dict.fromkeys(_IDENTIFIER.findall(" ".join(most_telling_first))))
    exceptions = dict.fromkeys(
        printable(f"{error.kind}: {_ADDRESS_OR_PATH.sub('…', error.message)[:LONGEST_MESSAGE]}".removesuffix(": "))
        for error in view.exceptions
    )
    failing_tests = [row["check"].partition("[")[0].split("::") for row in failure_rows if not row["passed"]]
    places = [(excerpt.path, excerpt.name) for excerpt in excerpts if excerpt.path]
    places += [(parts[0], parts[-1]) for parts in failing_tests if len(parts) > 1]
    frames = list(dict.fromkeys(printable(term) for path, name in places for term in frame_terms(path, name)))
    text = CodeText(" ".join(identifiers[:MOST_IDENTIFIERS]), list(exceptions)[:MOST_EXCEPTIONS], frames[:MOST_FRAMES])
    return msgspec.json.encode(text)


def search_document(catalog: Catalog, family: CatalogEntry) -> Document:
    """The search document of one family.

    Args:
        catalog: The catalog that lists the family. The document has nothing that this catalog does not show.
        family: One of `catalog.families`.

    Returns:
        The document, which is as secret as the family is.
    """
    return document_of(family, catalog.topics[family.topic].title, catalog.derive(CODE_TEXT, family.name, code_text))


def document_of(family: CatalogEntry, topic_title: str, encoded_code_text: bytes) -> Document:
    """As `search_document`, for a caller that has the result of `code_text` already."""
    code = msgspec.json.decode(encoded_code_text, type=CodeText)
    story = _plain([family.symptom, family.root_cause])
    notes = _plain([family.attempt_note, *family.further_notes, family.repair_note])
    contract = _plain([family.contract])
    if history := family.history:
        notes += [" ".join(words.split()) for words in (history["changelog"], history["message"]) if words]
    topic_name, _, own_name = family.name.partition("/")
    names, topic = [own_name, *family.keywords], [topic_name, topic_title]
    language = language_name(family.language)

    # A term's weight is the sum over the places that have it.
    places = [
        (8, _terms_and_pairs(names)),
        (6, terms_of(family.title)),
        (5, _terms_and_pairs(topic)),
        (4, terms_of(" ".join(code.exceptions))),
        (3, terms_of(" ".join(story))),
        (3, _terms_and_pairs(family.tags)),
        (2, terms_of(" ".join(notes))),
        (2, terms_of(" ".join(contract))),
        (1, terms_of(f"{code.identifiers} {family.language} {language}")),
        (1, set(code.frames)),
    ]
    terms: dict[str, int] = {}
    for weight, found in places:
        for term in found:
            terms[term] = terms.get(term, 0) + weight

    passages = [" ".join(story), *code.exceptions, *notes, *contract]
    if family.keywords:
        passages.append(f"Keywords: {', '.join(family.keywords)}.")
    summary = Summary(
        id=family.ids[0],
        title=printable(family.title),
        passages=[printable(passage) for passage in passages if passage],
        filters={
            "topic": {family.topic: printable(topic_title)},
            "tag": {tag: tag for tag in map(printable, family.tags)},
            "access": {family.access: _ACCESS[family.access]},
            "language": {family.language: language},
            **(_history_filters(history) if history else {}),
        },
    )
    return Document(ids=list(family.ids), summary=summary, terms=dict(sorted(terms.items())))


def _history_filters(history: History) -> dict[str, dict[str, str]]:
    values = {
        "file": [place["path"] for place in history["places"]],
        "function": [place["name"] for place in history["places"] if place["name"]],
        "year": [history["fixed"][:4]],
        "month": [history["fixed"][:7]],
    }
    return {name: {value: value for value in map(printable, own)} for name, own in values.items()}


def _terms_and_pairs(phrases: Iterable[str]) -> set[str]:
    return {term for phrase in phrases for term in terms_of(phrase) | joined_pairs(phrase)}


def _plain(texts: Iterable[str | None]) -> list[str]:
    """Most prose has no markup, and parsing Markdown costs more than all the rest of indexing."""
    return [plain(text) if _MAY_HAVE_MARKUP.search(text) else text for text in texts if text]
