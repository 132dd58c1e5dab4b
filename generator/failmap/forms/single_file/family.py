"""A family whose versions are single Python files."""

from dataclasses import dataclass, replace
from typing import Self

from failmap.model.archive import Check, Family, Version


@dataclass(frozen=True)
class Program(Version):
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class ProgramFamily(Family):
    versions: tuple[Program, ...]
    entry: str = "solve"
    tolerance: float | None = None
    oracle: str | None = None  # the text of oracle.py

    @property
    def repair(self) -> Program:
        return self.versions[-1]

    def distinct_checks(self) -> list[Check]:
        """The checks that are written as data, with each pair of arguments and expected value once."""
        return []

    def callable_code(self, text: str) -> str:
        """The part of a version's text that must be loaded in order to call the entry function."""
        return text

    def without_repair(self) -> Self:
        return replace(super().without_repair(), oracle=None)
