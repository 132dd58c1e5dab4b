"""`init`, `new`, `retire` and `renumber`."""

import shlex
from argparse import Namespace
from pathlib import Path

from failmap.cli.console import notify, say
from failmap.cli.options import Commands, command


def add_commands(commands: Commands) -> None:
    init = command(commands, "init", _init, "start an archive, without overwriting anything")
    init.add_argument(
        "--github", action="store_true", help="add workflows that publish to GitHub Pages and review pull requests"
    )
    new = command(commands, "new", _new, "write a working family to edit, with a free block of IDs")
    new.add_argument("family", metavar="FAMILY", help="topic/family")
    new.add_argument(
        "--form",
        choices=("function", "project"),
        default="function",
        help="one function with checks (the default), or trees of files with tests",
    )
    retire = command(commands, "retire", _retire, "take a family out, and leave a notice at each of its URLs")
    retire.add_argument("family", metavar="FAMILY", help="topic/family, or its folder")
    retire.add_argument("--why", required=True, metavar="TEXT", help="the reason, for the notice")
    retire.add_argument("--see", metavar="ID", help="the case that succeeds it")
    renumber = command(commands, "renumber", _renumber, "give a family free IDs, as when two branches took the same")
    renumber.add_argument("family", metavar="FAMILY", help="topic/family, or its folder")


def _init(options: Namespace) -> int:
    from failmap.curating.repository import installed_from
    from failmap.curating.start import init

    is_inside = options.cases.resolve().is_relative_to(Path.cwd())
    written = init(cases=options.cases, repository="." if is_inside else None, github=options.github)
    for path in written:
        say(f"Wrote {path}")
    if not written:
        say(f"{options.cases} is an archive already. Nothing was changed.")
    if any(path.suffix == ".yml" for path in written) and not installed_from():
        notify(["In each workflow, set FAILMAP to the git+https URL from which pip can install failmap."])
    if (settings := options.cases / "archive.yaml") in written:
        say(f"Set contact in {settings}, so that visitors can ask for access to what you hold back.")
    if not options.github:
        say(f"For GitHub Pages and reviews of pull requests, {_next(options, 'init', '--github')} adds workflows.")
    say(f"Next: {_next(options, 'build')} publishes it, and {_next(options, 'new', 'TOPIC/FAMILY')} adds to it.")
    return 0


def _new(options: Namespace) -> int:
    from failmap.curating.start import new

    family = new(options.family, cases=options.cases, form=options.form, cache=options.cache)
    for path in family.written:
        say(f"Wrote {path}")
    say(f"{family.name} is {family.id}. Make it your own, then run {_next(options, 'check', family.name)}.")
    return 0


def _retire(options: Namespace) -> int:
    from failmap.curating.retire import retire

    family = retire(options.family, why=options.why, see=options.see, cases=options.cases)
    ids = _span([retirement.id for retirement in family.retirements])
    say(f"Retired {family.name} ({ids}). Its files are kept in {family.kept_in}.")
    if family.heirs:
        say(f"Keep that folder, since it is extended by {', '.join(family.heirs)}.")
    if family.retirements[0].public:
        say("The next build leaves a notice at each of its URLs.")
    else:
        say("It was not public, so the site gets no notice.")
    return 0


def _renumber(options: Namespace) -> int:
    from failmap.curating.renumber import renumber

    family = renumber(options.family, cases=options.cases, cache=options.cache)
    say(f"{family.name} was {_span(family.old_ids)}, and is now {_span(family.new_ids)}.")
    return 0


def _span(ids: list[str]) -> str:
    return ", ".join(ids) if len(ids) <= 5 else f"{ids[0]}, {ids[1]} and {len(ids) - 2} more"


def _next(options: Namespace, *words: str) -> str:
    elsewhere = [] if options.cases == Path("cases") else ["--cases", str(options.cases)]
    return f"`{shlex.join(['failmap', *words, *elsewhere])}`"
