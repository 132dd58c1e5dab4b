"""JavaScript and TypeScript."""

import re
import shlex
from dataclasses import replace
from importlib import resources

from failmap.ecosystems.command import Command
from failmap.ecosystems.node.packages import NamedPackages
from failmap.ecosystems.protocol import Environment
from failmap.ecosystems.reports import Selection, files_of
from failmap.ecosystems.tools import Tool
from failmap.sandbox.jobs import Job
from failmap.sandbox.needs import Need
from failmap.trees.tree import Tree

_NODE_TEST = 'node --test --test-reporter=../reporter.mjs --test-reporter-destination="$FAILMAP_REPORT"'
_REPORTER = resources.files("failmap.ecosystems.node").joinpath("reporter.mjs").read_bytes()
_NAME = r"(@[a-z0-9][\w.-]*/)?[A-Za-z0-9][\w.-]*"
_VERSION = r"([~^=]|[<>]=?)?v?(\d+|[xX*])(\.(\d+|[xX*])){0,2}([-+][\w.+-]+)?"
_PACKAGE = re.compile(rf"{_NAME}(@{_VERSION}(( | - | ?\|\| ?){_VERSION})*)?", re.ASCII)


class Node(Command):
    """An `Ecosystem`."""

    def needs(self, environment: Environment, tree: Tree) -> tuple[Need, ...]:
        packages = [NamedPackages(environment.requires)] if environment.requires else []
        return (*packages, Tool("node"), *super().needs(environment, tree))

    def has_runner(self, environment: Environment) -> bool:
        return True

    def job(self, environment: Environment, tree: Tree, selection: Selection) -> Job:
        if environment.command:
            return super().job(environment, tree, selection)
        job = self.shell_job(environment, tree, selection, f"{_NODE_TEST} {shlex.join(files_of(selection.tests))}")
        return replace(job, files={"reporter.mjs": _REPORTER})

    def commands(self, environment: Environment, tests: tuple[str, ...]) -> tuple[list[str], str]:
        line = environment.command or shlex.join(["node", "--test", *files_of(tests)])
        if not environment.requires:
            return [], self.by_hand(environment, line)
        install = shlex.join(
            ["npm", "install", "--no-save", "--ignore-scripts", "--prefix", ".", *environment.requires]
        )
        return [install], self.by_hand(environment, line, 'PATH="$PWD/node_modules/.bin:$PATH"')

    def check_requirement(self, text: str) -> None:
        if not _PACKAGE.fullmatch(text) or re.search(r"\.(tgz|tar|tar\.gz)$", text, re.IGNORECASE):
            raise ValueError(f'"{text}" is not the name and version of a package')
