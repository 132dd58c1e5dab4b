"""What a commit's authors wrote about it: its message, its entry in the changelog, and the reports that those name.

`verify` reads all this from the repository again, so a change to these rules changes published records.
"""

import difflib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from failmap.model.decoding import text_of
from failmap.model.records import Reference
from failmap.trees.paths import is_prose
from failmap.trees.tree import Tree

MOST_ENTRIES = 5  # a commit that adds more is writing up a release
MOST_COMPARED = 50  # of the entries that a commit removes

_EMAIL = re.compile(r"[ \t]*<?(?<![\w.+-])[\w.+-]+@[\w-]+(\.[\w-]+)*\.[A-Za-z][\w-]+>?")
_TRAILER = re.compile(
    r"""^[ \t*]*(
        ([a-z]+(-[a-z]+)+|b?cc|author|from|reviewers?|subscribers|differential\ revision):\s.*  # as `Signed-off-by:`
        | [a-z]+[ -](authored|off|by)[ -]?\w*:.*
        | ((fix|clos|resolv|ref|see|issue|bug)\w*:?([ ,]+(and\ )?((\S*\#|gh-)\d+|https?://\S+))+\.?[ ]*)+  # links
        | \(cherry\ picked\ from.* | see\ merge\ request\ .* | -{3,}
    )[ \t]*(\n|\Z)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CHANGELOG = re.compile(r"(^|/)(change(s|log)?|news(fragments)?|history|release[-_]?(notes)?s?)\b", re.IGNORECASE)
_MARKUP_LINE = re.compile(r"^(\.\. .*|\[.*\]: \S+|:\w+:( .*)?)$", re.MULTILINE)  # a link's target, or a field
_BULLET = re.compile(r" {0,3}[-*+] +(?=\S)")
_NESTED_LIST = re.compile(r"([-*+] \S+)\n( +[-*+] .*)", re.DOTALL)  # one word heads the items below it
_HEADING = re.compile(r"#+ .*|.*\n[-=~^+*]{3,}|(\S+ ){0,3}\S+")
_REFERENCE = re.compile(
    r"""(?P<url>https://[\w./-]+/(?P<kind>issues|pull|merge_requests|advisories)/(?P<last>\d+|GHSA[\w-]+))
    | (?:[:{]ghsa[:}]`(GHSA-)?|\bGHSA-)(?P<ghsa>\w{4}-\w{4}-\w{4})`?
    | (?:[:{]cve[:}]`(CVE-)?|\bCVE-)(?P<cve>\d{4}-\d{4,})`?
    | (?:[:{](issue|pr|pull|gh)[:}]`\#?|\b(issue|gh-|pr)[ _]?\#?|(?<![\w&/"'])\#)(?P<number>[1-9]\d{0,4})\b`?
    | `[^`\n]*` | https?://\S+  # a number within code, or within another address, is no reference
    """,
    re.IGNORECASE | re.VERBOSE,
)
_FORGE = re.compile(r"https://(github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/")


@dataclass(frozen=True)
class ChangelogEntry:
    text: str
    heading: str  # the nearest above it or, if the entry is a file of its own, that file's name


def one_line(text: str) -> str:
    """A subject as a page may show it, with no e-mail address or control character."""
    return " ".join("".join(c if c.isprintable() else " " for c in _EMAIL.sub("", text)).split())


def quotation(text: str) -> str | None:
    """The text without trailers and e-mail addresses, or None if nothing else is left."""
    kept = _EMAIL.sub("", _TRAILER.sub("", text.replace("\r\n", "\n")))
    return re.sub(r"\n\s*\n", "\n\n", textwrap.dedent(kept)).strip() or None


def changelog_entries(before: Tree, after: Tree) -> list[ChangelogEntry]:
    """The entries that one tree's changelog has and another's lacks. A reworded entry tells of an earlier commit."""
    added = []
    for path in before.changed_paths(after):
        if is_prose(path) and _CHANGELOG.search(path):
            name = "" if path in before else path.rpartition("/")[2]
            old, new = (text_of(tree.get(path)) for tree in (before, after))
            words = " ".join(old.split())  # an entry that was only moved or wrapped again is not new
            changed = (entry for entry in _entries(new, name) if entry.text not in old)
            gone = [entry.text for entry in _entries(old, name) if entry.text not in new]
            for entry in (entry for entry in changed if " ".join(entry.text.split()) not in words):
                if not difflib.get_close_matches(entry.text, gone[:MOST_COMPARED], n=1):
                    added.append(entry)
    return added if len(added) <= MOST_ENTRIES else []


def references(text: str, repository_url: str | None) -> list[Reference]:
    """The issues, pull requests and advisories that a text names. A number is linked only on a forge that we know."""
    found: dict[str, str | None] = {}
    own = repository_url if repository_url and _FORGE.match(repository_url) else None
    for match in _REFERENCE.finditer(text):
        if url := match["url"]:
            project = url.removeprefix("https://").partition(f"/{match['kind']}/")[0].removesuffix("/-")
            prefix = "" if f"https://{project}" == repository_url else project.partition("/")[2]
            sign = "!" if match["kind"] == "merge_requests" else "#"
            found[prefix + sign + match["last"] if match["last"].isdigit() else match["last"]] = url
        elif match["ghsa"]:
            found.setdefault(f"GHSA-{match['ghsa']}", f"https://github.com/advisories/GHSA-{match['ghsa']}")
        elif match["cve"]:
            found.setdefault(f"CVE-{match['cve']}", f"https://www.cve.org/CVERecord?id=CVE-{match['cve']}")
        elif match["number"]:
            found.setdefault(f"#{match['number']}", own and f"{own}/issues/{match['number']}")
    return [{"title": title, "url": url} for title, url in found.items()]


def _entries(text: str, heading: str) -> Iterator[ChangelogEntry]:
    """Each item of a list, with what is indented below it, and each paragraph that is not a heading."""
    starts = r"\n\s*\n(?=\S)|\n(?= ?[-*+] +\S|#+ )|\n\s*\n(?= {2,3}[-*+] +\S)"
    for block in filter(None, map(str.strip, re.split(starts, _MARKUP_LINE.sub("", text)))):
        if nested := _NESTED_LIST.fullmatch(block):
            yield from _entries(textwrap.dedent(nested[2]), nested[1])
        elif _BULLET.match(block) or not _HEADING.fullmatch(block):
            yield ChangelogEntry(block, heading)
        else:
            heading = block
