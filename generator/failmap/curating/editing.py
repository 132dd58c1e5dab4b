"""Changing the files that an archive already has."""

import re
from collections.abc import Iterable
from pathlib import Path

from failmap.archive.writing import write_whole
from failmap.model.decoding import decode
from failmap.model.reading import read_bytes

_LINE_WITH_COMMENT = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|[^"#]|(?<=\S)#)*+(#.*)""")


def write_entries(
    path: Path, key: str, entries: list[tuple[int, str]], *, header: str, dropped: Iterable[int] = ()
) -> None:
    """Write a YAML file that is one list, with an entry to a line and the curator's comments where they were.

    Args:
        path: The file, which need not exist.
        key: The list's key.
        entries: For each, the line at which it starts in the file (0 if it is new) and its YAML.
        header: The comment that a new file starts with.
        dropped: The lines at which removed entries start. A comment on such a line goes too.
    """
    old = (decode(read_bytes(path), str(path)) if path.exists() else f"{header}\n").split("\n")
    starts = {line for line, _ in entries if line} | set(dropped)
    lines = [(min(starts, default=len(old)) - 0.5, f"{key}:")]
    trailing: dict[int, str] = {}
    for number, text in enumerate(old, 1):
        found = _LINE_WITH_COMMENT.fullmatch(text)
        if found and number in starts:
            trailing[number] = f"  {found[1]}"
        elif found:
            lines.append((number, found[1]))
    lines += [(line or len(old) + 1, f"  - {text}{trailing.pop(line, '')}") for line, text in entries]
    write_whole(path, "".join(f"{text}\n" for _, text in sorted(lines, key=lambda line: line[0])))
