"""The files that static/search-engine.js reads: an inverted index, in pieces so that a search loads only a few.

Families are numbered in the order of their IDs. `search/index.json` names the pieces, which are gzipped JSON:

    terms       term -> the families that have it and its weight in each; a piece has a range of the sorted terms
    summaries   what results show, for a run of families
    filters     filter -> its values, each with its label and its families
    spelling    the commonest words of one length, for correcting typos

A piece is named for its content, so a browser cannot mix the pieces of two builds.
"""

import gzip
import hashlib
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import sub

import msgspec

from failmap.catalog.views import Catalog, CatalogEntry
from failmap.output.unit import File, Unit
from failmap.site.search.documents import CODE_TEXT, Document, Summary, code_text, document_of
from failmap.site.search.terms import STOP_WORDS

SUMMARIES_IN_A_PIECE = 24
ENTRIES_IN_A_PIECE = 6000  # an entry is one family under one term; this many compress to about 12 KB
SPELLINGS_OF_A_LENGTH = 5000
SPELLING_LENGTHS = range(4, 17)


def search_unit(catalog: Catalog, retired_ids: Iterable[str] = ()) -> Unit:
    """The search index and the list of IDs.

    Args:
        catalog: The families to index.
        retired_ids: The IDs that have a notice in place of a case. Search leads to those too.

    Returns:
        A unit that is made again only if some searched text or an ID has changed.
    """
    families = [
        (family, catalog.topics[family.topic].title, catalog.derive(CODE_TEXT, family.name, code_text))
        for family in sorted(catalog.families, key=lambda family: _number(family.ids[0]))
    ]
    runs = _id_runs([*retired_ids, *(case_id for family in catalog.families for case_id in family.ids)])
    searched = hashlib.sha256()
    for family, topic_title, code in families:
        searched.update(ascii((_searched_fields(family), topic_title, code)).encode())

    def render() -> Iterator[File]:
        yield "search/ids.json", msgspec.json.encode(runs)
        yield from _index_files(document_of(*each) for each in families)

    return Unit("search", (searched.hexdigest(), runs), render)


def _searched_fields(family: CatalogEntry) -> tuple[object, ...]:
    names = family.name, family.ids[0], family.title, family.keywords, family.tags, family.access, family.language
    notes = family.attempt_note, family.further_notes, family.repair_note
    return *names, family.symptom, family.root_cause, *notes, family.contract


def _number(case_id: str) -> int:
    return int(case_id.rpartition("-")[2])


def _id_runs(case_ids: list[str]) -> list[tuple[str, int]]:
    """The IDs as runs of consecutive numbers: the first, as text since it may be huge, and how many."""
    runs: list[list[int]] = []
    for number in sorted(map(_number, case_ids)):
        if runs and number == sum(runs[-1]):
            runs[-1][1] += 1
        else:
            runs.append([number, 1])
    return [(str(first), count) for first, count in runs]


def _index_files(documents: Iterable[Document]) -> Iterator[File]:
    files: dict[str, bytes] = {}

    def add_piece(content: object) -> str:
        data = msgspec.json.encode(content)
        name = hashlib.sha256(data).hexdigest()[:12]
        files[f"search/data/{name}.bin"] = gzip.compress(data, 4, mtime=0)
        return name

    entries: dict[str, array[int]] = defaultdict(lambda: array("I"))  # a family's number, a weight, and so on
    filters: dict[str, dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    summaries: list[Summary] = []
    for number, document in enumerate(documents):
        summaries.append(document["summary"])
        for term, weight in document["terms"].items():
            entries[term].extend((number, weight))
        for name, labels in document["summary"]["filters"].items():
            for value_and_label in labels.items():
                filters[name][value_and_label].append(number)

    filter_values = {
        name: [{"value": value, "label": label, "gaps": _gaps(numbers)} for (value, label), numbers in values.items()]
        for name, values in filters.items()
    }
    starts = range(0, len(summaries), SUMMARIES_IN_A_PIECE)
    manifest = {
        "families": len(summaries),
        "stop_words": sorted(STOP_WORDS),
        "terms": [(next(iter(piece)), add_piece(piece)) for piece in _term_pieces(entries)],
        "summaries_in_a_piece": SUMMARIES_IN_A_PIECE,
        "summaries": [add_piece(summaries[start : start + SUMMARIES_IN_A_PIECE]) for start in starts],
        "filters": add_piece(filter_values),
        "spelling": {length: add_piece(words) for length, words in _spellings(entries).items()},
    }
    yield from files.items()
    yield "search/index.json", msgspec.json.encode(manifest)


def _term_pieces(entries: "dict[str, array[int]]") -> Iterator[dict[str, object]]:
    piece: dict[str, object] = {}
    size = 0
    for term in sorted(entries, key=lambda term: term.encode("utf-16-be")):  # the order of JavaScript's strings
        numbers, weights = entries[term][::2], entries[term][1::2]
        if piece and size + len(numbers) > ENTRIES_IN_A_PIECE:
            yield piece
            piece, size = {}, 0
        piece[term] = {"gaps": _gaps(numbers), "weights": weights.tolist()}
        size += len(numbers) + 3  # the term itself takes about as much room as three entries
    if piece:
        yield piece


def _gaps(numbers: Sequence[int]) -> list[int]:
    """Each rising number less the one before it. Small numbers compress well."""
    return list(map(sub, numbers, [0, *numbers]))


def _spellings(entries: "dict[str, array[int]]") -> dict[int, list[str]]:
    """Words by their length, the commonest first."""
    by_length = defaultdict(list)
    for term in sorted(entries, key=lambda term: (-len(entries[term]), term)):
        if len(term) in SPELLING_LENGTHS and term.isalpha():
            by_length[len(term)].append(term)
    return {length: words[:SPELLINGS_OF_A_LENGTH] for length, words in sorted(by_length.items())}
