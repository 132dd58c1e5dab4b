from failmap.site.theme import text


def test_plain_text_loses_the_markup_and_keeps_the_words():
    assert text.plain("*One* `a < b`\n\n- two & <i>") == "One a < b two & <i>"
    assert text.plain("one two three", 8) == "one two…"


def test_a_whole_page_has_headings_and_tables_but_no_html_and_no_inline_style():
    html = text.markdown_page("# One\n\n### Three <b>\n\n| a |\n| --: |\n| 1 |\n")
    assert html.startswith("<h2>One</h2>\n<h3>Three &lt;b&gt;</h3>\n<table>")
    assert '<td class="align-right">1</td>' in html


def test_prose_has_tables_but_no_headings():
    html = text.markdown("# One\n\n| a |\n| --: |\n| 1 |")
    assert html.startswith("<p># One</p>") and '<td class="align-right">1</td>' in html


def test_a_contact_is_a_link_only_if_it_is_an_address():
    assert text.contact_link("a@example.org") == '<a href="mailto:a@example.org">a@example.org</a>'
    assert text.contact_link('https://example.org/"').startswith('<a href="https://example.org/&#34;">')
    assert text.contact_link("javascript:a@b") == "javascript:a@b"
    assert text.contact_link("the <cases> team") == "the &lt;cases&gt; team"
