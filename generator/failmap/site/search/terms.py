"""How text is cut into terms, which are what the index lists. static/search-words.js cuts queries by the same rules."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise

# These narrow nothing, so they are in neither the index nor a query.
STOP_WORDS = frozenset(
    """a about am an and are as at be been but by can could did do does for from has have how i if in into is it its me
    my of on or should so than that the their them then there these they this to was we were what when where which why
    will with would you your""".split()  # noqa: SIM905
)
LONGEST_TERM = 64

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f"
    "\U00020000-\U0003ffff"
)
_LETTER = f"[^\\x00-/:-@\\[-`{{-\\x7f{_UNSPACED}]"  # or digit; `_fold` has turned other symbols into spaces
# A run of an unspaced script, or a word such as `bisect_left`, `can't`, `utf-8`, `0.1` or `C++`.
_WORD = re.compile(
    f"([{_UNSPACED}]+)|({_LETTER}+(?:(?:_+|['-]|(?<=[0-9])\\.(?=[0-9])){_LETTER}+)*(?:(?:\\+\\+|#)(?!{_LETTER}))?)"
)
_ORDINARY_WORD = re.compile(r"([A-Za-z][a-z]*)[.,:;]?")
_BETWEEN_PARTS = re.compile(r"[_-]+|(?<=[a-z])(?=[A-Z]{2})|(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_ACCENT = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")


def terms_of(text: str) -> set[str]:
    """The terms of a text, in lower case and without Latin accents.

    A compound gives its parts and its whole: `bisect_left` and `bisectLeft` give "bisect", "left" and "bisectleft".
    A run of an unspaced script gives each character and each pair of neighbours.
    """
    return set().union(*map(_terms_between_spaces, text.split()))


def joined_pairs(phrase: str) -> set[str]:
    """Each two neighbouring words as one term, so that "time zone" outranks those words apart and finds "timezone"."""
    words = [_whole(part) for _, word in _WORD.findall(_fold(phrase)) for part in _BETWEEN_PARTS.split(word)]
    return {first + second for first, second in pairwise(word for word in words if _is_term(word))}


def frame_terms(path: str, name: str | None) -> list[str]:
    """The terms by which a traceback's frame finds a file, and a function in it. No typed word can match them."""
    file = "@" + path.rpartition("/")[2]
    return [file, f"{file}:{name.rpartition('.')[2]}"] if name else [file]


@lru_cache(maxsize=2**16)
def _terms_between_spaces(text: str) -> tuple[str, ...]:
    if ordinary := _ORDINARY_WORD.fullmatch(text):  # most words, which are several times cheaper this way
        return tuple(filter(_is_term, [ordinary[1].lower()]))
    terms = []
    for run, word in _WORD.findall(_fold(text)):
        terms += [*run, *map("".join, pairwise(run)), _whole(word), *map(_whole, _BETWEEN_PARTS.split(word))]
    return tuple(filter(_is_term, terms))


def _is_term(word: str) -> bool:
    return 0 < len(word) <= LONGEST_TERM and word not in STOP_WORDS


def _whole(word: str) -> str:
    return word.lower().removesuffix("'s").replace("'", "").replace("_", "").replace("-", "")


def _fold(text: str) -> str:
    if text.isascii():
        return text
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text.replace("\u2019", "'")))
    return "".join(map(_letter_or_space, unicodedata.normalize("NFC", bare)))


@cache
def _letter_or_space(character: str) -> str:
    return character if character.isascii() or unicodedata.category(character)[0] in "LMN" else " "
