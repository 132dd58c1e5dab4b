import json
import re
from dataclasses import replace

import pytest

from failmap.catalog.views import RelatedFamily, Site
from failmap.model.archive import Check, Page, Settings
from failmap.site.case.page import case_pages
from failmap.site.theme.loader import Theme
from page_support import CHECKS, FIVE_ATTEMPTS, PAGING, SITE, Parsed, make_view

THEME = Theme(None)


def render(view, site=SITE):
    return case_pages(THEME, site, view)[0]


def test_a_page_carries_the_whole_record():
    view = replace(
        make_view(variants=3, license="CC0-1.0"), related=(RelatedFamily("FA-7", "Cousin", "Dates", "same topic"),)
    )
    for record, html in zip(view.records, case_pages(THEME, SITE, view), strict=True):
        page = Parsed(html)
        fields = ["id", "title", "symptom", "root_cause", "attempt_note", "repair_note", "contract", "why", "scope"]
        wanted = [record[field] for field in [*fields, "digest", "family", "evaluation_group", "license"]]
        wanted += [run[key] for run in record["implementations"].values() for key in ("function", "sha256")]
        wanted += [*record["recorded"].values(), f"variant\xa0{record['variant']}", "Paging", "Open access", "Cousin"]
        wanted += ["Verified by execution", "3 checks for each", "Exit 1", "Exit 0", "same evaluation group"]
        assert [text for text in wanted if text not in page.text] == []
        files = {f"{record['id']}/{record['id']}.zip", f"{record['id']}/case.json", "FA-103/index.html"}
        assert {f"../../cases/{file}" for file in files} <= set(page.links)


def test_a_held_repair_is_announced_and_absent():
    page = Parsed(render(make_view({role: PAGING[role] for role in ("failure", "attempt")})))
    assert "held for members" in page.text
    assert "repair.py" not in page.text
    assert sum("data-held" in attributes for _, attributes in page.tags) == 1


def test_a_family_with_only_what_is_required_has_no_gaps():
    lacking = dict.fromkeys(["symptom", "root_cause", "attempt_note", "repair_note", "why", "scope"])
    view = make_view({role: PAGING[role] for role in ("failure", "repair")}, tags=[], **lacking)
    for run in filter(None, view.records[0]["implementations"].values()):
        run.update(function=None, source=run["function"])
        for observation in run["observations"]:
            del observation["args"]
    text = Parsed(render(view)).text
    assert "Check" + "remainder" in text
    assert [word for word in ("None", "Attempt", "unsuccessful", "Why it matters") if word in text] == []


@pytest.mark.parametrize(
    ("audit", "wanted"),
    [
        ({"oracle": "none"}, "No independent oracle"),
        ({"oracle": "unavailable"}, "package that was missing"),
        ({"oracle": "agrees"}, "confirmed the expected values."),
        ({"oracle": "agrees", "confirmed_by": "Counts <b>."}, "confirmed the expected values: Counts <b>."),
        ({"oracle": "none", "survivors": [{"diff": "-a < b\n+a <= b\n", "args": [1, 2]}]}, "-a < b\n+a <= b\n"),
        ({"oracle": "none", "survivors": [{"diff": "-a\n", "args": [1, 2]}]}, "repair on solve(1, 2)"),
    ],
)
def test_the_audit_is_shown(audit, wanted):
    text = Parsed(render(make_view(audit={"mutants": 9, "caught": 8} | audit))).text
    assert "8 of 9 mutants caught" in text
    assert wanted in text


def test_prose_is_markdown_without_html_and_titles_are_plain():
    html = render(make_view(title="*a* <b>", contract="*a* `b` <i>c</i> [d](javascript:e) ![f](g.png)"))
    assert "<h1>*a* &lt;b&gt;" in html
    assert "<em>a</em> <code>b</code> &lt;i&gt;c&lt;/i&gt; [d](javascript:e) !<a" in html


def test_surrogates_and_control_characters_are_made_visible_and_code_keeps_its_true_text():
    code = PAGING | {"failure": "# \x1b\n" + PAGING["failure"]}
    html = render(make_view(code, (*CHECKS, Check("\ud800\x00", [1, 1], 1)), title="a\udfffb\x07"))
    page = Parsed(html.encode())
    assert "a\ufffdb␇" in page.text
    assert "\ufffd␀" in page.text
    assert code["failure"] in [json.loads(tag["data-exact"]) for _, tag in page.tags if "data-exact" in tag]


def test_a_base_url_gives_link_previews_an_address_and_the_commands_a_download():
    page = Parsed(render(make_view(), Site(Settings(base_url="https://example.org/a/"), SITE.runtime)))
    meta = {attributes.get("property"): attributes.get("content") for tag, attributes in page.tags if tag == "meta"}
    assert meta["og:url"] == "https://example.org/a/cases/FA-101/"
    assert meta["og:description"] == "Eleven items at ten a page make one page."
    assert 'curl -fsSO "https://example.org/a/cases/FA-101/FA-101.zip"' in page.text


def test_the_switcher_stays_short_with_many_variants():
    links = {link for link in Parsed(render(make_view(variants=80))).links if link.startswith("../../cases/")}
    assert "../../cases/FA-180/index.html" in links
    assert len(links) < 20


def test_the_harness_is_linked_and_a_standalone_program_is_whole():
    page = Parsed(render(make_view()))
    assert "def _run_checks" not in page.text
    assert "../../static/harness.txt" in page.links
    view = make_view(form="standalone")
    for run in view.records[0]["implementations"].values():
        run["source"] = f"N = 1\n{run['function']}print(N < 2)\n"
    page = Parsed(render(view))
    assert all(run["source"] in page.text for run in view.records[0]["implementations"].values())
    assert "../../static/harness.js" not in page.links


def test_a_members_only_page_needs_no_script_for_its_programs():
    view = make_view(access="members")
    assert view.records[0]["implementations"]["repair"]["source"] in Parsed(render(view)).text


def test_attempts_are_told_in_order_and_each_has_a_column_and_a_section():
    page = Parsed(render(make_view(FIVE_ATTEMPTS)))
    for mark in ("data-story-stop", "data-version"):
        assert [attributes[mark] for _, attributes in page.tags if mark in attributes] == list(FIVE_ATTEMPTS)
    assert re.findall(r"Attempt (\d) still fails", page.text) == list("12345")
    assert "Attempt 4 small" in page.text
    assert "The note on attempt-raise." in page.text


def test_only_web_addresses_are_linked_and_a_linked_bug_is_not_called_a_model():
    links = [{"title": "The <report>", "url": "https://example.org/1?a&b"}, {"title": "x", "url": "javascript:x()"}]
    page = Parsed(render(make_view(links=links)))
    assert "The <report>" in page.text
    assert [link for link in page.links if ":" in link] == ["https://example.org/1?a&b"]
    assert "controlled model" not in page.text
    assert "controlled model" in render(make_view())


@pytest.mark.parametrize("path", ["LICENSE", "common/LICENSE.txt", "common/COPYING", "common/licence.md"])
def test_a_licence_is_on_the_page_and_a_module_of_that_name_is_not(path):
    view = make_view()
    files = {path: b"Copyright <them>", "common/license.py": b"a module", "common/docs/LICENSE": b"another"}
    text = Parsed(render(replace(view, cases=(replace(view.cases[0], files=files),)))).text
    assert [part in text for part in ("Copyright <them>", "a module", "another")] == [True, False, False]


def test_a_result_that_depends_on_earlier_checks_says_what_it_gives_alone():
    alone = [{"version": "failure", "check": "remainder", "actual": ["<2>"], "passed": True}]
    html = render(make_view(recorded={"python": "3.11.7", "at": "2026", "alone": alone}))
    story, _, matrix = html.partition("data-matrix")
    for part in (story, matrix):
        assert "This depends on earlier checks. Alone, it passes: ['<2>']" in Parsed(part).text


HELD = {role: PAGING[role] for role in ("failure", "attempt")}
FURNISHED = Site(
    Settings(title="Ours", contact="cases@example.org", repository="https://example.org/source", license="MIT"),
    SITE.runtime,
    (Page("about", "About us", ""), Page("cite", "Citing", ""), Page("team", "The team", "")),
)


@pytest.mark.parametrize(
    ("settings", "wanted"),
    [({}, "gives no address"), ({"repository": "https://example.org/r"}, "through this archive’s repository")],
)
def test_without_a_contact_a_held_page_still_says_how_to_ask(settings, wanted):
    assert Parsed(render(make_view(HELD), Site(Settings(**settings), SITE.runtime))).text.count(wanted) == 2


def test_a_page_leads_to_the_archives_own_pages_its_source_and_its_curator():
    html = render(replace(make_view(HELD), draft=True), FURNISHED)
    assert {"../../about/index.html", "../../team/index.html", "https://example.org/source"} <= set(Parsed(html).links)
    assert "mailto:cases@example.org" in Parsed(html.partition("data-held")[2].partition("</section>")[0]).links
    assert "Draft" in html
    assert "Draft" not in render(make_view())
