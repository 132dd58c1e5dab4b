"""What an ecosystem is told about a tree."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Environment:
    """All that a tree's tests need in order to run."""

    language: str = "python"
    path: tuple[str, ...] = ()  # import roots; none means the top of the tree
    requires: tuple[str, ...] = ()
    command: str | None = None
    tools: tuple[str, ...] = ()
