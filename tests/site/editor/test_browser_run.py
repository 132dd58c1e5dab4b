import json
import signal
import sys

import pytest

from failmap.formats.v1.program import compose
from failmap.site.case.page import case_pages
from failmap.site.editor import browser_run, browser_time
from failmap.site.editor.browser_program import CUT_NOTICE, LONGEST_OUTPUT
from failmap.site.theme.loader import Theme
from page_support import CHECKS, FIVE_ATTEMPTS, PAGING, SITE, make_view
from support import write_files, write_standalone

HARNESS = compose("", "solve", CHECKS, None, 2.0)


def run(code, before="", after=HARNESS):
    job = {
        "id": "FA-1",
        "entry": "solve",
        "code": code,
        "editable": "#\n",
        "source": f"{before}#\n{after}",
        "records": [],
    }
    return json.loads(browser_run.run(json.dumps(job), lambda seconds: None, lambda kind, text: None))["variants"][0]


def test_results_are_finished_text_and_prints_are_kept_apart():
    stdout = sys.stdout
    report = run("def solve(a, b):\n    print('seen', a)\n    return {2**70} if a == 20 else 2")
    assert [(seen["passed"], seen["actual"]) for seen in report["results"]] == [
        (False, "2"),
        (True, "2"),
        (False, f"{{{2**70}}}"),
    ]
    assert report["printed"] == "seen 1001\nseen 11\nseen 20"
    assert sys.stdout is stdout


def test_lines_are_counted_within_the_readers_code():
    report = run("def f():\n    return 1 / 0", before="a = 1\nb = 2\n", after="f()\n")
    assert (report["error"], report["line"]) == ("ZeroDivisionError: division by zero", 2)


def test_an_exception_in_a_check_is_explained():
    report = run("def solve(a, b):\n    yield {}[a]")
    assert report["raised"] == {"error": "KeyError: 1001", "line": 2}


def test_leaving_early_or_renaming_the_function_is_an_error():
    assert "ended before" in run("raise SystemExit")["error"]
    assert "'solve' is not defined" in run("def other(): pass")["error"]


def test_a_flood_of_output_does_not_hide_the_results():
    report = run("def solve(a, b):\n    for _ in range(99):\n        print('x' * 100_000)\n    return 2")
    assert len(report["results"]) == 3
    assert report["printed"] == "x" * LONGEST_OUTPUT + CUT_NOTICE


def run_family(code, records, set_alarm=lambda seconds: None):
    failure = records[0]["implementations"]["failure"]
    job = {"id": records[0]["id"], "entry": "solve", "code": code, "source": failure["source"]}
    job |= {"editable": failure["function"] or failure["source"], "records": list(map(json.dumps, records))}
    return json.loads(browser_run.run(json.dumps(job), set_alarm, lambda kind, text: None))


@pytest.mark.parametrize("name", FIVE_ATTEMPTS)
def test_each_known_version_is_told_by_its_behaviour(name):
    code = FIVE_ATTEMPTS[name] if name == "failure" else FIVE_ATTEMPTS[name].replace("items", "count")
    report = run_family(code, make_view(FIVE_ATTEMPTS, variants=2).records)
    assert report["ran"] == len(CHECKS)
    assert (report["like"] or {"name": "repair"})["name"] == name


def test_failing_the_same_checks_in_another_way_is_like_no_attempt():
    code = "def solve(items, size):\n    return 9 if items == 20 else items // size + 1"
    report = run_family(code, make_view().records)
    assert (report["passed"], report["like"]) == (2, None)


def test_one_variant_s_settings_do_not_reach_the_next():
    code = "import decimal\nprint(decimal.getcontext().prec)\ndecimal.getcontext().prec = 3\n" + PAGING["repair"]
    report = run_family(code, make_view(variants=2).records)
    assert [variant["printed"] for variant in report["variants"]] == ["28", "28"]


def test_a_first_import_gets_more_time_and_time_outs_end_the_run(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(write_files(tmp_path, {"imported_late.py": ""}))
    monkeypatch.delitem(sys.modules, "imported_late", raising=False)
    alarms = []
    code = "import signal\ndef solve(a, b):\n    import imported_late\n    signal.raise_signal(signal.SIGINT)"
    handler = signal.getsignal(signal.SIGINT)
    report = run_family(code, make_view(variants=2).records, alarms.append)
    limit = browser_time.allowance(2)
    assert alarms[-3:] == [limit, limit + browser_time.IMPORT_SECONDS, 0]
    [variant] = report["variants"]
    assert [seen["actual"] for seen in variant["results"]] == ["times out"] and variant["raised"]["line"] == 4
    assert not report["complete"] and signal.getsignal(signal.SIGINT) is handler


def test_a_standalone_program_runs_with_each_variant_s_own_number(cases, rebuild, tmp_path):
    folder = write_standalone(cases)
    for path in folder.glob("*.py"):  # put the line among those that a reader edits
        path.write_text(path.read_text().replace("N = 1\n", "").replace("def solve", "N = 1\ndef solve"))
    rebuild()
    records = [json.loads((tmp_path / f"site/cases/FA-{n}/case.json").read_text()) for n in (202, 201, 203)]
    code = records[1]["implementations"]["repair"]["function"]
    report = run_family(code, records)
    assert [variant["results"][0]["expected"] for variant in report["variants"]] == ["3", "2", "4"]
    assert report["passed"] == report["ran"] == 6
    own_checks = """print('{"observations": [{"check": "x", "actual": 1, "expected": 1, "passed": true}]}')"""
    assert "other checks" in run_family(f"{own_checks}\nraise SystemExit", records)["variants"][0]["error"]


def test_a_page_names_every_variant_only_if_its_switcher_leaves_some_out():
    few, many = (case_pages(Theme(), SITE, make_view(variants=count))[0] for count in (12, 13))
    assert "data-ids" not in few
    ids = " ".join(f"FA-{number}" for number in range(101, 114))
    assert f'data-ids="{ids}"' in many
