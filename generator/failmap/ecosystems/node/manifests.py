"""What a repository's package.json files say: its workspaces and their dependencies."""

import fnmatch
import json
import posixpath
import re
from typing import Any

import yaml

from failmap.model.decoding import text_of
from failmap.trees.paths import is_test
from failmap.trees.tree import Tree

MANIFEST = "package.json"
DEPENDENCIES = ("optionalDependencies", "devDependencies", "dependencies")
NAME = r"(?:@[A-Za-z0-9][\w.~-]*/)?[\w][\w.~-]*"

# A version, a range or a tag. npm takes what starts with a dot, or ends like an archive, for a path.
RANGE = r"(?!\s*\.)(?!.*\.(?i:tgz|tar|tar.gz)\s*$)[\w.+*^~<>=| -]*"
_FROM_REGISTRY = re.compile(rf"(?:npm:{NAME}@?)?{RANGE}", re.ASCII)
_FOLDER = re.compile(r"(?:file|link|portal):(.*)|(?:workspace:)?(\.\.?(?:/.*)?)")
_SHOWCASE = re.compile(r"(examples?|docs?|(web)?site|www|playgrounds?|bench(marks?)?|demos?)(/|$)")

Manifest = dict[str, Any]


def read_manifest(tree: Tree, folder: str) -> Manifest:
    """Read a folder's package.json. One that is absent or broken says nothing."""
    try:
        manifest = json.loads(text_of(tree.get(joined(folder, MANIFEST), b"{}")))
    except (ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def table(manifest: Manifest, *keys: str) -> dict[str, str]:
    """Merge some of a manifest's tables of strings, such as its scripts."""
    tables = (manifest[key] for key in keys if isinstance(manifest.get(key), dict))
    return {name: value for each in tables for name, value in each.items() if isinstance(value, str)}


def is_from_registry(source: object) -> bool:
    """Whether a dependency's value is a range or a tag, and no path or address."""
    return bool(_FROM_REGISTRY.fullmatch(str(source)))


def joined(*parts: str) -> str:
    """Join the parts of a path in a tree, whose top is "."."""
    return posixpath.normpath(posixpath.join(*parts))


def ancestors(folder: str) -> list[str]:
    """List a folder and those that hold it, up to "."."""
    parts = [] if folder in ("", ".") else folder.split("/")
    return ["/".join(parts[:length]) or "." for length in range(len(parts), -1, -1)]


def local_folders(tree: Tree, folder: str) -> tuple[str, ...]:
    """List the folders that are installed together with this one: the workspace's root, and then its packages."""
    for root in ancestors(folder):
        if folder in (members := _members(tree, root)) or root == folder:
            found = [root, *(each for each in members if each == folder or not _SHOWCASE.match(each))]
        if folder in members:
            break
    for each in found:  # the list grows
        found += sorted(set(folder_dependencies(tree, each).values()) - set(found))
    return tuple(found)


def folder_dependencies(tree: Tree, folder: str) -> dict[str, str]:
    """Find the folders of the tree that a package depends on by path, by the names that it gives them."""
    sources = table(read_manifest(tree, folder), *DEPENDENCIES)
    paths = {name: found[1] or found[2] for name, source in sources.items() if (found := _FOLDER.fullmatch(source))}
    folders = {name: joined(folder, path or ".") for name, path in paths.items()}
    return {name: path for name, path in folders.items() if joined(path, MANIFEST) in tree}


def _members(tree: Tree, root: str) -> list[str]:
    patterns = read_manifest(tree, root).get("workspaces")
    try:
        patterns = yaml.safe_load(tree.get(joined(root, "pnpm-workspace.yaml"), b"")) or patterns
    except yaml.YAMLError:
        return []
    patterns = patterns.get("packages") if isinstance(patterns, dict) else patterns
    patterns = list(map(str, patterns)) if isinstance(patterns, list) else []
    wanted = [joined(root, pattern) for pattern in patterns if not pattern.startswith("!")]
    unwanted = [joined(root, pattern[1:]) for pattern in patterns if pattern.startswith("!")]

    def is_member(folder: str) -> bool:
        deep = (pattern for pattern in wanted if "**" in pattern and not is_test(f"{folder}/x"))
        level = (pattern for pattern in wanted if pattern.count("/") == folder.count("/"))
        listed = any(fnmatch.fnmatchcase(folder, pattern) for pattern in (*deep, *level))
        return listed and not any(fnmatch.fnmatchcase(folder, pattern) for pattern in unwanted)

    folders = (posixpath.dirname(path) for path in tree if path.endswith(f"/{MANIFEST}")) if wanted else ()
    return sorted(folder for folder in folders if folder != root and "node_modules" not in folder and is_member(folder))
