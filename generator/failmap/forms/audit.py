"""What the audit of one family finds."""

from dataclasses import asdict, dataclass, field
from typing import Any

from failmap.model.problems import Problem
from failmap.model.records import AuditSummary, OracleVerdict, Survivor


@dataclass(frozen=True)
class GradedAnswer:
    """What the grader made of one of a family's own answers."""

    file: str  # within the family's folder
    right: bool  # whether it must pass
    verdict: str
    detail: str | None = None  # the first check that it fails
    hidden: bool = False  # only hidden checks fail it

    @property
    def as_due(self) -> bool:
        return self.right == (self.verdict == "pass")


@dataclass
class HiddenSummary:
    """A family's default hidden checks."""

    checks: int
    confirmed: int = 0  # by the oracle, which may give up on large inputs
    widened: bool = False  # the oracle has valid(), so they are more than draws
    why_none: str | None = None
    from_tests: bool = False  # they are a project's, and need no oracle


@dataclass
class FamilyAudit:
    """What the audit found in one family."""

    family: str
    mutants: int = 0
    survivors: list[Survivor] = field(default_factory=list)
    oracle: OracleVerdict = "none"
    compared: int = 0  # the inputs, besides the checks, on which the oracle agreed with the repair
    quick: bool = False
    confirmed_by: str | None = None
    missing_package: str | None = None
    findings: list[str] = field(default_factory=list)  # weaknesses, which do not fail the audit
    problems: list[Problem] = field(default_factory=list)  # which do
    hidden: HiddenSummary | None = None  # None for a form that has no hidden checks
    answers: list[GradedAnswer] = field(default_factory=list)
    hidden_inputs: list[list[Any]] = field(default_factory=list)  # those of the survivors' that must not be published

    @property
    def caught(self) -> int:
        return self.mutants - len(self.survivors)

    def summary(self) -> AuditSummary:
        """For the family's full records."""
        summary: AuditSummary = {"mutants": self.mutants, "caught": self.caught, "oracle": self.oracle}
        if self.compared:
            summary["compared"] = self.compared
        if self.quick:
            summary["quick"] = True
        if self.confirmed_by:
            summary["confirmed_by"] = self.confirmed_by
        summary["survivors"] = [
            {"diff": survivor["diff"]} if survivor.get("args") in self.hidden_inputs else survivor
            for survivor in self.survivors
        ]
        return summary

    def to_json(self) -> dict[str, Any]:
        return {
            "family": self.family,
            **self.summary(),
            "survivors": self.survivors,
            "hidden": self.hidden and asdict(self.hidden),
            "answers": list(map(asdict, self.answers)),
            "findings": self.findings,
            "errors": list(map(str, self.problems)),
        }
