"""Whose code it is: the repository's name, its address on the web, and its licence."""

import itertools
import os
import posixpath
import re
from dataclasses import dataclass, replace

from failmap.archive.archive import Archive
from failmap.archive.repositories import ListedRepository
from failmap.ecosystems.registry import known_ecosystems
from failmap.forms.repository.story import licence_files
from failmap.importers.git.fixes import Fix
from failmap.model.archive import Files
from failmap.model.decoding import text_of
from failmap.trees.git import Repository
from failmap.trees.tree import Tree

_FORGE = re.compile(r"https?://(?:www\.)?((?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[\w.-]+/[\w.-]+)")
_WEB_REMOTE = re.compile(r"(https?://)(?:[^/]*@)?([\w.-]+(?::\d+)?/[\w./~-]+)")
_SSH_REMOTE = re.compile(r"(?:(?:ssh|git)://)?(?:[^/@]*@)?([\w.-]+)[:/]([\w./~-]+)")
_LICENCE_TEXTS = {
    "MIT": "permission is hereby granted, free of charge",
    "Apache-2.0": "apache license,? version 2",
    "BSD-3-Clause": "redistribution and use in source and binary forms.*endorse or promote",
    "BSD-2-Clause": "redistribution and use in source and binary forms",
    "ISC": "permission to use, copy, modify, and(/or)? distribute this software for any purpose",
    "MPL-2.0": "mozilla public license,? version 2",
    "Unlicense": "free and unencumbered software released into the public domain",
}


@dataclass(frozen=True)
class Origin:
    name: str
    url: str | None

    def commit_url(self, commit: str) -> str | None:
        return self.url and f"{self.url}/{'commits' if '//bitbucket.org/' in self.url else 'commit'}/{commit}"

    def license_at(self, fix: Fix) -> str:
        """The licence that the fix was made under."""
        return _licence(fix.ecosystem.about(fix.after).license if fix.ecosystem else None, licence_files(fix.after))


def listed_as(repository: Repository, archive: Archive) -> ListedRepository:
    """The archive's entry for a clone, or a new one. An entry whose clone has moved here is pointed at it."""
    head = repository.commit("HEAD")
    about = [each.about(Tree(repository, head.hash)) for each in known_ecosystems()] if head else []
    declared = (f"https://{found[1]}" for each in about for url in each.urls if (found := _FORGE.match(url)))
    url = _web_address(repository.ask("config", "--get", "remote.origin.url") or "")
    url = url or next((url for url in declared if "/sponsors/" not in url), None)
    url = url and url.removesuffix(".git")
    folder = os.path.basename(repository.path.removesuffix("/.git")).removesuffix(".git")
    name = (url and posixpath.basename(url)) or next((each.name for each in about if each.name), None) or folder
    for entry in archive.repositories.values():
        has_moved = not os.path.exists(entry.clone or "") and not re.match(r"[^/]{2,}:", entry.clone or "")
        if entry.clone == repository.path or (url and entry.url == url) or (has_moved and entry.name == name):
            return replace(entry, clone=repository.path) if has_moved or os.path.isdir(entry.clone or "") else entry
    names = itertools.chain([name], (f"{name}-{count}" for count in itertools.count(2)))
    return ListedRepository(next(name for name in names if name not in archive.repositories), url, repository.path)


def _web_address(remote: str) -> str | None:
    """Without any user name or token. An ssh host may be a private alias, so only a known forge's counts."""
    if found := _WEB_REMOTE.fullmatch(remote.rstrip("/")):
        return found[1] + found[2]
    found = _SSH_REMOTE.fullmatch(remote.rstrip("/"))
    address = f"https://{found[1]}/{found[2]}" if found else ""
    return address if _FORGE.match(address) else None


def _licence(declared: str | None, files: Files) -> str:
    """Never None, or the family would take the archive's own licence."""
    texts = [" ".join(text_of(content).lower().split()) for content in files.values()]
    known = {next((name for name, words in _LICENCE_TEXTS.items() if re.search(words, text)), None) for text in texts}
    if declared and declared not in files and len(declared) < 40 and "@" not in declared and len(known - {None}) != 1:
        return declared
    if len(known) == 1 and (name := known.pop()):
        return name
    return f"See {', '.join(files)}" if files else "None is stated"
