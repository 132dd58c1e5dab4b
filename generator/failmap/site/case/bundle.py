"""A case as files to take away: its JSON and its zip."""

import io
import textwrap
import zipfile
from collections.abc import Callable, Mapping
from typing import Any

from failmap.forms.registry import form_of_record
from failmap.model.archive import Files
from failmap.model.records import Case, Record, executed, sha256
from failmap.model.values import to_json
from failmap.trees.diffs import under

_SPREAD = frozenset(("implementations", "failure", "attempt", "repair", "further_attempts", "observations"))


def record_json(record: Record) -> str:
    """`case.json`, with one field or observation to a line. Indenting all of it would spread a value over a screen."""
    return _spread(record, 0) + "\n"


def bundle(case: Case, json_text: str) -> bytes:
    """The zip of a case's files, its `record_json`, a README and their checksums, all in a folder named by its ID."""
    files = case.files | {"case.json": json_text.encode(), "README.md": readme(case).encode()}
    files["SHA256SUMS"] = "".join(f"{sha256(content)}  {name}\n" for name, content in files.items()).encode()
    return zip_of(under(files, case.record["id"]))


def zip_of(files: Files) -> bytes:
    """A zip whose bytes depend only on the files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def readme(case: Case, commands: Callable[[Case, str], list[str]] | None = None) -> str:
    """The bundle's README: the command that runs each version, and what it was seen to do."""
    record, versions = case.record, executed(case.record)
    title = "".join(f"\\{c}" if c in "\\`*_[]<>&#~" else c for c in record["title"])
    commands = commands or form_of_record(record).commands
    parts = [f"# {record['id']}: {title}"]
    if versions["failure"]["source"] is not None:
        parts.append("Each program needs only Python's standard library, and prints its observations as its last line.")
    for name, run in versions.items():
        passed = [row["passed"] for row in run["observations"]]
        parts.append(f"`{name}` passes {sum(passed)} of {len(passed)} checks. From this folder, run:")
        parts.append(textwrap.indent("\n".join(commands(case, name)), "    "))
    if "repair" not in versions:
        parts.append("The repair is held for members, and is not in this bundle.")
    parts.append(
        "`case.json` has the contract, the licence and the recorded observations. `sha256sum -c SHA256SUMS`\n"
        "checks the files, and `failmap verify .` runs every version, confined, and compares it with the record."
    )
    return "\n\n".join(parts) + "\n"


def _spread(value: Mapping[str, Any] | list[Any], depth: int) -> str:
    if isinstance(value, list):  # of observations, or of further attempts
        opening, closing = "[]"
        lines = [_spread(item, depth + 1) if "observations" in item else to_json(item) for item in value]
    else:
        opening, closing = "{}"
        lines = [
            f'"{key}": {_spread(item, depth + 1) if item and key in _SPREAD else to_json(item)}'
            for key, item in value.items()
        ]
    indent = "\n" + "  " * depth
    return f"{opening}{indent}  {f',{indent}  '.join(lines)}{indent}{closing}"
