"""`verify` and `diff`."""

from argparse import Namespace
from pathlib import Path

from failmap.cli.console import notify, progress, report_problems, say
from failmap.cli.options import Commands, add_jobs, add_unconfined, command
from failmap.model.text import count_of


def add_commands(commands: Commands) -> None:
    verify = command(commands, "verify", _verify, "run a published site or bundle again, and compare", archive=False)
    verify.add_argument("target", metavar="PATH_OR_URL", help="a site, a case's page, its case.json or its bundle")
    verify.add_argument(
        "--install",
        action="store_true",
        help="install the packages that projects require, and fetch their repositories",
    )
    verify.add_argument(
        "--repository", type=Path, metavar="PATH", help="a clone that has the commits of imported cases"
    )
    verify.add_argument(
        "--cases", type=Path, metavar="DIR", help="an archive that names their clones (default: cases, if it is there)"
    )
    verify.add_argument("--records-only", action="store_true", help="leave the pages unread")
    add_unconfined(verify)
    add_jobs(verify)

    diff = command(commands, "diff", _diff, "say which cases differ between two sites, and how", archive=False)
    diff.add_argument("old", metavar="OLD", help="the earlier site's folder or URL")
    diff.add_argument("new", metavar="NEW", help="the later site's folder or URL")
    diff.add_argument("--markdown", action="store_true", help="write Markdown, as for a pull request's summary")
    diff.add_argument(
        "--cases",
        type=Path,
        metavar="DIR",
        help="NEW's archive, which tells what became members-only (default: cases, if it is there)",
    )


def _verify(options: Namespace) -> int:
    from failmap.verifying.verify import verify

    result = verify(
        options.target,
        jobs=options.jobs,
        unconfined=options.unconfined,
        install=options.install,
        repository=options.repository,
        cases=options.cases,
        records_only=options.records_only,
        progress=progress,
        on_command=_show_command,
    )
    notify(result.notices)
    if not result.problems:
        held = f" Held repairs, which could not be run: {result.held:,}." if result.held else ""
        say(
            f"Verified {count_of(result.cases, 'case')}: {count_of(result.programs, 'program')} gave the "
            f"{count_of(result.observations, 'published observation')}.{held}"
        )
        counts = {"page": result.pages, "dataset row": result.dataset_rows}
        if compared := [count_of(number, what) for what, number in counts.items() if number]:
            say(f"Compared with the records: {' and '.join(compared)}.")
    return report_problems(result.problems)


def _show_command(case_id: str, line: str) -> None:
    say(f"Running the command of {case_id}: {line if line.isprintable() else repr(line)}")


def _diff(options: Namespace) -> int:
    from failmap.comparing.diff import diff
    from failmap.comparing.report import as_markdown, as_text

    cases = options.cases or (Path("cases") if Path("cases").is_dir() else None)
    result = diff(options.old, options.new, cases=cases, progress=progress)
    say(as_markdown(result) if options.markdown else as_text(result))
    return 1 if result.broken else 0
