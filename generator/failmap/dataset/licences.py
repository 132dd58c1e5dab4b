"""An archive's licences, as the Hugging Face Hub and Croissant want them named."""

import re
from collections.abc import Iterable

_HUB_IDS = """
    afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear bsl-1.0 c-uda cc cc0-1.0
    cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0 cc-by-nc-nd-3.0 cc-by-nc-nd-4.0
    cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cc-by-nd-4.0 cc-by-sa-3.0 cc-by-sa-4.0 cdla-permissive-1.0
    cdla-permissive-2.0 cdla-sharing-1.0 ecl-2.0 epl-1.0 epl-2.0 etalab-2.0 eupl-1.1 gfdl gpl gpl-2.0 gpl-3.0 isc lgpl
    lgpl-2.1 lgpl-3.0 lgpl-lr lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl odc-by ofl-1.1 openrail osl-3.0 pddl postgresql
    unlicense wtfpl zlib
"""
# SPDX's names that the Hub spells otherwise. It also makes no difference between "-only" and "-or-later".
_HUB_SPELLINGS = {"c-uda-1.0": "c-uda", "odbl-1.0": "odbl", "odc-by-1.0": "odc-by", "pddl-1.0": "pddl"}


def hub_fields(licences: Iterable[str]) -> dict[str, object]:
    """The card's `license`, and its `license_name` if the Hub has no ID for one of the licences."""
    ids = {name: _hub_id(name) for name in licences}
    fields: dict[str, object] = {"license": sorted(set(ids.values())) or ["unknown"]}
    if others := [name for name, hub_id in ids.items() if hub_id == "other"]:
        fields["license_name"] = "-".join(re.findall(r"[a-z0-9.]+", " and ".join(others).lower())) or "see-the-card"
    return fields


def licence_urls(licences: Iterable[str], card_url: str) -> list[str]:
    """SPDX's page for each licence that it lists. The card's own section stands for any other, or for none."""
    section = f"{card_url}#licence"
    return list(dict.fromkeys(_url(name) or section for name in licences)) or [section]


def _hub_id(name: str) -> str:
    name = name.lower().removesuffix("-only").removesuffix("-or-later")
    name = _HUB_SPELLINGS.get(name, name)
    return name if name in _HUB_IDS.split() else "other"


def _url(name: str) -> str | None:
    from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression  # it loads a long list

    if re.fullmatch(r"https?://\S+", name):
        return name
    try:
        spdx = canonicalize_license_expression(name)
    except InvalidLicenseExpression:
        return None
    is_listed = re.fullmatch(r"[\w.-]+", spdx) and not spdx.startswith("LicenseRef-")  # and is no expression
    return f"https://spdx.org/licenses/{spdx}.html" if is_listed else None
