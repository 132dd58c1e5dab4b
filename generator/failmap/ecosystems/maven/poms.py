"""What a project's POMs name outright. Downloading that first saves rounds, and never decides what is pinned."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_AFTER_TESTS = re.compile("package|integration|verify|install|deploy|site|clean|none")
_IN_EVERY_BUILD = ("maven-resources-plugin", "maven-compiler-plugin", "maven-surefire-plugin")


def named_jars(poms: Iterable[bytes], downloads: Path) -> Iterator[str]:
    """The repository paths of the dependencies and running plugins of some POMs, and of their downloaded parents."""
    projects = [project for content in poms for project in _with_parents(content, downloads)]
    nearest_last = projects[::-1]
    values = {
        each.tag.rpartition("}")[2]: each.text or ""
        for project in nearest_last
        for each in project.findall("{*}properties/*")
    }
    versioned = (each for project in nearest_last for each in project.iterfind(".//*[{*}version]"))
    versions = {_name(each): _text(each, "version") for each in versioned}
    wanted = {("org.apache.maven.plugins", name) for name in _IN_EVERY_BUILD}
    for project in projects:
        wanted |= set(map(_name, project.findall("{*}dependencies/*")))
        wanted |= set(map(_name, filter(_is_loaded, project.findall("{*}build/{*}plugins/*"))))
    for group, name in sorted(wanted & versions.keys()):
        version = re.sub(r"\$\{(.*?)\}", lambda found: values.get(found[1], found[0]), versions[group, name])
        yield _path(group, name, version, "jar")


def _with_parents(content: bytes, downloads: Path, depth: int = 0) -> Iterator[Element]:
    try:
        project = ElementTree.fromstring(content)
    except (ElementTree.ParseError, ValueError, LookupError):
        return
    yield project
    for parent in project.findall("{*}parent") if depth < 10 else ():
        path = _path(*_name(parent), _text(parent, "version"), "pom")
        if re.fullmatch(r"\w(?!.*\.\.)[\w./-]+", path) and (downloads / path).is_file():
            yield from _with_parents((downloads / path).read_bytes(), downloads, depth + 1)


def _is_loaded(plugin: Element) -> bool:
    """Whether Maven loads a plugin to run the tests. It must, to learn the phase of a goal that is given none."""
    phases = (_text(execution, "phase") for execution in plugin.findall("{*}executions/*"))
    return _text(plugin, "extensions") == "true" or any(not _AFTER_TESTS.search(phase) for phase in phases)


def _path(group: str, name: str, version: str, kind: str) -> str:
    return f"{group.replace('.', '/')}/{name}/{version}/{name}-{version}.{kind}"


def _name(element: Element) -> tuple[str, str]:
    return _text(element, "groupId") or "org.apache.maven.plugins", _text(element, "artifactId")


def _text(element: Element, tag: str) -> str:
    return element.findtext(f"{{*}}{tag}", "").strip()
