"""How a schema is written down.

The fields and their types are declared once, in `model/records.py`. A schema names those that it has, and narrows some.
`reader.py` validates against the result, and `json_schema.py` describes it to other programs.
"""

from dataclasses import dataclass
from typing import Annotated, Any, NotRequired, TypedDict, get_origin, get_type_hints

from msgspec import Meta

from failmap.model.records import Held

_END = r"(?!\n)$"  # in Python, `$` alone lets a final newline through

CaseId = Annotated[str, Meta(pattern=rf"^[A-Za-z0-9][A-Za-z0-9_-]*{_END}")]
Sha256 = Annotated[str, Meta(pattern=rf"^[0-9a-f]{{64}}{_END}")]
CommitHash = Annotated[str, Meta(pattern=rf"^([0-9a-f]{{40}}|[0-9a-f]{{64}}){_END}")]
FileName = Annotated[str, Meta(pattern=rf"^[^/\\\x00-\x1f]+{_END}")]


@dataclass(frozen=True)
class Schema:
    """The types that a record of one schema must fit."""

    record: type
    executed: type  # of a version that is shown, as opposed to a held repair


def select(name: str, source: Any, kept: str | None = None, /, **narrowed: Any) -> Any:
    """A TypedDict with some of another's fields.

    Args:
        name: What the JSON Schema calls it.
        source: The TypedDict that declares the fields.
        kept: The names of those to take as they are, with spaces between. None takes all of them.
        narrowed: Fields to take with a stricter type, or with a description.
    """
    fields = get_type_hints(source, include_extras=True)
    for key in source.__optional_keys__:
        if get_origin(fields[key]) is not NotRequired:  # it is optional through `total=False`
            fields[key] = NotRequired[fields[key]]
    chosen = fields if kept is None else {key: fields[key] for key in kept.split()}
    return TypedDict(name, chosen | narrowed)  # type: ignore[operator]


def implementations(name: str, executed: Any) -> Any:
    """The type of a record's `implementations`.

    msgspec cannot choose between two kinds of object, so it takes any as the repair, and the reader checks that apart.
    """
    either = [{"$ref": f"#/$defs/{kind.__name__}"} for kind in (executed, Held)]
    repair = Annotated[dict[str, Any], Meta(extra_json_schema={"oneOf": either})]
    return TypedDict(name, {"failure": executed, "attempt": executed | None, "repair": repair})  # type: ignore[operator]
