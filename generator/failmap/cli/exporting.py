"""The `export` command."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from failmap.cli.console import notify, progress, say
from failmap.cli.options import Commands, add_jobs, command
from failmap.model.text import count_of


def add_commands(commands: Commands) -> None:
    export = command(commands, "export", _export, "write repair tasks and preference pairs, in splits that do not leak")
    export.add_argument("--out", type=Path, required=True, metavar="DIR", help="the dataset's folder")
    export.add_argument("--members", action="store_true", help="include held repairs and members-only families")
    export.add_argument(
        "--splits", type=_splits, metavar="A,B,C", help="shares of train, validation and test (default: 80,10,10)"
    )
    export.add_argument(
        "--prompt",
        choices=("full", "bare", "located", "report"),
        help="bare leaves the checks out; located shows where a project's fix is; report has only the bug's report "
        "(default: full, or report for swebench)",
    )
    export.add_argument(
        "--format", choices=("failmap", "swebench"), default="failmap", help="swebench: imported fixes, with its fields"
    )
    add_jobs(export)


def _splits(text: str) -> tuple[float, float, float]:
    from failmap.archive.rules import valid_splits

    try:
        return valid_splits(text.split(","))
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def _export(options: Namespace) -> int:
    from failmap.dataset.export import export

    result = export(
        out=options.out,
        cases=options.cases,
        cache=options.cache,
        members=options.members,
        splits=options.splits,
        prompt=options.prompt,
        format=options.format,
        jobs=options.jobs,
        progress=progress,
    )
    notify(result.notices)
    summary = result.summary
    for split, rows in result.swebench_rows.items():
        say(f"  {split:<12}{count_of(rows, 'task')}")
    for split, groups in summary.groups.items() if options.format == "failmap" else ():
        tasks, pairs = (
            count_of(summary.rows("repair", split), "repair task"),
            count_of(summary.rows("pairs", split), "pair"),
        )
        if "projects" in summary.parts:
            tasks += f", {count_of(summary.rows('projects', split), 'project task')}"
        say(f"  {split:<12}{tasks} and {pairs}, from {count_of(groups, 'evaluation group')}")
    say(f"Wrote {result.out}.")
    return 0
