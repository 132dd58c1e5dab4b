import random

import pytest

from failmap.site.case.highlight import spans_by_line, to_html
from failmap.site.case.listing import Listing
from page_support import Parsed

FRAGMENTS = [*"\n\n\n    '\"#\\{}[]().,:=@<&é1x$\t\f\r", "'''", '"""', "/*", "*/", "def", "import ", "class"]


def highlight(source, language):
    return "\n".join(map(to_html, spans_by_line(source, language))) + "\n" * source.endswith("\n")


@pytest.mark.parametrize("language", ["python", "javascript", "c", "console", "no-such-language"])
def test_the_markup_holds_the_source_exactly(language):
    rng = random.Random(1)
    for _ in range(200):
        source = "".join(rng.choices(FRAGMENTS, k=rng.randint(0, 25)))
        assert Parsed(highlight(source, language)).text == source


def test_tokens_get_their_elements():
    assert highlight("def f(): return len('<') + 1  # why\n", "python") == (
        "<b>def</b> <b class=d>f</b>(): <b>return</b> <b class=n>len</b>(<u>'&lt;'</u>) + <i>1</i>  "
        "<i class=c># why</i>\n"
    )
    assert highlight("const a; // why", "javascript") == "<b>const</b> a; <i class=c>// why</i>"


def test_a_preprocessor_line_is_code_and_a_comment_is_not():
    listing = Listing("#define SIZE 10\n/* The size.\n */\n", "c")
    assert [listing.is_code(index) for index in range(3)] == [True, False, False]
