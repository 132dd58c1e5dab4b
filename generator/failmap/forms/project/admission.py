"""What a stranger's record may ask of this machine: no more than a family in an archive may."""

from collections.abc import Callable, Iterator

from failmap.archive import rules
from failmap.forms.project.family import ProjectFamily
from failmap.proof.rules import unequal_tests


def refusals(family: ProjectFamily) -> Iterator[str]:
    """Why a project that was restored from a record must not be run, if there is any reason."""
    environment = family.environment
    checked: list[tuple[str, tuple[str, ...], Callable[[str], object]]] = [
        ("requires", environment.requires, family.ecosystem.check_requirement),
        ("tools", environment.tools, rules.tool_name),
        ("command", (environment.command,) if environment.command else (), _shell_line),
        ("path", environment.path, rules.import_root),
        ("focus", family.focus, rules.focus),
        ("tests", family.variants[0].tests, rules.test_name),
    ]
    for key, values, rule in checked:
        for value in values:
            try:
                value.encode()
                rule(value)
            except ValueError as error:
                yield f'its "{key}" is refused: {error}'
    for path in unequal_tests(family.trees().values(), family.named_tests(), family.ecosystem):
        yield f"its versions do not face the same tests: {path} differs between them"


def _shell_line(text: str) -> str:
    if "\0" in text:
        raise ValueError("it has a null character")
    return text
