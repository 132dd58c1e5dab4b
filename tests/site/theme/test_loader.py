import pickle
import subprocess
import sys

import pytest

from failmap.model.problems import FailmapError
from failmap.site.case.page import case_pages
from failmap.site.theme.loader import Theme
from page_support import (
    SITE,
    files_of,
    make_view,
)
from support import write_files


def test_overrides_replace_single_files_and_add_others(tmp_path):
    files = {"templates/story.html": "Mine: {{ case.title }}", "static/site.css": "a{}", "static/x/logo.png": b"\r\n"}
    theme = Theme(write_files(tmp_path, files))
    static = files_of([theme.static_unit()])
    assert (static["static/site.css"], static["static/x/logo.png"]) == (b"a{}", b"\r\n")
    assert "static/site.js" in static
    assert "Mine: The last partial page" in case_pages(theme, SITE, make_view())[0]
    assert theme.fingerprint != Theme(None).fingerprint


def test_custom_styles_are_linked_only_where_they_exist(tmp_path):
    assert "custom.css" not in case_pages(Theme(None), SITE, make_view())[0]
    theme = Theme(write_files(tmp_path, {"static/custom.css": "a{}"}))
    assert 'href="../../static/custom.css"' in case_pages(theme, SITE, make_view())[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings_line_ends_and_stray_files_change_nothing(tmp_path, encoding):
    clean = write_files(tmp_path / "a", {"templates/x.html": "é\n"})
    files = {"templates/x.html": "é\r\n".encode(encoding), "static/.DS_Store": "", "templates/x.html~": ""}
    assert Theme(write_files(tmp_path / "b", files)).fingerprint == Theme(clean).fingerprint


@pytest.mark.parametrize(
    "mistake",
    [b"{% if %}", b"{{ nothing }}", b"{{ 1 | nofilter }}", b"{{ 1 / 0 }}", b"{% include 'no.html' %}", b"\xe9"],
)
def test_a_broken_template_is_reported_with_its_file_and_line(tmp_path, mistake):
    theme = Theme(write_files(tmp_path, {"templates/story.html": b"one\ntwo\n" + mistake}))
    with pytest.raises(FailmapError) as caught:
        case_pages(theme, SITE, make_view())
    assert str(caught.value).startswith(f"{tmp_path / 'templates' / 'story.html'}:3: ")


def test_a_used_theme_can_be_sent_to_another_process():
    theme = Theme(None)
    pages = case_pages(theme, SITE, make_view())
    assert case_pages(pickle.loads(pickle.dumps(theme)), SITE, make_view()) == pages


def test_the_heavy_libraries_wait_until_a_page_is_rendered():
    program = (
        "import sys; from failmap.site import build; build.Theme(None);"
        "print(sorted({'jinja2', 'pygments', 'markdown_it', 'rapidfuzz'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
