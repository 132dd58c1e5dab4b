"""The commands in the README of a project's bundle, as the release of schema 2 wrote them. Such bundles must verify."""

import posixpath
import shlex

from failmap.formats.v2.bundle import WHOLE_TREES
from failmap.model.records import Case


def first_commands(case: Case, version_name: str) -> list[str]:
    record = case.record
    if record["form"] != "project":
        return [f"python3 {version_name}.py"]
    requires, tests, command = record.get("requires", []), record.get("tests", []), record.get("command")
    if record.get("language") == "python" and not command:
        install = ["python3", "-m", "pip", "install", "pytest", *requires]
        roots = ":".join(root for root in map(posixpath.normpath, record.get("path", [])) if root != ".")
        line = (f"PYTHONPATH={shlex.quote(roots)} " if roots else "") + shlex.join(["python3", "-m", "pytest", *tests])
    else:
        install = ["npm", "install", "--no-save", "--ignore-scripts", "--prefix", ".", *requires]
        line = command or shlex.join(["node", "--test", *dict.fromkeys(test.partition("::")[0] for test in tests)])
        if "FAILMAP_REPORT" in line:
            line = f"export FAILMAP_REPORT=/dev/stdout; {line}"
        if requires:
            line = f'export PATH="$PWD/node_modules/.bin:$PATH"; {line}'
    lines = [shlex.join(install), line] if requires else [line]
    return [f"(cd {WHOLE_TREES}/{version_name} && {each})" for each in lines]
