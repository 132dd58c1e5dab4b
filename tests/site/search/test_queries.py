"""What queries find, through the index and the site's own scripts."""

import random
from dataclasses import fields, replace
from pathlib import Path

import msgspec
import pytest

from failmap.archive.archive import open_archive
from failmap.catalog.views import CatalogEntry
from failmap.forms.loading import load_family
from failmap.site.search import index
from failmap.site.search.documents import CodeText
from failmap.site.search.terms import frame_terms
from page_support import make_catalog, make_listing
from search_support import ask, write_search
from support import ROOT

FAMILIES = {
    "default": {"name": "traps/mutable-default", "keywords": ("shared list argument",)},
    "notes": {"further_notes": ("Clamping hides it.",), "symptom": "The client retried and stopped coding."},
    "code": {},
    "c++": {"title": "A C++ iterator is invalidated"},
    "c#": {"title": "A C# iterator is lazy"},
    "c": {"title": "In C the k-th byte must be read"},
    "zones": {"title": "Café hours", "keywords": ("time zone", "daylight saving", "UTF-8")},
    "year": {"title": "A leap year ends", "symptom": "Pagination gives 0.1 where it can\u2019t."},
    "second": {"title": "A year with a leap second", "symptom": "Counts 0 and 1 through the constructor."},
    "scripts": {"title": "ページ数 ภาษาไทย", "symptom": "余りが切り捨てられる。Февраль, हिन्दी।"},
}
CODE = {"code": CodeText("bisect_left parseHTTPHeader", ["TypeError: unhashable type: 'dict'"])}
CODE["zones"] = CodeText("", ["TypeError: can't compare offset-naive and offset-aware datetimes"])
CODE |= {
    key: CodeText("", ["TypeError: no"], frame_terms("src/app/core.py", f"Job.{key}"))
    for key in ("c", "year", "second")
}
FRAMES = [("main", 9), ("year", 20), ("c", 31), ("second", 42)] * 8
NAIVE = "TypeError: can't compare offset-naive and offset-aware datetimes"


def python_traceback(error):
    frames = [
        f'  File "C:\\app\\core.py", line {line}, in {name}\n    if leap is None: go()\n    ^^^\n'
        for name, line in FRAMES
    ]
    return f"Traceback (most recent call last):\n{''.join(frames)}{error}"


def javascript_stack(error):
    frames = [f"\n    at async Job.{name} (file:///srv/core.py:{line}:7)" for name, line in FRAMES[::-1]]
    return f"/srv/core.py:42\n  throw leap;\n  ^\n\n{error}{''.join(frames)}\n\nNode.js v20.1.0"


def pytest_report(error):
    frames = [f"\n    def {name}(self):\n>       go()\n\napp/core.py:{line}: \n_ _ _ _" for name, line in FRAMES[:-1]]
    last = f"\n    def second(self):\n>       go()\nE       {error}\n\napp/core.py:42: TypeError\n"
    return f"==== FAILURES ====\n____ test_leap ____{''.join(frames)}{last}==== 1 failed in 0.1s ===="


TRACES = {
    form(error).replace("\n", line_end): first
    for form in (python_traceback, javascript_stack, pytest_report)
    for error, first in ((NAIVE, ["zones", "second"]), ("KeyError: 'k'", ["second"]))
    for line_end in ("\n", " ")
}
FINDS = {
    "mutable default argument": ["default"],
    "clamping": ["notes"],
    "retry": ["notes"],
    "retrying stops coded": ["notes"],
    "bisect_left": ["code"],
    "bisect": ["code"],
    "bisectLeft": ["code"],
    "http header": ["code"],
    "TypeError: unhashable type: 'dict'": ["code"],
    "C++": ["c++"],
    "c#": ["c#"],
    "C": ["c"],
    "timezone": ["zones"],
    "time-zones": ["zones"],
    "day light": ["zones"],
    "utf8": ["zones"],
    "CAFE": ["zones"],
    "0.1": ["year"],
    "can't": ["zones", "year"],
    '"leap year"': ["year"],
    "constructor": ["second"],
    "切り捨て": ["scripts"],
    "余": ["scripts"],
    "ไทย": ["scripts"],
    "февраль हिन्दी": ["scripts"],
    **dict.fromkeys(["kubernetes", "iteratorzzzz", "rust", "捨切", '"year leap"', "the", "+ (", "__proto__"], []),
}
CORRECTED = {
    "pagnation": "pagination",
    "itreator": "iterator",
    "invalidatde": "invalidated",
    "dayl": "daylight",
    "header_parse": "header parse",
}
PARTIAL = "kubernetes leap year second"


def with_code(catalog, code):
    return replace(catalog, derive=lambda kind, name, _: msgspec.json.encode(code.get(name, CodeText("", []))))


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    listings = {key: make_listing(number, **FAMILIES[key]) for number, key in enumerate(FAMILIES, 1)}
    catalog = with_code(make_catalog(listings.values()), {listings[key].name: CODE[key] for key in CODE})
    found = ask(write_search(tmp_path_factory.mktemp("search"), catalog), [*FINDS, *CORRECTED, *TRACES, PARTIAL])
    keys = {listing.ids[0]: key for key, listing in listings.items()}
    return {query: answer | {"ids": [keys[each] for each in answer["ids"]]} for query, answer in found.items()}


@pytest.mark.parametrize("query", FINDS)
def test_a_query_finds_the_families_that_have_its_words(answers, query):
    answer = answers[query]
    assert (answer["ids"], answer["corrections"]) == (FINDS[query], [])
    assert not any(answer["missing"])


@pytest.mark.parametrize("query", CORRECTED)
def test_a_typo_or_an_unfinished_word_is_corrected_openly(answers, query):
    assert answers[query]["corrections"] == [CORRECTED[query]]
    assert answers[query]["ids"]


@pytest.mark.parametrize("trace", TRACES, ids=range(len(TRACES)))
def test_a_traceback_finds_its_error_first_and_then_the_code_of_its_innermost_frames(answers, trace):
    assert answers[trace]["ids"][: len(TRACES[trace])] == TRACES[trace]


def test_without_all_the_words_families_are_ranked_by_those_that_they_have(answers):
    assert answers[PARTIAL]["ids"] == ["second", "year"]
    assert answers[PARTIAL]["missing"] == [["kubernetes"], ["kubernetes", "second"]]


def test_any_title_finds_its_family_however_the_index_is_cut(tmp_path, monkeypatch):
    """Python cuts the text and JavaScript the query, so this fails if their rules or their sorting part ways."""
    monkeypatch.setattr(index, "ENTRIES_IN_A_PIECE", 40)
    chance = random.Random(0)
    letters = [*"bqZXéßİяΩ09切りไ𠀀ﬁＡ한कि𐐀", *"_-'\u2019.+#/ ·。"]
    titles = [f"n{number}x " + "".join(chance.choices(letters, k=12)) for number in range(150)]
    listings = [make_listing(number, title=title) for number, title in enumerate(titles)]
    found = ask(write_search(tmp_path, with_code(make_catalog(listings), {})), titles)
    for listing in listings:
        answer = found[listing.title]
        assert (answer["ids"][0], answer["missing"][0], answer["corrections"]) == (listing.ids[0], [], []), (
            listing.title
        )


def test_what_programmers_type_finds_our_own_families_among_the_first_five(tmp_path):
    """The families are not run here, so only their prose, names and keywords are searched."""
    archive = open_archive(ROOT / "cases")
    families = [load_family(folder, archive.settings) for folder in archive.folders]
    names = {family.variants[0].id: family.name for family in families}
    shared = [field.name for field in fields(CatalogEntry) if hasattr(families[0], field.name)]
    listings = [
        make_listing(0, ids=(family.variants[0].id,), **{name: getattr(family, name) for name in shared})
        for family in families
    ]
    catalog = replace(with_code(make_catalog(listings), {}), topics=archive.topics)
    wanted = dict(line.split("\t") for line in Path(__file__).with_name("queries.tsv").read_text().splitlines())
    for query, answer in ask(write_search(tmp_path, catalog), wanted).items():
        first = [names[case_id] for case_id in answer["ids"][:5]]
        if wanted[query] == "-":
            assert first == [], query
        else:
            assert any(name.startswith(tuple(wanted[query].split())) for name in first), (query, first)
