"""Runs a reader's fix against a family's checks, in Pyodide.

The theme publishes the text of the `browser_*.py` files, so they import only each other, the harness and
`model/values.py`. Values cross to JavaScript as finished text, since JavaScript would round a large integer.
"""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from failmap.model.values import alike, identity, show, show_call
from failmap.site.editor.browser_program import LONGEST_TEXT, PATIENCE, ProgramRun
from failmap.site.editor.browser_time import SetAlarm, Timer

_VARIANT_LINE = re.compile(r"^N *= *\d+", re.MULTILINE)
_OTHER_CHECKS = "The program reported other checks than this case has."

Observations = list[dict[str, Any]]


class BrowserVariant(NamedTuple):
    """A case's failing program, cut around the part that a reader edits."""

    id: str
    before: str
    editable: str
    after: str
    wrong_versions: dict[str, Any]  # the failure and the attempts, as the record has them; empty without a record


def run(job_json: str, set_alarm: SetAlarm, tell: Callable[[str, str], object]) -> str:
    """Run a reader's code in each variant, the page's own first.

    Args:
        job_json: `code`; the page's `id`, `entry`, `editable` and `source`; and `records`, the text of each
            `case.json` of the family that could be fetched.
        set_alarm: See `SetAlarm`.
        tell: Is given ("variant", ID) as each variant starts, and ("printed", text) for its output.

    Returns:
        JSON. `variants` has a report on each that ran, `passed` and `ran` count the distinct checks, and `complete`
        says whether none was left out. `like` is the `name` and `note` of a wrong version that behaves the same.
    """
    job, timer = json.loads(job_json), Timer(set_alarm)
    variants = _variants(job)
    reports, runs = [], []
    for variant in variants:
        tell("variant", variant.id)
        code = _for_variant(job["code"], variant, variants)
        ran = ProgramRun(variant.before, code, variant.after, timer, lambda text: tell("printed", text))
        if not ran.error and not _has_recorded_checks(ran.observations, variant, cut_short=timer.lost > PATIENCE):
            ran.error, ran.observations = {"error": _OTHER_CHECKS, "line": None}, []
        reports.append({"id": variant.id, **_report(ran, job["entry"])})
        runs.append((variant, ran.observations))
        if ran.error or timer.lost > PATIENCE:
            break
    passed = _passed_by_check([seen for _, observations in runs for seen in observations])
    report = {"variants": reports, "passed": sum(passed), "ran": len(passed), "complete": timer.lost <= PATIENCE}
    edited = job["code"].strip() != job["editable"].strip()
    return json.dumps(report | {"like": None if ran.error or all(passed) else _behaves_like(runs, edited)})


def _variants(job: dict[str, Any]) -> list[BrowserVariant]:
    """The page's own variant runs even if its record could not be fetched."""
    variants = {job["id"]: _cut(job["id"], job["source"], job["editable"], {})}
    for record in map(json.loads, job["records"]):
        failure, attempt = (record["implementations"][name] for name in ("failure", "attempt"))
        wrong = {"failure": failure | {"note": None}, "attempt": attempt and attempt | {"note": record["attempt_note"]}}
        wrong |= {f"attempt-{further['name']}": further for further in record.get("further_attempts", ())}
        wrong = {name: version | {"tolerance": record["tolerance"]} for name, version in wrong.items() if version}
        if record["id"] != job["id"] or failure["source"] == job["source"]:  # the page may be from an older build
            editable = failure["function"] or failure["source"]
            variants[record["id"]] = _cut(record["id"], failure["source"], editable, wrong)
    return list(variants.values())


def _cut(case_id: str, source: str, editable: str, wrong_versions: dict[str, Any]) -> BrowserVariant:
    start = f"\n{source}\n".index(f"\n{editable}")
    return BrowserVariant(case_id, source[:start], editable, source[start + len(editable) :], wrong_versions)


def _for_variant(code: str, variant: BrowserVariant, variants: list[BrowserVariant]) -> str:
    """A standalone program's line `N = 1` may be within what the reader edits. Each variant gets its own."""
    line = _VARIANT_LINE.search(variant.editable)
    varies = any(other.editable != variant.editable for other in variants)
    return _VARIANT_LINE.sub(line[0], code, count=1) if line and varies else code


def _has_recorded_checks(observations: Observations, variant: BrowserVariant, cut_short: bool) -> bool:
    if not variant.wrong_versions:
        return True
    names = [seen["check"] for seen in observations]
    recorded = [seen["check"] for seen in variant.wrong_versions["failure"]["observations"]]
    return names == (recorded[: len(names)] if cut_short else recorded)


def _report(ran: ProgramRun, entry: str) -> dict[str, Any]:
    results = [
        {
            "check": str(seen["check"]),
            "call": show_call(entry, seen["args"], LONGEST_TEXT) if "args" in seen else None,
            "actual": show(seen["actual"], LONGEST_TEXT),
            "expected": show(seen["expected"], LONGEST_TEXT),
            "passed": seen["passed"] is True,
        }
        for seen in ran.observations
    ]
    return {**(ran.error or {"results": results, "raised": ran.raised}), "printed": ran.printed}


def _passed_by_check(observations: Observations) -> list[bool]:
    """Variants share checks. Such a check counts once, and has passed only if it did so every time."""
    passed: dict[str, bool] = {}
    for seen in observations:
        check = identity([seen["check"], seen.get("args"), seen["expected"]])
        passed[check] = passed.get(check, True) and seen["passed"] is True
    return list(passed.values())


def _behaves_like(runs: list[tuple[BrowserVariant, Observations]], edited: bool) -> dict[str, Any] | None:
    """The first wrong version that gave the same result as the reader's code on every check that ran.

    An attempt may behave just as the failure does. Code that was edited is then likened to the attempt.
    """
    if not all(variant.wrong_versions for variant, _ in runs):
        return None
    known = {name: version for variant, _ in runs for name, version in variant.wrong_versions.items()}
    for name in sorted(known, key=lambda name: edited and name == "failure"):
        if all(_same_results(observations, variant.wrong_versions.get(name)) for variant, observations in runs):
            return {"name": name, "note": known[name]["note"]}
    return None


def _same_results(observations: Observations, version: dict[str, Any] | None) -> bool:
    if version is None:  # a case leaves out an attempt that passes all of its checks
        return all(seen["passed"] for seen in observations)
    return all(
        ours["passed"] == theirs["passed"]
        and (ours["passed"] or alike(ours["actual"], theirs["actual"], version["tolerance"]))
        for ours, theirs in zip(observations, version["observations"], strict=False)
    )
