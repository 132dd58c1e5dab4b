"""The manual against the repository. tests/cli/test_commands.py checks that it has every command and flag."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

import failmap
from support import ROOT

DOCS = sorted((ROOT / "docs").glob("*.md"))
PACKAGE = ROOT / "generator/failmap"


@cache
def blocks(page: Path):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def spans(page: Path):
    return [span for block in blocks(page) for span in block.children or ()]


def code_spans(page: Path):
    return [span.content for span in spans(page) if span.type == "code_inline"]


def anchors(page: Path):
    """Those that GitHub gives the page's headings."""
    tokens = blocks(page)
    headings = (tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page: Path):
    """The file and the anchor of each link or image."""
    for span in spans(page):
        if address := span.attrs.get("href") or span.attrs.get("src"):
            url = urlsplit(address)
            if not url.scheme:
                yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


@pytest.mark.parametrize("page", [ROOT / "README.md", *DOCS], ids=lambda page: page.name)
def test_every_relative_link_leads_to_a_file_and_a_heading(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor in relative_links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_every_page_of_the_manual():
    linked = {target for target, _ in relative_links(ROOT / "README.md")}
    assert [page.name for page in DOCS if page.resolve() not in linked] == []


def test_every_source_path_that_the_page_on_development_names_exists():
    is_path = re.compile(r"[\w.-]+/[\w./-]*|\w+\.(py|pyi|toml|txt)").fullmatch
    paths = set(filter(is_path, code_spans(ROOT / "docs/development.md"))) - {"site/"}  # which only a build makes
    assert len(paths) > 20
    assert sorted(path for path in paths if not (PACKAGE / path).exists() and not (ROOT / path).exists()) == []


def test_every_public_name_is_in_the_reference():
    documented = {code.partition("(")[0] for code in code_spans(ROOT / "docs/commands.md")}
    assert sorted(set(failmap.__all__) - documented) == []
