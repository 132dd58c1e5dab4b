"""Checks as YAML that loads back to the same data."""

import json
from typing import Any

from failmap.model.archive import Check


def check_line(check: Check) -> str:
    raised = check.expected.get("$raised") if isinstance(check.expected, dict) else None
    outcome = f"raises: {raised}" if raised else f"expect: {flow(check.expected)}"
    return f"{{name: {flow(check.name)}, args: {flow(check.args)}, {outcome}}}"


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
