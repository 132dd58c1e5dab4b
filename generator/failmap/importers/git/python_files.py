"""Which of a Python repository's files some tests need."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator

from failmap.importers.git.data_files import data_read_by
from failmap.importers.git.ecosystem import is_test_material
from failmap.importers.git.repository import Repository
from failmap.model.archive import Files
from failmap.model.decoding import text_of

# Reading with patterns may find too much, which does no harm, and is far quicker than parsing a whole package.
_IMPORT = re.compile(r"^[ \t]*(?:from +([\w.]+) +import +(\([^)]*\)|.*)|import +(.*))", re.MULTILINE)
_SOURCE_FOLDERS = ("src", "lib", "python")


def import_root(path: str, listing: Collection[str]) -> str:
    """The folder from which a file is imported: the one above its outermost package."""
    *folders, _ = path.split("/")
    for depth, name in enumerate(folders):
        folder = "/".join(folders[: depth + 1])
        if f"{folder}/__init__.py" in listing:
            return posixpath.dirname(folder)
        if name in _SOURCE_FOLDERS:
            return folder
    return ""


def module_files(module: str, roots: Iterable[str], listing: Collection[str]) -> Iterator[str]:
    """What importing a module may load. A package of code comes whole, since it may load any part of itself."""
    parts = module.split(".")
    for root in roots:
        top = posixpath.join(root, parts[0])
        if f"{top}/__init__.py" in listing and not is_test_material(f"{top}/__init__.py"):
            yield from (path for path in listing if path.startswith(f"{top}/") and _belongs_in_package(path))
        for depth in range(1, len(parts) + 1):
            stem = posixpath.join(root, *parts[:depth])
            yield from (path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in listing)


def code_files(repository: Repository, sha: str, start: Iterable[str], roots: Iterable[str], tests: Files) -> Files:
    """The code at a commit that the `start` files and the tests need."""
    listing = repository.listing(sha)
    start = [path for path in start if path in listing]
    roots = list(dict.fromkeys([*roots, *(import_root(path, listing) for path in start), ""]))
    wanted = {*start, *(found for path in start for found in module_files(_module_name(path, listing), roots, listing))}
    wanted.update(found for path, content in tests.items() for found in _imported(path, content, roots, listing))
    files: Files = {}
    while new := sorted(path for path in wanted - files.keys() if not is_test_material(path)):
        files |= (read := repository.read(sha, new))
        wanted.update(found for path, content in read.items() for found in _imported(path, content, roots, listing))
    return files


def files_for_tests(repository: Repository, sha: str, start: Iterable[str], roots: Iterable[str]) -> Files:
    """The test files at a commit, with the helpers, conftest.py files and data that they mention."""
    listing = repository.listing(sha)
    material = [path for path in listing if is_test_material(path)]
    data = [path for path in material if not path.endswith(".py")]
    wanted, files = set(start) & listing.keys(), Files()
    while new := sorted(wanted - files.keys()):
        for path, content in (read := repository.read(sha, new)).items():
            if path.endswith(".py"):
                wanted.update(filter(is_test_material, _imported(path, content, [*roots, ""], listing)))
                wanted.update(_enclosing(path, material))
                wanted.update(data_read_by(path, content, data))
        files |= read
    return files


def imports_any(path: str, content: bytes, others: Collection[str], listing: Collection[str]) -> bool:
    roots = {"", *(import_root(other, listing) for other in others)}
    return any(found in others for found in _imported(path, content, roots, listing))


def _imported(path: str, content: bytes, roots: Iterable[str], listing: Collection[str]) -> Iterator[str]:
    if not path.endswith(".py"):
        return
    own_folder, modules = posixpath.dirname(path), set[str]()
    for source, names, plain in _IMPORT.findall(text_of(content)):
        words = re.findall(r"[\w.]+", names or plain)
        prefix = source if not source or source.endswith(".") else f"{source}."
        modules.update(filter(None, [source, *(prefix + word for word in words)]))
    for module in modules:
        if dots := len(module) - len(module.lstrip(".")):
            stem = posixpath.normpath(posixpath.join(own_folder, *[".."] * (dots - 1), *module[dots:].split(".")))
            yield from (found for found in (f"{stem}.py", f"{stem}/__init__.py") if found in listing)
        else:
            # pytest puts a test's own folder on the path too.
            yield from module_files(module, [*roots, own_folder] if is_test_material(path) else roots, listing)


def _enclosing(path: str, material: list[str]) -> Iterator[str]:
    """The conftest.py and __init__.py files of the folders that hold a test."""
    for other in material:
        folder, name = posixpath.split(other)
        if name in ("conftest.py", "__init__.py") and path.startswith(posixpath.join(folder, "")):
            yield other


def _module_name(path: str, listing: Collection[str]) -> str:
    return posixpath.relpath(path, import_root(path, listing) or ".").removesuffix(".py").replace("/", ".")


def _belongs_in_package(path: str) -> bool:
    return not is_test_material(path) and not path.endswith((".pyi", ".pyc")) and "/." not in path
