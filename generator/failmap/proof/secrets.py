"""Finding private keys and tokens in what a project is about to publish."""

import re
from collections.abc import Collection, Iterable, Iterator

from failmap.model.records import Excerpt

# Only formats that their issuers made recognisable. A guess at passwords would hold back honest test data.
_FORMATS = {
    "a private key": r"-----BEGIN (?:[A-Z0-9]+ )*PRIVATE KEY(?: BLOCK)?-----"
    r"|PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1\w{58}",
    "an AWS access key": r"\b(?:AKIA|ASIA)(?![A-Z2-7]{9}EXAMPLE)[A-Z0-9]{16}\b",
    "a GitHub token": r"\bgh[pousr]_[A-Za-z0-9]{36,}|\bgithub_pat_\w{50,}",
    "a GitLab token": r"\bglpat-[\w-]{20,}",
    "a Slack token": r"\bxox[abeprs]-[0-9]+-[\w-]{10,}|hooks\.slack\.com/services/T\w+/B\w+/\w{20,}",
    "a Stripe key": r"\b[sr]k_live_[A-Za-z0-9]{20,}",
    "a Google API key": r"\bAIza[\w-]{35}",
    "a package registry's token": r"\bnpm_[A-Za-z0-9]{36}|\bpypi-AgE[\w-]{50,}",
    "a model provider's key": r"\bsk-(?:ant|proj)-[\w-]{40,}|\bsk-\w{20}T3BlbkFJ\w{20}|\bhf_[A-Za-z]{34}\b",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _FORMATS.items()}


def secrets_in(pieces: Iterable[Excerpt], allowed: Collection[str]) -> Iterator[str]:
    """Each secret's kind and place, such as "a private key in deploy.pem:1". The secret itself is never repeated."""
    for piece in dict.fromkeys(piece for piece in pieces if piece.path not in allowed):
        for kind, pattern in _PATTERNS.items():
            if found := pattern.search(piece.text):
                line = piece.first_line + piece.text.count("\n", 0, found.start())
                yield f"{kind} in {piece.path}:{line}"
