"""`build` and `serve`."""

import contextlib
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from failmap.cli.console import notify, progress, report_problems, say
from failmap.cli.options import Commands, add_base_url, add_jobs, add_scheduler, command
from failmap.model.problems import FailmapError
from failmap.model.text import count_of

if TYPE_CHECKING:
    from failmap.site.build import BuildResult


def add_commands(commands: Commands) -> None:
    build = command(commands, "build", _build, "run every case, record the evidence and publish the site")
    build.add_argument("--out", type=Path, default="site", metavar="DIR", help="the site's folder (default: site)")
    add_base_url(build)
    build.add_argument("--previous", metavar="SITE_OR_URL", help="what was last published (default: the site's folder)")
    build.add_argument("--audit", action="store_true", help="audit too, and show the results on the pages")
    build.add_argument("--quick-audit", action="store_true", help="the same, with only oracles and functions' mutants")
    _add_shared(build)
    add_jobs(build)
    add_scheduler(build)
    serve = command(commands, "serve", _serve, "preview the site on this machine, following edits")
    serve.add_argument("--port", type=int, default=8000, metavar="N", help="0 picks a free one (default: 8000)")
    serve.add_argument("--out", type=Path, metavar="DIR", help="also keep the public site up to date in this folder")
    serve.add_argument("--public", action="store_true", help="show what the public sees: no drafts or member content")
    _add_shared(serve)
    add_jobs(serve)


def _add_shared(parser: ArgumentParser) -> None:
    parser.add_argument("--host-runtime", action="store_true", help="publish the editor's Pyodide, fetched with npm")
    parser.add_argument(
        "--skip-missing-tools", action="store_true", help="leave out the families whose toolchain is absent"
    )


def _build(options: Namespace) -> int:
    from failmap.site.build import build

    result = build(
        cases=options.cases,
        out=options.out,
        cache=options.cache,
        base_url=options.base_url,
        previous=options.previous,
        jobs=options.jobs,
        audit=options.audit,
        quick_audit=options.quick_audit,
        host_runtime=options.host_runtime,
        skip_missing_tools=options.skip_missing_tools,
        scheduler=options.scheduler,
        progress=progress,
    )
    notify(result.notices)
    say(_summary(result))
    return 0


def _summary(result: "BuildResult") -> str:
    members = f", and {result.members_only:,} more for members only" if result.members_only else ""
    left_out = f" Left out {count_of(len(result.left_out), 'family', 'families')}." if result.left_out else ""
    removed = f", removed {result.files_removed:,}" if result.files_removed else ""
    return (
        f"{result.out} has {count_of(result.cases, 'case')} in {count_of(result.families, 'family', 'families')} "
        f"and {count_of(result.topics, 'topic')}{members}.{left_out}\n"
        f"Ran {count_of(result.programs_run, 'program')}; wrote {result.files_written:,} of "
        f"{count_of(result.files, 'file')}{removed}, in {result.seconds:.1f} s."
    )


def _serve(options: Namespace) -> int:
    from failmap.site.preview.serve import serve

    told: set[str] = set()

    def on_build(result: "BuildResult | FailmapError", url: str) -> None:
        if isinstance(result, FailmapError):
            report_problems(result.problems)
        else:
            notify(notice for notice in result.notices if notice not in told)
            told.update(result.notices)
            say(f"Built {count_of(result.cases, 'case')} in {result.seconds:.1f} s.")
        if url not in told:
            told.add(url)
            say(f"Serving at {url} and watching {options.cases}. Press Ctrl-C to stop.")

    with contextlib.suppress(KeyboardInterrupt):
        serve(
            cases=options.cases,
            cache=options.cache,
            out=options.out,
            port=options.port,
            jobs=options.jobs,
            host_runtime=options.host_runtime,
            skip_missing_tools=options.skip_missing_tools,
            public=options.public,
            progress=progress,
            on_build=on_build,
        )
    return 0
