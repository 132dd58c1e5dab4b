"""The rule that evidence must repeat: comparing two runs of the same version."""

from collections import Counter
from dataclasses import dataclass

from failmap.model.records import Alone, Observation, Varies
from failmap.model.values import show
from failmap.proof.rules import same_result


@dataclass(frozen=True)
class Repetition:
    """What two runs have in common. The evidence repeats if no check is flaky."""

    observations: list[Observation]  # of the first run, without the values that vary
    varies: list[str]  # the tests that failed both times, with different messages or values
    flaky: dict[str, str]  # by the name of the check, a clause on how it differed

    @property
    def difference(self) -> str | None:
        """A clause about the first flaky check, if there is one."""
        return next((f'"{check}" {how}' for check, how in self.flaky.items()), None)


def compare_runs(
    first: list[Observation], second: list[Observation], *, expects_values: bool, tolerance: float | None = None
) -> Repetition:
    """Compare two runs check by check. Unless the form `expects_values`, a failure's description may vary."""
    before, after = _by_name(first), _by_name(second)
    flaky = {name: "ran only once" for name, _ in sorted(before.keys() ^ after.keys())}
    observations, varies = [], []
    for key, row in before.items():
        again = after.get(key, row)
        if same_result(row, again, tolerance) and all(row.get(key) == again.get(key) for key in ("line", "parameters")):
            observations.append(row)
        elif expects_values or row["passed"] or again["passed"]:
            observations.append(row)
            flaky[row["check"]] = f"{_gave(row)}, then {_gave(again)}"
        else:
            observations.append(without_values(row, keep_statement=row.get("statement") == again.get("statement")))
            varies.append(row["check"])
    if not flaky:
        flaky = {a[0]: "ran in another order" for a, b in zip(before, after, strict=True) if a != b}
    return Repetition(observations, varies, flaky)


def without_values(row: Observation, *, keep_statement: bool) -> Observation:
    """A failed test's observation as it is recorded if its values vary. All go, since one may repeat by chance."""
    statement = row.get("statement") if keep_statement else None
    bare: Observation = {**row, "actual": None, "expected": None, "message": None, "statement": statement}
    bare.pop("line", None)
    bare.pop("parameters", None)
    bare.pop("expected_side", None)
    return bare


def stable_alone(alone: list[Alone], varies: list[Varies]) -> list[Alone]:
    """Leave out the tests whose values vary and that also fail alone, since another value there tells nothing."""
    return [row for row in alone if row["passed"] or {"version": row["version"], "check": row["check"]} not in varies]


def _by_name(rows: list[Observation]) -> dict[tuple[str, int], Observation]:
    """A standalone program may give several checks one name, so each is counted."""
    seen: Counter[str] = Counter()
    named = {}
    for row in rows:
        seen[row["check"]] += 1
        named[row["check"], seen[row["check"]]] = row
    return named


def _gave(row: Observation) -> str:
    if "message" in row:
        return "passed" if row["passed"] else f"failed with {show(row['message'], 100)}"
    return f"gave {show(row['actual'], 100)}"
