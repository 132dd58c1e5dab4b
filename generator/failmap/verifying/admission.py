"""What a stranger's record may ask of this machine: no more than a family in an archive may."""

from collections.abc import Callable, Iterator
from functools import partial

from failmap.archive import rules
from failmap.archive.formats import MAX_SECONDS
from failmap.model.archive import Family, Project
from failmap.trees.folders import check_tree


def refusals(family: Family) -> Iterator[str]:
    """Why a family that was restored from a record must not be run, if there is any reason."""
    if not 0 < family.seconds <= MAX_SECONDS:
        yield f"its time for a check, {family.seconds:g} s, is not within the limit of {MAX_SECONDS} s"
    project = family.project or Project()
    checked: list[tuple[str, tuple[str, ...], Callable[[str], str]]] = [
        ("language", (family.language,), rules.language_name),
        ("requires", project.requires, partial(rules.requirement, language=family.language)),
        ("tools", project.tools, rules.tool_name),
        ("command", (project.command,) if project.command else (), _shell_line),
        ("path", project.path, rules.import_root),
        ("focus", project.focus, rules.focus),
        ("tests", family.variants[0].tests, rules.test_name),
    ]
    for key, values, rule in checked:
        for value in values:
            try:
                value.encode()
                rule(value)
            except ValueError as error:
                yield f'its "{key}" is refused: {error}'
    for version in family.versions:
        try:
            check_tree({path: len(content) for path, content in project.tree(version).items()})
        except ValueError as error:
            yield f"the {version.name}'s files are refused: {error}"


def _shell_line(text: str) -> str:
    if "\0" in text:
        raise ValueError("it has a null character")
    return text
