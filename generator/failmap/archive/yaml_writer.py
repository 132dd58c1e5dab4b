"""Writing YAML that loads back to the same data."""

import json
import re
from collections.abc import Mapping
from typing import Any

from failmap.archive.yaml_tree import parse
from failmap.model.archive import Check


def check_line(check: Check) -> str:
    raised = check.expected.get("$raised") if isinstance(check.expected, dict) else None
    outcome = f"raises: {raised}" if raised else f"expect: {flow(check.expected)}"
    return f"{{name: {flow(check.name)}, args: {flow(check.args)}, {outcome}}}"


def block(values: Mapping[str, object], indent: str = "") -> str:
    """A mapping with a key to a line, and a list's entries below its key. Keys with an empty value are left out."""
    lines = []
    for key, value in values.items():
        name = key if re.fullmatch(r"[A-Za-z][\w.-]*", key, re.ASCII) else flow(key)
        if value and isinstance(value, Mapping):
            lines.append(f"{indent}{name}:\n{block(value, indent + '  ')}")
        elif value and isinstance(value, list | tuple):
            lines += [f"{indent}{name}:\n", *(f"{indent}  - {flow(item)}\n" for item in value)]
        elif value:
            lines.append(f"{indent}{name}: {flow(value)}\n")
    return "".join(lines)


def with_keys(text: str, values: Mapping[str, object]) -> str:
    """A file's text with some top-level keys written anew, at its end. Its other keys and comments stay as they are."""
    lines = text.splitlines(keepends=True)
    keys = [key for key, _ in parse(text, "").pairs()]
    ends = [key.line - 1 for key in keys[1:]] + [len(lines)]
    for key, end in reversed(list(zip(keys, ends, strict=False))):
        if key.text in values:
            lines[key.line - 1 : end] = [line for line in lines[key.line - 1 : end] if line.startswith("#")]
    return "".join(lines) + block(values)


def flow(value: Any) -> str:
    """Plain data on one line. Text is always quoted, so no version of YAML takes it for anything else."""
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    if isinstance(value, dict):
        # A key longer than a parser looks ahead needs the explicit mark.
        pairs = ((flow(key), flow(item)) for key, item in value.items())
        return f"{{{', '.join(('? ' if len(key) > 200 else '') + f'{key}: {item}' for key, item in pairs)}}}"
    if isinstance(value, str):
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in json.dumps(value, ensure_ascii=False))
    return json.dumps(value)
