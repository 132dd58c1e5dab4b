"""Options that several commands share.

Each command imports its library function only when it runs, so that every command starts quickly.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

FAMILIES_HELP = "topic/family, a topic, or a family's folder"


def command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], int], about: str, *, archive: bool = True
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
    parser.set_defaults(run=run)
    if archive:
        parser.add_argument("--cases", type=Path, default="cases", metavar="DIR", help="the archive (default: cases)")
        parser.add_argument(
            "--cache", type=Path, default=".failmap", metavar="DIR", help="the private cache (default: .failmap)"
        )
    return parser


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, metavar="N", help="programs to run at once (default: one a core)")


def add_scheduler(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run the programs on this Dask cluster")


def add_unconfined(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--unconfined", action="store_true", help="go on where the system cannot confine programs")


def add_base_url(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base-url", type=_base_url, metavar="URL", help="the site's address (default: archive.yaml's)"
    )


def _base_url(text: str) -> str | None:
    from failmap.archive.rules import normal_base_url

    try:
        return normal_base_url(text) if text else None
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{text}" is not a whole number of 1 or more')
    return int(text)
