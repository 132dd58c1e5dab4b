"""An incremental build makes, or keeps, one unit at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

File = tuple[str, bytes | Iterable[bytes]]
"""A path within the site, with forward slashes, and its content: whole, or in pieces if it may be large."""


@dataclass(frozen=True)
class Unit:
    """Files that are made together, such as one page or the whole search index. It is like a rule of a makefile.

    `render` is called only if the `repr` of `inputs` has changed, or the generator, the theme or the `Site` has, or
    one of the files is missing or altered. So `inputs` must hold everything else that the files depend on.
    """

    name: str
    inputs: object
    render: Callable[[], Iterable[File]]


def file_unit(path: str, content: bytes) -> Unit:
    """A unit of one file, whose content is already known."""
    return Unit(path, content, lambda: [(path, content)])
