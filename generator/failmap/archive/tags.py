"""The URL of a tag."""

import re

from failmap.model.archive import slug

_SIGNS = {"+": "plus", "#": "sharp"}


def tag_slug(tag: str) -> str:
    """The path segment for a tag. It is its `slug`, but C++ and C# are c--plus-plus and c--sharp, and not both c.

    No slug has two dashes together, so these segments cannot be another tag's.
    """
    signs = "".join(re.findall(r"(?<=\w)[+#]+(?![^\W\d])", tag))[:4]
    return f"{slug(tag)}--{'-'.join(_SIGNS[sign] for sign in signs)}" if signs else slug(tag)
