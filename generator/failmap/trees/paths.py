"""What a path in a tree is, judged by its name: a test, prose, code or litter.

These are the only such rules in the package. The loader, the importer and the grader all use them. A record
of schema 3 depends on `is_test` and `is_code`, so a change to those needs a new schema.
"""

import re

MAX_PATH_BYTES = 512
MAX_NAME_BYTES = 255

_LITTER = re.compile(
    r"__pycache__|\.(pytest|mypy|ruff)_cache|\.hypothesis|node_modules|\.git"
    r"|\.DS_Store|\._.*|__MACOSX|@eaDir|Thumbs\.db|desktop\.ini|.*~|\..*\.sw[op]|\.#.*|#.*#"
)
_TEST_FOLDER = re.compile(
    r"(.*/)?(tests?|unittests|test[-_]?(data|suite|cases|fixtures)|[^/]+[-_]tests|__(tests|snapshots|mocks|fixtures)__)/"
    r"|(testing|specs?)/"
)
_TEST_NAME = re.compile(
    r"conftest\.py|tests\.\w+|test\.[cm]?[jt]sx?|test[-_].*|.*([-_.]tests?|\.spec)\.\w+|.*Tests?\.java"
)
_PROSE = re.compile(
    r"(?i:docs?|changelog\w*|changes|news\w*)(\.d)?/.*"
    r"|(.*/)?([^/]*\.(md|mdx|rst|adoc)|(CHANGE|NEWS|HISTORY|RELEASE|AUTHORS|CONTRIBUT|CREDITS|THANKS|README)[A-Z_-]*(\.txt)?)"
)
# Examples, the settings of tools, lock files, and what a build generates.
_ASIDE = re.compile(
    r"(examples?|benchmarks?)/.*|(.*/)?(\.[^/]+|dist)(/.*)?"
    r"|.*(\.lock|-lock\.(json|yaml)|/?go\.sum|\.min\.\w+|\.map)"
)


def is_litter(name: str) -> bool:
    """Whether a file or folder of this name was left by a tool or the system, and so is no part of a tree."""
    return bool(_LITTER.fullmatch(name))


def is_test(path: str) -> bool:
    """Whether a file is a test, or a test's helper or data."""
    return bool(_TEST_FOLDER.match(path) or _TEST_NAME.fullmatch(path.rpartition("/")[2])) or path == "test.py"


def is_prose(path: str) -> bool:
    """Whether a file is documentation, a changelog or a list of people."""
    return bool(_PROSE.fullmatch(path))


def is_code(path: str) -> bool:
    """Whether a file is part of the product: its source in any language, or data that the source reads."""
    return not (is_test(path) or is_prose(path) or _ASIDE.fullmatch(path))


def check_path(path: str) -> None:
    """Make sure that a POSIX path stays inside its tree on every system.

    Raises:
        ValueError: With a sentence that says what is wrong with the path.
    """
    parts = path.split("/")
    if re.search(r"[\x00-\x1f\x7f\\\ud800-\udfff]", path):
        raise ValueError(f"the path {path!a} has a backslash, a control character or bytes that are not UTF-8")
    if any(not part.rstrip(". ") or re.match("[A-Za-z]:", part) for part in parts):
        raise ValueError(f'"{path}" is not a plain path inside the tree')
    if any(part.lower() == ".git" for part in parts):
        raise ValueError(f'"{path}" is inside a .git folder')
    if len(path.encode()) > MAX_PATH_BYTES or any(len(part.encode()) > MAX_NAME_BYTES for part in parts):
        raise ValueError(f'the path "{path[:60]}…" is past the length limit')
