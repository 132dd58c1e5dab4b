"""Reading from a package's scripts how its tests are run, and what is built before them."""

import fnmatch
import posixpath
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from failmap.ecosystems.node.manifests import DEPENDENCIES, Manifest, table

RUNNERS = {
    **{name: name for name in ("vitest", "jest", "mocha", "ava", "tape", "tap", "node")},
    **{"_mocha": "mocha", "ts-mocha": "mocha", "tsx": "node"},
}
"""The runner that each program is."""

_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=.*", re.DOTALL)
_WORD = re.compile(r"""&&|\|\||[;|&]|(?:[^\s;|&'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+""")
_BUILDS = re.compile(r"build|compile|bundle|transpile|generate")
_BUILDERS = re.compile(r"\b(tsc(?!.*--noEmit)|babel|rollup|tsup|unbuild|tshy|esbuild|coffee|buble|microbundle|bili)\s")
_NO_BUILD = re.compile(r"lint|doc|size|watch|prettier|format|husky|site")
# Options that decide how results are shown, how many tests run at once, or whether the run stops or stays.
_LEFT_OUT = re.compile(
    r"--?(R|O|b|w|i|reporters?|reporter-options?|test-reporter.*|(experimental-test-|collect|check-)?coverage.*|bail"
    r"|watch.*|parallel|jobs|maxWorkers|runInBand|typecheck.*|json|outputFile|tap|verbose|update.*|run|test|inspect.*)"
)
_TAKES_A_VALUE = re.compile(
    r"--?(R|O|r|c|p|reporters?|reporter-options?|test-reporter.*|outputFile|require|file|config|opts|import|compilers"
    r"|(experimental-)?loader|root|rootDir|dir|ignore|exclude|projects?|env-file|test(Path\w+|Regex|Match)|setup\w+)"
)


@dataclass(frozen=True)
class RunnerLine:
    """A test runner's command. `Pins.runner` has it as one line, with `--` before the targets."""

    program: str
    variables: tuple[str, ...] = ()  # such as "NODE_ENV=test"
    options: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()  # the files, folders and globs of the whole suite

    @classmethod
    def parse(cls, line: str) -> "RunnerLine":
        """Read what `str` wrote. Raises ValueError if it is anything else."""
        words = shlex.split(line)
        start = next((index for index, word in enumerate(words) if not _ASSIGNMENT.fullmatch(word)), len(words))
        if start == len(words) or words[start] not in RUNNERS:
            raise ValueError(f'"{line[:80]}" starts none of the test runners {", ".join(RUNNERS)}')
        end = words.index("--") if "--" in words else len(words)
        return cls(words[start], tuple(words[:start]), tuple(words[start + 1 : end]), tuple(words[end + 1 :]))

    def __str__(self) -> str:
        return shlex.join(
            [*self.variables, self.program, *self.options, *(["--", *self.targets] if self.targets else [])]
        )

    @property
    def runner(self) -> str:
        return RUNNERS[self.program]

    def covers(self, path: str) -> bool:
        """Whether its targets take in a file. This errs towards yes."""
        patterns = (
            re.sub(r"\*\*/|[{\[].*?[}\]]|[@+?]?\(.*?\)", "*", posixpath.normpath(each)) for each in self.targets
        )
        return not self.targets or any(each == "." or fnmatch.fnmatchcase(path, f"{each}*") for each in patterns)


def runner_lines(manifest: Manifest) -> Iterator[RunnerLine]:
    """Find every start of a runner in a package's scripts, those of `test` first."""
    scripts = table(manifest, "scripts")
    for name in sorted(scripts, key=lambda name: (name != "test", "test" not in name)):
        yield from filter(None, (_runner_line(words) for _, words in _commands(scripts, name)))


def declared_runners(manifest: Manifest) -> list[RunnerLine]:
    return [RunnerLine(name) for name in RUNNERS if name in table(manifest, *DEPENDENCIES) and name == RUNNERS[name]]


def builds_before_tests(manifest: Manifest) -> list[str]:
    """List the commands with which `npm test` builds something before it starts a runner."""
    found: list[str] = []
    for names, words in _commands(table(manifest, "scripts"), "test"):
        if _runner_line(words):
            return found
        if (_BUILDS.search(names) or _BUILDERS.search(" ".join([*words, ""]))) and _is_building(names, words):
            found.append(" ".join(words))
    return found


def builds(manifest: Manifest) -> list[str]:
    """List the commands of a package's own build."""
    scripts = table(manifest, "scripts")
    name = next(filter(scripts.__contains__, ("build", "compile", "prepare", "prepack", "prepublish")), "")
    return [" ".join(words) for names, words in _commands(scripts, name) if _is_building(names, words)]


def _is_building(names: str, words: list[str]) -> bool:
    program = next((word for word in words if not _ASSIGNMENT.fullmatch(word)), "")
    return not _NO_BUILD.search(f"{names} {program}") and not _runner_line(words)


def _commands(scripts: dict[str, str], name: str, within: tuple[str, ...] = ()) -> Iterator[tuple[str, list[str]]]:
    """Yield the words of each command that a script runs, with the names of the scripts that lead to it.

    The scripts that it calls are put in their place, so that no package manager is needed to run it.
    """
    for script in (f"pre{name}", name) if name in scripts and name not in within else ():
        commands: list[list[str]] = [[]]
        for word in _WORD.findall(scripts.get(script, "")):
            if word in ("&&", "||", ";"):
                commands.append([])
            elif word not in ("cross-env", "npx"):
                commands[-1].append(word)
        for words in filter(None, commands):
            called, extra = _called_scripts(scripts, words)
            if not called:
                yield " ".join([*within, script]), words
            variables = list(filter(_ASSIGNMENT.fullmatch, words))
            for inner in called:
                for names, command in _commands(scripts, inner, (*within, name)):
                    yield names, [*variables, *command, *(extra if names.endswith(f" {inner}") else [])]


def _called_scripts(scripts: dict[str, str], words: list[str]) -> tuple[list[str], list[str]]:
    """Give the scripts that a command calls, and the arguments that it adds."""
    plain = [word.strip("'\"") for word in words]
    for index, word in enumerate(plain):
        rest = [each for each in plain[index + 1 :] if each not in ("run", "run-script", "-s", "--silent", "--run")]
        if (
            (word in ("npm", "yarn", "pnpm") or plain[index : index + 2] == ["node", "--run"])
            and rest[:1]
            and rest[0] in scripts
        ):
            return rest[:1], [each for each in words[plain.index(rest[0], index) + 1 :] if each != "--"]
        if word in ("run-s", "run-p", "npm-run-all", "concurrently"):
            return [name for each in rest for name in fnmatch.filter(scripts, re.sub(r"^p?npm:", "", each))], []
    return [], []


def _runner_line(quoted: list[str]) -> RunnerLine | None:
    """Read a command that starts a runner, leaving out whatever wraps it, such as a tool for coverage."""
    words = []
    for word in quoted:
        if word[0] in "|&><" or word.startswith("2>"):
            break
        words.append("".join(shlex.split(word)))
    names = [re.sub(r"^.*/(?=[^/]*$)|\.[cm]?js$", "", word) if "node_modules/" in word else word for word in words]
    names = [{"borp": "node", "_mocha": "mocha"}.get(name, name) for name in names]
    uses_node = "--test" in words or "borp" in words
    starts = [index for index, name in enumerate(names) if name in RUNNERS and (RUNNERS[name] != "node" or uses_node)]
    if not starts or "bench" in words or "typecheck" in words:
        return None
    before, after = words[: starts[0]], [] if "borp" in words else words[starts[0] + 1 :]
    variables = [word for word in before if _ASSIGNMENT.fullmatch(word) and "$" not in word]
    if "node" in before and (flags := before[before.index("node") + 1 :]) and "--experimental-vm-modules" in flags:
        variables.append("NODE_OPTIONS=--experimental-vm-modules")
    return RunnerLine(names[starts[0]], tuple(variables), *_options_and_targets(after))


def _options_and_targets(words: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    options: list[list[str]] = []
    targets, last = [], ""
    for word in (word for word in words if word not in ("--", "run", "watch", "dev")):
        is_path = re.search(r"[/*]|\.[cm]?[jt]sx?$|^(tests?|specs?|src|lib|\.)$", word)
        if word.startswith("-"):
            options.append([word])
        elif last.startswith("-") and "=" not in last and (_TAKES_A_VALUE.fullmatch(last) or not is_path):
            options[-1].append(word)
        else:
            targets.append(word)
        last = word
    options = [each for each in options if each != ["-u"]]  # alone it updates snapshots; Mocha's takes a value
    kept = (each for each in options if not _LEFT_OUT.fullmatch(each[0].partition("=")[0]) and "$" not in "".join(each))
    return tuple(word for option in kept for word in option), tuple(each for each in targets if "$" not in each)
