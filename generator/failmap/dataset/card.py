"""The dataset card: a README with the front matter that the `datasets` library and the Hugging Face Hub read."""

import re
from typing import Any

import yaml

from failmap.dataset.licences import hub_fields
from failmap.dataset.summary import DataFile, DatasetSummary
from failmap.model.archive import SPLITS
from failmap.model.private import MARK

_HEADINGS = {"repair": "repair tasks", "pairs": "pairs", "projects": "project tasks"}

_STYLES = {
    "bare": "The prompts are bare: they leave the checks out.",
    "located": "A project's prompt shows the code that its fix changes, and so tells where the bug is.",
    "report": "The prompts leave the checks out. A project's has only the report of its bug, and no code.",
}


def card(summary: DatasetSummary) -> str:
    """The text of `README.md`."""
    settings = summary.settings
    columns = [f"| `{name}` | {', '.join(parts)} | {meaning} |" for name, parts, meaning in summary.glossary]
    paragraphs = [
        f"---\n{yaml.safe_dump(_front_matter(summary), sort_keys=False)}---",
        f"# {_literal(settings.title)}",
        f"**{MARK}**" if summary.members else None,
        settings.description and _without_html(settings.description),
        "\n".join(f"- `{part}`. {meaning}" for part, meaning in summary.parts.items()),
        '```python\nfrom datasets import load_dataset\n\ntasks = load_dataset("path/to/this/folder", "repair")\n```',
        "`failmap grade` judges answers to the tasks against the archive.",
        _STYLES.get(summary.prompt),
        "## Splits",
        _split_table(summary),
        f"A hash of each evaluation group's first name decides its split, aiming at {summary.shares}. "
        "A family's variants share a group, and so do families with the same repair. "
        "The pairs hold the answers to their split's tasks.",
        *summary.omissions,
        "## Columns",
        "Every value is text.",
        "\n".join(["| column | in | meaning |", "| --- | --- | --- |", *columns]),
        *(["## Source", _without_html(settings.provenance)] if settings.provenance else []),
        "## Licence",
        _literal(summary.licence),
        "## Canary",
        f"To keep this data out of a training corpus, drop whatever holds this text:\n\n    {summary.canary}",
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _split_table(summary: DatasetSummary) -> str:
    headings = [*map(_HEADINGS.__getitem__, summary.parts), "families", "groups"]
    rows = [["split", *headings], ["---", *["--:"] * len(headings)]]
    for split in SPLITS:
        counts = [
            *(summary.rows(part, split) for part in summary.parts),
            summary.families[split],
            summary.groups[split],
        ]
        rows.append([split, *(f"{count:,}" for count in counts)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _front_matter(summary: DatasetSummary) -> dict[str, Any]:
    files: dict[str, list[DataFile]] = {}
    for file in summary.loadable:
        files.setdefault(file.part, []).append(file)
    return {
        "pretty_name": summary.settings.title,
        **hub_fields(summary.licenses),
        "task_categories": ["text-generation"],
        "tags": ["code", "program-repair"],
        "configs": [
            {"config_name": part, "data_files": [{"split": file.split, "path": file.path} for file in found]}
            | ({"default": True} if part == "repair" else {})
            for part, found in files.items()
        ],
        "dataset_info": [
            {"config_name": part, "features": [{"name": name, "dtype": "string"} for name in summary.columns[part]]}
            for part in files
        ],
        # `datasets` keys its cache on the card, and would otherwise miss a change that leaves the counts alone.
        "sha256": {file.path: file.sha256 for file in summary.loadable},
    }


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&#|]", r"\\\g<0>", text)


def _without_html(prose: str) -> str:
    """Markdown in which raw HTML stays text, as it does on the site."""
    return re.sub(r"(`+).*?\1|\\.|<", lambda found: "&lt;" if found[0] == "<" else found[0], prose, flags=re.S)
