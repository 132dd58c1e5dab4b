"""Why a reply gives nothing to run."""


class NoCode(Exception):
    """The reply has no answer in it."""


class BrokenCode(Exception):
    """The reply has an answer that cannot be used, such as invalid Python or a diff that does not apply."""
