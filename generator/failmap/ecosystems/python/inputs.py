"""Python's `Inputs`."""

import contextlib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import msgspec

from failmap.ecosystems.inputs import Input, Result, Watched
from failmap.ecosystems.protocol import Ecosystem, Environment
from failmap.ecosystems.python.examples import doctest_inputs, test_inputs
from failmap.ecosystems.python.varying import Varier
from failmap.harness.embed import script
from failmap.sandbox.jobs import Job, Outcome
from failmap.trees.tree import Tree

_RESULTS = "results.jsonl"
_IMPORT = re.compile(r"^(?:import|from) .*", re.MULTILINE)


class PythonInputs:
    def __init__(self, python: Ecosystem) -> None:
        self._python = python

    def found_in(self, tree: Tree, tests: Sequence[str], code: Sequence[str]) -> Iterator[Input]:
        for find, paths in ((test_inputs, tests), (doctest_inputs, code)):
            yield from (each for path in paths if path.endswith(".py") and path in tree for each in find(tree, path))

    def varied(self, counts: dict[Input, int], changed: Sequence[str], random: Random) -> dict[Input, list[Input]]:
        varier = Varier((each.source for each in counts), changed, random)
        return {
            each: [Input(source, each.test, change=change) for source, change in varier.variations(each.source, count)]
            for each, count in counts.items()
        }

    def job(
        self, environment: Environment, tree: Tree, groups: list[list[Input]], seconds: float, watched: Watched | None
    ) -> Job:
        numbers = _numbers(groups)
        settings = {
            "groups": [[(numbers[each], each.source) for each in group] for group in groups],
            "imports": list(dict.fromkeys(line for each in numbers for line in _IMPORT.findall(each.source))),
            "path": environment.path,
            "seconds": seconds,
            "watched": watched or {},
        }
        job = self._python.shell(environment, tree, 'exec python "$HOME/run_inputs.py"')
        texts = {"run_inputs.py": script(__package__, "input_driver.py"), "inputs.json": json.dumps(settings)}
        files = job.files | {name: text.encode() for name, text in texts.items()}
        return replace(job, files=files, results=(_RESULTS,), cpu_seconds=30)

    def results(self, groups: list[list[Input]], outcome: Outcome) -> dict[Input, Result]:
        found = {}
        for line in outcome.results.get(_RESULTS, b"").splitlines():
            with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError):  # an answer can write here
                number, result = msgspec.json.decode(line, type=tuple[int, Result])
                found[number] = result
        return {each: found.get(number, Result("timeout")) for each, number in _numbers(groups).items()}


def _numbers(groups: list[list[Input]]) -> dict[Input, int]:
    return {each: number for number, each in enumerate(each for group in groups for each in group)}
