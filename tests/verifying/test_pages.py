import re
import zipfile

import pytest

from failmap.formats.reader import read_case_json
from failmap.published.bundles import read_zip
from failmap.verifying.integrity import case_in
from failmap.verifying.pages import PageCheck
from verifying.altering import messages, replace_in, run

STAMP = re.compile('<meta name="failmap-theme"[^>]*>')


@pytest.fixture(scope="module")
def faults(built):
    """The faults of a case's page after a pattern's first match is replaced."""
    check = PageCheck()

    def after(pattern, replacement, case_id="FA-101"):
        bundle = read_zip((built / f"cases/{case_id}/{case_id}.zip").read_bytes(), "")
        case = case_in(read_case_json(bundle["case.json"], ""), bundle)
        page, count = re.subn(pattern, replacement, (built / f"cases/{case_id}/index.html").read_text("utf-8"), count=1)
        assert count == 1
        return list(check.case_faults(case, page.encode()))

    return after


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        ("Floor division discards", "Floor division keeps"),
        ('class="fail"', 'class="pass"'),
        (r"(?s)(<tbody>.*?)<tr.*?</tr>", r"\1"),
        (r"(?s)(<pre.*?)count", r"\1size"),
        (r"(?s)(<pre.*?)(count)", r'\1<span class="sr">\2</span>'),
        (r"(?s)(<pre.*?)(count)", r"\1<b hidden>\2</b>"),
        ("<table", "<table hidden"),
        ("<table", "<table data-unverified"),
        ("<h1", "<p data-unverified>This case was withdrawn.</p><h1"),
        ("<h1", "<!--><p>Withdrawn.</p>--><h1"),
        ("</head>", "<style>td { display: none }</style></head>"),
        ("</html>", "</html><p>Withdrawn.</p>"),
        ("(?s)</main>.*", ""),
        ("<title>FA-101: The last", "<title>FA-101: The first"),
        (r'href="([^"]*)FA-101.zip"', r'href="\1FA-102.zip"'),
        (r"(curl[^<]*)example.org", r"\1example.com"),
        ("Use it.", "Do not use it."),
        ("(data-unverified[^>]*>)", r"\1<script src=x.js></script>"),
        ("(data-unverified[^>]*>)", r"\1<b hidden/>"),
        ("(data-unverified[^>]*>)", r'\1<b style="position: fixed"></b>'),
    ],
)
def test_an_edit_of_what_a_reader_is_shown_is_found(faults, pattern, replacement):
    assert len(faults(pattern, replacement)) == 1


def test_a_difference_is_quoted(faults):
    assert faults("discards the", "keeps the") == [
        "the page has 'Floor division keeps the remainder.' where the record gives "
        "'Floor division discards the remainder.'"
    ]


def test_an_edit_of_a_projects_page_is_found(faults):
    assert faults("move_to_end", "move_to_start", "FA-301")


@pytest.mark.parametrize(("pattern", "replacement"), [("<b>return</b>", "<i>return</i>"), ("\n", "\r\n")])
def test_colours_and_line_ends_do_not_count(faults, pattern, replacement):
    assert faults(pattern, replacement) == []


def test_edits_around_the_site_are_each_found(site):
    replace_in(site / "index.html", "move_to_end", "move_to_start")
    replace_in(site / "topics/t/index.html", "The last partial page", "The first page")
    replace_in(site / "tags/rounding/index.html", "Eleven items", "Twelve items")
    replace_in(site / "api/topics/paging.json", "Whole programs", "Half programs")
    replace_in(site / "static/site.css", "{", "{ visibility: hidden;")
    page = site / "cases/FA-102/index.html"
    page.write_text(STAMP.sub("", page.read_text("utf-8")), "utf-8")
    page = site / "cases/FA-122/index.html"
    page.write_text(re.sub('(FA-111/index.html">)The', r"\1No", page.read_text("utf-8")), "utf-8")
    zipfile.ZipFile(site / "cases/FA-101/FA-101.zip").extractall(site / "cases/copy")
    (site / "cases/copy/FA-101").rename(site / "cases/FA-555")
    (site / "cases/FA-901/case.json").unlink()
    text = messages(run(site))
    for words in (
        "FA-901 is listed as retired, but has no notice",
        "the home page's example has",
        "the list calls FA-111 'The first page is dropped'",
        "the list gives FA-101 a symptom that is not its own",
        "FA-201: the topic's index lists another title",
        "site.css: this is not the file of the theme",
        "FA-102: the page lacks the stamp",
        "FA-122: the page calls FA-111 'No last",
        "no index lists this case",
        "the record is published as FA-555",
    ):
        assert words in text


def test_an_unreadable_record_is_not_blamed_on_the_home_page(site):
    (site / "cases/FA-301/case.json").unlink()
    text = messages(run(site))
    assert "FA-301: the record is missing" in text and "the home page" not in text


def restamp(site, stamp):
    for page in site.glob("cases/*/index.html"):
        page.write_text(STAMP.sub(stamp, page.read_text("utf-8")), "utf-8")


def test_a_page_of_another_release_is_checked_if_it_is_like_ours_and_named_if_not(site):
    restamp(site, '<meta name="failmap-theme" content="another">')
    result = run(site / "cases/FA-102")
    assert (result.problems, result.pages) == ([], 1) and "they agree with the records" in result.notices[0]
    replace_in(page := site / "cases/FA-101/index.html", "Floor", "Flawed")
    result = run(site)
    [notice] = result.notices
    assert (result.problems, result.pages) == ([], result.cases - 1)
    assert "NOT checked, apart from their hashes: FA-101." in notice and "Flawed" in notice
    page.write_text("<p>Nothing.</p>")
    assert "the page does not show the digest" in messages(run(page))


def test_removing_every_stamp_does_not_make_a_site_pass_for_an_old_one(site):
    restamp(site, "")
    assert "FA-201: the page has no stamp" in messages(run(site / "cases/FA-201"))
    result = run(site)
    assert messages(result).count("the page has no stamp") == result.cases > 1
