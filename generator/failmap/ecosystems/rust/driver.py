"""Runs a Cargo workspace's tests inside a job, each in a process of its own."""

import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from failmap.ecosystems.compiled_driver import Ending, Result, Run, execute

Modules = dict[tuple[str, ...], Path]
"""The file of each module of a crate, by its path."""

_MODULE = re.compile(r'(?:#\[path *= *"([^"]+)"\]\s*(?:#\[.*\]\s*)*)?(?:pub\S*\s+)?\bmod (?:r#)?(\w+);')
_DOC_TEST = re.compile(r"^test ((\S+) - (.*?) ?\(line (\d+)\))(?: - [a-z ]+)? \.\.\. (\w+)", re.MULTILINE)
# Given to Cargo as the runner, this prints how a binary of tests is to be run.
_DESCRIBE = "import json, os, sys; print('\\n@', json.dumps([sys.argv[1], os.getcwd(), dict(os.environ)]))"


def results(run: Run) -> Iterator[Result]:
    described = execute(["cargo", "metadata", "--quiet", "--no-deps", "--format-version=1"], Path.cwd())
    if described.code:
        raise SystemExit(described.output)
    for package in json.loads(described.output.splitlines()[-1])["packages"]:
        features = ",".join(name for name in os.environ["FAILMAP_FEATURES"].split() if name in package["features"])
        cargo = ["cargo", "test", f"--manifest-path={package['manifest_path']}", f"--features={features}"]
        for target in package["targets"]:
            modules = _modules(Path(target["src_path"]), ())
            files = [file for file in dict.fromkeys(map(run.name, modules.values())) if run.wants(file)]
            is_available = set(target.get("required-features", ())) <= _enabled(package, features)
            has_own = not run.tests or any(run.wants(file) and _selects_tests(run, file) for file in files)
            if target["test"] and is_available and has_own:
                yield from _target_results(run, [*cargo, _option(target)], modules, files)
            documented = [file for file in files if any(test.startswith(f"{file}::doc") for test in run.tests)]
            if target["doctest"] and (documented or not run.tests):
                yield from _doc_results(run, cargo, documented, files)


def _selects_tests(run: Run, file: str) -> bool:
    """Whether more of a file is selected than its examples."""
    return any(test.partition("::")[0] == file and not re.match(r"[^:]*::doc(::|$| )", test) for test in run.tests)


def _enabled(package: dict[str, Any], features: str) -> set[str]:
    enabled = {"default", *features.split(",")}
    for _ in package["features"]:
        enabled |= {implied for name in enabled for implied in package["features"].get(name, ())}
    return enabled


def _option(target: dict[str, Any]) -> str:
    kind = target["kind"][0]
    return f"--{kind}={target['name']}" if kind in ("bin", "test", "example", "bench") else "--lib"


def _runner(*command: str) -> str:
    return f"--config=target.'cfg(all())'.runner={json.dumps(command)}"


def _modules(file: Path, path: tuple[str, ...]) -> Modules:
    found = {path: file}
    folder = file.parent if not path or file.name == "mod.rs" else file.with_suffix("")
    for given, name in _MODULE.findall(file.read_text("utf-8", "replace")) if file.is_file() else ():
        places = [file.parent / given] if given else [folder / f"{name}.rs", folder / name / "mod.rs"]
        if (inner := next(filter(Path.is_file, places), None)) and len(path) < 20:
            found |= _modules(inner, (*path, name))
    return found


def _target_results(run: Run, cargo: list[str], modules: Modules, files: list[str]) -> Iterator[Result]:
    built = run.compile([*cargo, "--message-format=short", _runner(sys.executable, "-IS", "-c", _DESCRIBE)], Path.cwd())
    if built.code:
        yield from run.unbuilt(files, built)
        return
    binary, folder, environment = json.loads(built.output.rpartition("\n@ ")[2].partition("\n")[0])
    environment["RUST_BACKTRACE"] = "1"
    listed = run.test([binary, "--list", "--format=terse"], folder, environment)
    for test in re.findall(r"^(.+): test$", listed.output, re.MULTILINE):
        parts = tuple(test.split("::"))
        depth = max(length for length in range(len(parts)) if parts[:length] in modules)
        name = "::".join([run.name(modules[parts[:depth]]), *parts[depth:]])
        if not run.wants(name):
            continue
        finished = run.test([binary, "--exact", test, "--nocapture", "--test-threads=1"], folder, environment)
        summary = re.search(r"^test result: \w+\. (\d) passed; (\d) failed", finished.output, re.MULTILINE)
        if finished.timed_out:
            yield Result(name, "timeout")
        elif summary and not finished.code:
            yield Result(name, "passed" if summary[1] == "1" else "skipped")
        else:
            output = finished.output.replace(" at ./", f" at {folder}/")
            yield Result(name, "failed", output if summary else f"{output}\n{finished.how}")


def _doc_results(run: Run, cargo: list[str], documented: list[str], files: list[str]) -> Iterator[Result]:
    """Examples are named by their item and their order there, since their lines move from version to version."""
    items = [re.sub(r" \(\d+\)$", "", test).split("::") for test in run.tests if re.match(r"[^:]*::doc(::|$| )", test)]
    # rustdoc selects by any part of its own name for an example, and takes a space for the end of that part.
    filters = {parts[-1].split()[-1] if parts[2:] else Path(parts[0]).name for parts in items if parts[0] in documented}
    limit = _runner("timeout", "--foreground", f"{(run.slowdown + 1) * (run.seconds + 1):.0f}")
    finished = execute([*cargo, "--doc", limit, "--", "--test-threads=1", *sorted(filters)], Path.cwd())
    if finished.code and "\ntest result: " not in finished.output:
        yield from run.unbuilt((f"{file}::doc" for file in documented or files[:1]), finished)
    seen: Counter[str] = Counter()
    for title, file, item, _, said in sorted(
        _DOC_TEST.findall(finished.output), key=lambda each: (each[1], int(each[3]))
    ):
        name = "::".join(filter(None, [run.name(Path(file).absolute()), "doc", item]))
        seen[name] += 1
        output = finished.output.partition(f"---- {title} stdout ----\n")[2].partition("\n---- ")[0]
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        yield _doc_result(name, said, output.partition("\nfailures:\n")[0])


def _doc_result(name: str, said: str, output: str) -> Result:
    if said != "FAILED":
        status: Ending = "passed" if said == "ok" else "skipped"
        return Result(name, status)
    if "Couldn't compile the test" in output:
        return Result(name, "error", f"the test does not compile: {output.strip().splitlines()[0]}")
    return Result(name, "timeout") if "exit status: 124" in output else Result(name, "failed", output)


if __name__ == "__main__":
    Run().report(results)
