"""Reading the observations that a single-file program printed."""

from failmap.model.records import Observation
from failmap.sandbox.jobs import Job, Outcome
from failmap.sandbox.results import NoResult, read_json


def read_observations(outcome: Outcome, job: Job) -> list[Observation]:
    result = read_json(outcome, job, wrapping=3)
    if not isinstance(result, dict) or not isinstance(result.get("observations"), list):
        raise NoResult.from_end(outcome, job)
    observations: list[Observation] = []
    for row in result["observations"]:
        match row:
            case {"check": str(check), "actual": actual, "expected": expected, "passed": bool(passed)}:
                observations.append({"check": check, "actual": actual, "expected": expected, "passed": passed})
            case _:
                raise NoResult("printed an observation without check (text), actual, expected and passed (a boolean)")
    passed = all(row["passed"] for row in observations)
    if not observations:
        raise NoResult("reported no checks")
    if result.get("passed") is not passed:
        raise NoResult('printed a "passed" that its observations contradict')
    if (outcome.exit_code == 0) != passed:
        raise NoResult(f"exited with {outcome.exit_code} although {'all' if passed else 'not all'} its checks passed")
    return observations
