"""The one place where member content is taken out.

Public records, pages, lists, search and the dataset are all made from what these functions return, so none of them can
show what it was never given. A public digest thus covers only public facts, and cannot confirm a guess at a repair.
"""

from typing import TypeVar

from failmap.model.archive import Family
from failmap.model.records import AuditSummary
from failmap.proof.evidence import Evidence, Observed

T = TypeVar("T")


def public_family(family: Family) -> Family:
    """A held repair goes, with its note, its oracle and the links that may lead to it."""
    if family.access == "members":
        raise ValueError("no part of a members-only family is public")
    if family.access == "open":
        return family
    return family.without_repair()


def public_evidence(evidence: Evidence) -> Evidence:
    if evidence.family.access == "open":
        return evidence
    return Evidence(public_family(evidence.family), tuple(map(_without_repair, evidence.variants)))


def public_audit(family: Family, audit: AuditSummary) -> AuditSummary:
    """Surviving mutants, and the oracle's description, tell much about a held repair."""
    if family.access == "open":
        return audit
    public = audit.copy()
    public.pop("survivors", None)
    public.pop("confirmed_by", None)
    return public


def _without_repair(observed: Observed) -> Observed:
    def others(by_version: dict[str, T]) -> dict[str, T]:
        return {name: value for name, value in by_version.items() if name != "repair"}

    recorded = observed.recorded.copy()
    if alone := [row for row in recorded.pop("alone", []) if row["version"] != "repair"]:
        recorded["alone"] = alone
    return Observed(others(observed.exit_codes), others(observed.observations), recorded, others(observed.exceptions))
