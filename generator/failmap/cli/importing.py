"""`import git` and `import quixbugs`."""

from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from failmap.cli.console import notify, progress, report_problems, say
from failmap.cli.options import Commands, add_jobs, add_unconfined, command
from failmap.model.problems import Problem
from failmap.model.text import count_of
from failmap.model.values import to_json

_FOR_GIT = (
    "commit",
    "attempt",
    "since",
    "until",
    "list",
    "json",
    "afresh",
    "no_causes",
    "requires",
    "python",
    "setup",
    "command",
)


def add_commands(commands: Commands) -> None:
    bring = command(commands, "import", _import, "turn a repository's fixes, or a benchmark, into families")
    bring.add_argument("source", choices=["git", "quixbugs"], help="a git repository, or the QuixBugs benchmark")
    bring.add_argument("folder", type=Path, metavar="FOLDER", help="your clone of it")
    bring.add_argument("commit", nargs="?", metavar="COMMIT", help="git: the fix")
    bring.add_argument(
        "--attempt", action="append", default=[], metavar="COMMIT", help="git: an earlier fix that failed"
    )
    bring.add_argument("--since", metavar="DATE", help="git: import every fix from this day (YYYY-MM-DD) on")
    bring.add_argument("--until", metavar="DATE", help="git: and up to this day")
    bring.add_argument("--list", action="store_true", help="git: only say which commits would be tried, and why")
    bring.add_argument("--json", action="store_true", help="git: print that list as JSON")
    bring.add_argument("--afresh", action="store_true", help="git: import known fixes again, keeping IDs and prose")
    bring.add_argument("--no-causes", action="store_true", help="git: skip the search for where each bug came from")
    bring.add_argument("--requires", action="append", default=[], metavar="PACKAGE", help="git: an undeclared package")
    bring.add_argument("--python", metavar="VERSION", help="git: the interpreter, such as 3.9")
    bring.add_argument("--setup", metavar="COMMAND", help="git: a shell line to run before the tests")
    bring.add_argument("--command", metavar="COMMAND", help="git: a shell line that runs the tests")
    bring.add_argument("--topic", help="the topic for the families (default: the repository's name, or quixbugs)")
    add_jobs(bring)
    add_unconfined(bring)
    bring.set_defaults(wrong_usage=bring.error)


def _import(options: Namespace) -> int:
    if options.source == "git":
        if (options.commit is None) == (options.since is None) or (options.since and options.attempt):
            options.wrong_usage("give either COMMIT, with any --attempt, or --since DATE")
        if (options.until and not options.since) or (options.json and not options.list):
            options.wrong_usage("--until goes with --since, and --json with --list")
        return _import_git(options)
    if any(getattr(options, name) for name in _FOR_GIT):
        options.wrong_usage("`import quixbugs` takes only a folder and --topic")
    return _import_quixbugs(options)


def _import_git(options: Namespace) -> int:
    from failmap.importers.git.importer import import_git
    from failmap.sandbox.runners import UNCONFINED

    result = import_git(
        options.folder,
        options.commit,
        attempts=options.attempt,
        since=options.since,
        until=options.until,
        list_only=options.list,
        afresh=options.afresh,
        causes=not options.no_causes,
        requires=options.requires,
        python=options.python,
        setup=options.setup,
        command=options.command,
        topic=options.topic,
        cases=options.cases,
        cache=options.cache,
        jobs=options.jobs,
        unconfined=options.unconfined,
        progress=progress,
    )
    notify([*([] if result.confined else [UNCONFINED]), *result.notices])
    if options.json:
        say(to_json(list(map(asdict, result.listed)), indent=2))
    for each in result.listed if options.list and not options.json else ():
        say(f"{'try ' if each.tried else 'skip'} {each.commit[:7]} {each.date} {each.subject} [{each.reason}]")
    if options.list:
        return 0
    if options.commit and result.omitted:
        [fix] = result.omitted
        hint = "Nothing was written."
        return report_problems(
            [Problem(f"{fix.commit[:7]} cannot be imported: {fix.reason}", hint, str(options.folder))]
        )
    for fix in result.omitted:
        say(f"Left out {fix.commit[:7]} ({fix.subject}): {fix.reason}")
    for new in result.imported:
        attempts = f", after the attempt {', '.join(sha[:7] for sha in new.attempts)}" if new.attempts else ""
        say(f"Imported {new.commit[:7]} as {new.family}{attempts}")
    if options.commit:
        for old in result.kept:
            say(f"{old.commit[:7]} is here already, as {old.family}. Nothing was changed.")
        return 0
    candidates = len(result.imported) + len(result.kept) + len(result.omitted)
    say(f"Looked at {count_of(result.commits, 'commit')}. Likely fixes: {candidates:,}; --list says why.")
    say(f"Imported: {len(result.imported):,}. Left out: {len(result.omitted):,}. Here already: {len(result.kept):,}.")
    return 0


def _import_quixbugs(options: Namespace) -> int:
    from failmap.importers.quixbugs.importer import TOPIC, import_quixbugs
    from failmap.sandbox.runners import UNCONFINED

    topic = options.topic or TOPIC
    report = import_quixbugs(
        options.folder, cases=options.cases, cache=options.cache, topic=topic, jobs=options.jobs, progress=progress
    )
    notify([*([] if report.confined else [UNCONFINED]), *report.notices])
    for omission in report.omitted:
        part = f", {omission.check} of its tests" if omission.check else ""
        say(f"Left out {omission.program}{part}: {omission.reason}")
    if report.kept:
        say(f"Here already, and not changed: {', '.join(report.kept)}")
    checks = sum(bool(omission.check) for omission in report.omitted)
    say(
        f"Imported {count_of(len(report.imported), 'family', 'families')} into {options.cases / topic}. "
        f"Left out {count_of(len(report.omitted) - checks, 'program')} and {count_of(checks, 'check')}."
    )
    if report.imported or report.kept:
        return 0
    return report_problems([Problem("no program could be imported", "Is the checkout whole?", str(options.folder))])
