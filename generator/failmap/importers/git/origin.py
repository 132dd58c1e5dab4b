"""Whose code it is: the repository's name, its address on the web, and its licence."""

import posixpath
import re
from dataclasses import dataclass

from failmap.importers.git.ecosystem import Metadata
from failmap.importers.git.repository import Repository
from failmap.model.archive import Files
from failmap.model.decoding import text_of

_FORGE = re.compile(r"https?://(?:www\.)?((?:github\.com|gitlab\.com|codeberg\.org|bitbucket\.org)/[\w.-]+/[\w.-]+)")
_REMOTE = re.compile(r"(?:(https?)|ssh|git)://(?:[^/]*@)?([\w.-]+)(:\d+)?/([\w./~-]+)|[\w.-]+@([\w.-]+):([\w./~-]+)")
_LICENCE_FILE = re.compile(r"(un)?licen[cs]e.*|copying.*|notice(\.\w+)?", re.IGNORECASE)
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
    license: str
    license_files: Files

    def commit_url(self, sha: str) -> str | None:
        return self.url and f"{self.url}/{'commits' if '//bitbucket.org/' in self.url else 'commit'}/{sha}"


def origin_of(repository: Repository, sha: str, metadata: Metadata) -> Origin:
    """The remote's address comes first, and then what the packaging says at the commit."""
    declared = (f"https://{found[1]}" for url in metadata.urls if (found := _FORGE.match(url)))
    url = _web_address(repository.remote() or "") or next((url for url in declared if "/sponsors/" not in url), None)
    url = url and url.removesuffix(".git")
    name = (url and posixpath.basename(url)) or metadata.name or repository.path.resolve().name.removesuffix(".git")
    files = repository.read(
        sha, (path for path in repository.listing(sha) if "/" not in path and _LICENCE_FILE.fullmatch(path))
    )
    return Origin(name, url, _licence(metadata.license, files), files)


def _web_address(remote: str) -> str | None:
    """Without any user name or token. A remote on this machine has none."""
    if not (found := _REMOTE.fullmatch(remote.rstrip("/"))):
        return None
    scheme, host, port, path, ssh_host, ssh_path = found.groups()
    return f"{scheme or 'https'}://{host or ssh_host}{port if scheme and port else ''}/{path or ssh_path}"


def _licence(declared: str | None, files: Files) -> str:
    """Never None, or the family would take the archive's own licence."""
    texts = [" ".join(text_of(content).lower().split()) for content in files.values()]
    known = {next((name for name, words in _LICENCE_TEXTS.items() if re.search(words, text)), None) for text in texts}
    if declared and declared not in files and len(declared) < 40 and "@" not in declared and len(known - {None}) != 1:
        return declared
    if len(known) == 1 and (name := known.pop()):
        return name
    return f"See {', '.join(files)}" if files else "None is stated"
