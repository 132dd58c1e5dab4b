import gzip
import json
from dataclasses import replace

from failmap.forms.protocol import Raised
from failmap.site.search.documents import MOST_IDENTIFIERS, code_text, search_document
from failmap.site.search.index import search_unit
from page_support import files_of, make_catalog, make_listing, make_project, make_view, seen
from support import CACHE, CACHE_READS, CACHE_TESTS


def test_the_index_is_the_same_every_time_and_has_few_files():
    catalog = make_catalog([make_listing(n, topic=f"t{n % 7}", title=f"<b> \ud800\x00 {n}") for n in range(200)])
    files = files_of([search_unit(catalog)])
    assert files == files_of([search_unit(replace(catalog, families=catalog.families[::-1]))])
    assert len(files) < 40
    assert any(b"A contract." in gzip.decompress(data) for path, data in files.items() if path.endswith(".bin"))


def test_ids_are_listed_as_runs_with_the_retired_ones():
    catalog = make_catalog([make_listing(1), make_listing(2, ids=("FA-16", "FA-9007199254740993"))])
    files = files_of([search_unit(catalog, ["FA-17"])])
    assert json.loads(files["search/ids.json"]) == [["11", 7], ["9007199254740993", 1]]


def test_only_an_edit_to_searched_text_indexes_again():
    def inputs(**fields):
        return repr(search_unit(make_catalog([make_listing(1, **fields)])).inputs)

    assert inputs() == inputs(digests=("other",), checks=99, recorded_at="2030")
    texts = ("name", "topic", "title", "language", "symptom", "root_cause", "attempt_note", "repair_note", "contract")
    edits = dict.fromkeys(texts, "other") | dict.fromkeys(("tags", "keywords", "further_notes"), ("other",))
    for field, value in (edits | {"access": "held-repair"}).items():
        assert inputs() != inputs(**{field: value}), field


def test_a_document_is_plain_json_and_its_passages_have_no_markup():
    listing = make_listing(1, symptom="Loses *one* `a < b`.", contract="1. First")
    document = search_document(make_catalog([listing]), listing)
    assert json.loads(json.dumps(document)) == document
    assert document["summary"]["passages"] == ["Loses one a < b. A cause.", "An attempt.", "A repair.", "First"]


def test_an_exception_is_listed_once_and_without_what_differs_from_run_to_run():
    def raised(address):
        return Raised("one", "OSError", f"<Job at {address}> lacks '/tmp/{address}/a.txt' for 1/2", "a.py", 1)

    view = replace(make_view(), exceptions=(raised("0x7f00aa01"), raised("0x7f00bb02")))
    assert json.loads(code_text(view))["exceptions"] == ["OSError: <Job at …> lacks '…' for 1/2"]


def test_long_code_gives_only_so_many_identifiers():
    names = "".join(f"    name_{number} = 0\n" for number in range(1000))
    view = make_view({"failure": f"def solve(count, size):\n{names}    return 0\n"})
    assert len(json.loads(code_text(view))["identifiers"].split()) == MOST_IDENTIFIERS


def test_a_project_gives_its_changed_function_and_its_test_names_but_not_the_rest():
    versions = {
        name: {"cache.py": CACHE.format(get=CACHE_READS[name]) + "\n\ndef far_away():\n    pass\n"}
        for name in ("failure", "repair")
    }
    check = "test_cache.py::test_read_refreshes"
    observations = {"failure": [seen(check, False)], "repair": [seen(check, True)]}
    view = make_project(versions, observations, {"test_cache.py": CACHE_TESTS})
    identifiers = json.loads(code_text(view))["identifiers"].split()
    assert {"Cache", "move_to_end", "test_read_refreshes"} <= set(identifiers)
    assert "far_away" not in identifiers
