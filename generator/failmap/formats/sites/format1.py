"""What a site of format 1 holds. It has no list of its files, so they are worked out from its indexes."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from failmap.model.archive import slug

_IN_BOTH_PARTS = "task_id family topic tags prompt license credit digest evaluation_group canary"
DATASET_COLUMNS = {
    "repair": frozenset(f"{_IN_BOTH_PARTS} entry_point failure checks".split()),
    "pairs": frozenset(f"{_IN_BOTH_PARTS} chosen rejected".split()),
}

GRADE_REPORT = re.compile(rb"<main>\s*<h1>Grades for [^<]*</h1>\s*<p>[^\0]{0,10000}?<h2>Score</h2>")
"""Finds a grade report of the same release, which has no mark even if it names member content."""

_FIXED_FILES = re.compile(
    r"""(404|index)\.html | \.failmap-lock | api/(index|case\.schema)\.json
    | dataset/(index\.html | README\.md | (croissant|splits)\.json | (pairs|repair)/(train|validation|test)\.jsonl)
    | members/(index\.html | case/index\.html | keys\.json)
    | runtime/pyodide-[\d.]+/(pyodide[\w.-]+ | python_stdlib\.zip | NOTICE\.txt)
    | search/(index\.html | ids\.json | part-\d+/(.+\.pf_\w+ | pagefind[\w.-]+ | wasm\.en\.pagefind))
    | static/(editor(-worker)?|members(-crypto|-session)?|search|site)\.js | static/(members|site)\.css
    | static/(editor-python\.json | icon\.svg | fonts/(OFL\.txt | (instrument-sans|newsreader)(-accents)?\.woff2))""",
    re.VERBOSE,
)
_FEEDS = re.compile(r"feed\.xml|sitemap(-\d+)?\.xml")
_TAGS_WITH_TOPIC_LISTS = 14
_PAGE_SIZE = 50


def fixed_files(paths: Iterable[str], home_page: bytes) -> set[str]:
    """Return those of the paths that any such site may have, whatever its cases are."""
    has_base_url = b'rel="canonical"' in home_page
    return {path for path in paths if _FIXED_FILES.fullmatch(path) or (has_base_url and _FEEDS.fullmatch(path))}


def list_files(topics: Mapping[str, Sequence[Iterable[str]]]) -> set[str]:
    """Return the paths of the lists and the indexes, given the tags of each family by the path of its topic's index."""
    sizes: Counter[str] = Counter()  # of each list, by its folder
    tagged: list[tuple[str, str]] = []  # a topic's folder and a tag, for each family
    for index, families in topics.items():
        folder = f"topics/{Path(index).stem}"
        sizes[folder] = len(families)
        tagged += [(folder, tag) for tags in families for tag in tags]
    counts = Counter(tag for _, tag in tagged)
    commonest = sorted(counts, key=lambda tag: (-counts[tag], tag))[:_TAGS_WITH_TOPIC_LISTS]
    for folder, tag in tagged:
        segment = slug(re.sub("[+#]", " ", tag))  # C++ had the URL of C
        sizes[f"tags/{segment}"] += 1
        if tag in commonest:
            sizes[f"{folder}/{segment}"] += 1
    sizes.update(topics=len(topics), tags=len(counts))
    paths = set(topics)
    for folder, size in sizes.items():
        paths.add(f"{folder}/index.html")
        paths.update(f"{folder}/page-{start // _PAGE_SIZE + 1}.html" for start in range(_PAGE_SIZE, size, _PAGE_SIZE))
    return paths
