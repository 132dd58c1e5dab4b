"""The entry point, and the one error handler."""

import argparse
import contextlib
import errno
import io
import os
import signal
import sys
from collections.abc import Sequence

from failmap.cli import auditing, authoring, checking, exporting, grading, importing, membership, publishing, verifying
from failmap.cli.console import clear_progress, report_problems
from failmap.model.problems import FailmapError, Problem

COMMANDS = (publishing, verifying, authoring, importing, checking, auditing, membership, exporting, grading)


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(prog="failmap", description="Build a site from an archive of executable bug cases.")
    root.add_argument("--version", action=_Version, nargs=0, help="show the version")
    commands = root.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        module.add_commands(commands)
    return root


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    options = parser().parse_args(argv)
    with contextlib.suppress(ValueError):  # not in the main thread
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up as after Ctrl-C
    try:
        status: int = options.run(options)
        return status
    except FailmapError as error:
        return report_problems(error.problems)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on its way out
        return 1
    except OSError as error:
        hint = "Check the path, its permissions and the free space."
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            hint = "Free some space, in the temporary folder too, and run the command again."
        place = error.filename2 or error.filename or ""  # the second is where a copy was going
        return report_problems([Problem(error.strerror or str(error), hint, str(place))])
    except KeyboardInterrupt:
        clear_progress()
        print("Interrupted. Finished runs are kept in the cache.", file=sys.stderr)
        return 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"failmap {version('failure-map')}")
        parser.exit()
