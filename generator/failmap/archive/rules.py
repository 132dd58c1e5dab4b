"""Rules for single values. Each function returns its value in normal form, or raises ValueError with a sentence."""

import base64
import contextlib
import datetime
import keyword
import math
import re
import unicodedata
from collections.abc import Iterable

from failmap.trees.paths import check_path


def one_line(text: str) -> str:
    return re.sub(r"\s*\n\s*", " ", text)


def function_name(text: str) -> str:
    name = unicodedata.normalize("NFKC", text)
    if not name.isidentifier() or keyword.iskeyword(name):
        raise ValueError(f'"{name}" is not the name of a function')
    return name


def class_name(text: str) -> str:
    if not text.isidentifier():
        raise ValueError('"raises" must be a class name')
    return text


def iso_date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(f'"{text}" is not a date') from None


def id_prefix(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]+([-_][A-Za-z0-9]+)*", text):
        raise ValueError(f'"{text}" cannot start an ID')
    return text


def web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#<>\"]+[^\s<>\"]*", text, re.IGNORECASE) or not text.isprintable():
        raise ValueError(f'"{text}" is not a web address')
    return text


def normal_base_url(url: str) -> str:
    """The URL with its final slash. Raises ValueError unless it is a plain web address."""
    if not re.fullmatch(r"https?://[^\s/?#<>\"']+(/[^\s?#<>\"]*)?", url):
        raise ValueError(f'"{url}" is not a web address such as https://example.org/archive/')
    return url.rstrip("/") + "/"


def valid_splits(shares: Iterable[str | float]) -> tuple[float, float, float]:
    """The shares of train, validation and test. Raises ValueError unless they can divide a dataset."""
    with contextlib.suppress(ValueError):
        train, validation, test = map(float, shares)
        if min(train, validation, test) >= 0 and 0 < train + validation + test < math.inf:
            return train, validation, test
    raise ValueError("the splits must be three numbers, for train, validation and test: none negative, and not all 0")


def public_key(text: str) -> str:
    """An X25519 public key in URL-safe base64."""
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

    with contextlib.suppress(ValueError):
        key = X25519PublicKey.from_public_bytes(base64.urlsafe_b64decode(text + "="))
        X25519PrivateKey.generate().exchange(key)  # refuses the few points that are no one's key
        if re.fullmatch(r"[\w-]{43}", text, re.ASCII):
            return text
    raise ValueError("this is not a public key")


def test_name(text: str) -> str:
    if not text or "\0" in text:
        raise ValueError(f"{text!r} cannot name a test")
    return text


def import_root(text: str) -> str:
    """A folder of the tree, or "." for its top."""
    folder = text.removeprefix("./").removesuffix("/") or text[:1]
    if folder != ".":
        check_path(folder)
    return folder


def focus(text: str) -> str:
    check_path(text.partition("::")[0])
    return text


def tool_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w.+-]*", text, re.ASCII):
        raise ValueError(f'"{text}" is not the bare name of a program')
    return text


def language_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w+#.-]{0,39}", text, re.ASCII):
        raise ValueError(f'"{text}" is not the name of a language')
    return text.lower()


def commit_hash(text: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{40}|[0-9a-fA-F]{64}", text):
        raise ValueError(f'"{text}" is not the full hash of a commit')
    return text.lower()


def public_address(text: str) -> str:
    """A web address that has no user name or password in it."""
    if "@" in web_address(text).split("/")[2]:
        raise ValueError("this address is published, and has a user name or a token in it")
    return text.rstrip("/")
