"""The ecosystems, by language."""

from functools import cache
from importlib import import_module

from failmap.ecosystems.command import Command
from failmap.ecosystems.protocol import Ecosystem

_CLASSES = {
    "python": "failmap.ecosystems.python.ecosystem:Python",
    "javascript": "failmap.ecosystems.node.ecosystem:Node",
    "go": "failmap.ecosystems.go.ecosystem:Go",
    "rust": "failmap.ecosystems.rust.ecosystem:Rust",
    "java": "failmap.ecosystems.maven.ecosystem:Maven",
}


@cache
def ecosystem_of(language: str) -> Ecosystem:
    """A language that has no ecosystem of its own runs a plain command."""
    if language not in _CLASSES:
        return Command(language)
    module, _, name = _CLASSES[language].partition(":")
    ecosystem: Ecosystem = getattr(import_module(module), name)(language)
    return ecosystem


def known_ecosystems() -> list[Ecosystem]:
    return list(map(ecosystem_of, _CLASSES))
