"""`invite` and `revoke`."""

from argparse import Namespace

from failmap.cli.console import notify, say
from failmap.cli.options import Commands, add_base_url, command


def add_commands(commands: Commands) -> None:
    invite = command(commands, "invite", _invite, "add a member, and print their sign-in link once")
    invite.add_argument("name", metavar="NAME", help="for your own list; it is never published")
    add_base_url(invite)
    revoke = command(commands, "revoke", _revoke, "remove a member from the next build on")
    revoke.add_argument("name", metavar="NAME")


def _invite(options: Namespace) -> int:
    from failmap.curating.members import invite

    invitation = invite(options.name, cases=options.cases, base_url=options.base_url)
    say(f"Invited {invitation.name}. The link works from the next build on, and cannot be shown again:\n")
    say(invitation.link if invitation.base_url else f"http://127.0.0.1:8000/{invitation.link}")
    if not invitation.base_url:
        notify(["With no base URL, the link is for `failmap serve`. Elsewhere, paste it on the sign-in page."])
    return 0


def _revoke(options: Namespace) -> int:
    from failmap.curating.members import revoke

    revoke(options.name, cases=options.cases)
    say(f"Revoked {options.name}. Build and deploy to shut them out; what they have already read stays theirs.")
    return 0
