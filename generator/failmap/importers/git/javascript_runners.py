"""Which runner a JavaScript repository's tests need, and with which options. None of its settings is executed."""

import re
import shlex
from collections.abc import Collection
from dataclasses import dataclass

from failmap.importers.git.ecosystem import LeftOut

SETTINGS_FILE = re.compile(r"\.mocharc\.\w+|test/mocha\.opts|vite(st)?\.config\.\w+")

_COMMANDS = {
    "vitest": 'vitest run --reporter junit --outputFile "$FAILMAP_REPORT"',
    "mocha": 'mocha --exit --reporter xunit --reporter-option output="$FAILMAP_REPORT"',
    "ava": "ava --tap --serial",
    "tape": "tape",
}
_UNKNOWN_RUNNERS = ("jest", "jasmine", "tap", "uvu")


@dataclass(frozen=True)
class Runner:
    package: str
    command: str  # without the tests' files
    preloaded: tuple[str, ...] = ()  # packages, and files of the repository


def runner_of(imported: Collection[str], declared: Collection[str], settings: str) -> Runner | None:
    """The runner that the tests import, or else the one that the repository declares.

    Args:
        imported: What the tests and the code import.
        declared: The packages in package.json.
        settings: The text of the test script and of the runners' settings.

    Returns:
        None for `node --test`.

    Raises:
        LeftOut: If it is one whose report the importer cannot read.
    """
    known = [name for name in (*_COMMANDS, *_UNKNOWN_RUNNERS) if name in declared]
    if "node:test" in imported or not known:
        return None
    name = next((name for name in known if name in imported), known[0])
    if name in _UNKNOWN_RUNNERS:
        raise LeftOut(f"its tests run on {name}, and the importer knows only node --test, {', '.join(_COMMANDS)}")
    options, preloaded = [], []
    if name == "vitest" and re.search(r"\bglobals: *true|--globals", settings):
        options = ["--globals"]
    if name == "mocha":
        preloaded = _values("require", settings)
        options = [f"--ui={style}" for style in _values("ui", settings)] + [f"--require={each}" for each in preloaded]
    return Runner(name, " ".join([_COMMANDS[name], *map(shlex.quote, options)]), tuple(preloaded))


def _values(option: str, settings: str) -> list[str]:
    """What Mocha's option is set to: on a command line, or in JSON, YAML or JavaScript."""
    given = re.findall(
        rf"""(?:(?<!\S)-{option[0]} |--{option}[ =]|\b{option}["']?: *)(\[.*?\]|\S+)""", settings, re.DOTALL
    )
    return list(dict.fromkeys(word for text in given for word in re.findall(r"[\w@./-]{2,}", text)))
