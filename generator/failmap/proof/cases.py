"""From evidence to the cases that are published: a record for each variant, and the code for its bundle."""

from typing import Any

from failmap.forms.registry import form_of
from failmap.model.archive import Family, Variant
from failmap.model.records import AuditSummary, Case, Code, Executed, Held, Record, digest
from failmap.proof.evidence import Evidence, Observed


def cases_of(evidence: Evidence, audit: AuditSummary | None = None) -> list[Case]:
    """Each variant's case. If the evidence has no repair, because `redaction` took it out, the cases say it is held."""
    family = evidence.family
    return [_case(family, *pair, audit) for pair in zip(family.variants, evidence.variants, strict=True)]


def _case(family: Family, variant: Variant, observed: Observed, audit: AuditSummary | None) -> Case:
    form = form_of(family)
    # A further attempt may pass some variants, and is then no part of their story.
    shown = [version for version in family.versions if version.role == "repair" or observed.exit_codes[version.name]]
    code = {version.name: form.code(family, version, variant) for version in shown}
    runs = {name: _executed(code[name], name, observed) for name in code}
    held: Held = {"held": True, "checks": len(observed.observations["failure"])}
    further = [
        {"name": version.name.removeprefix("attempt-"), "note": version.note, **runs[version.name]}
        for version in shown
        if version.name != version.role
    ]
    links = [{"title": link.title, "url": link.url} for link in family.links]
    # The oldest schema that can say everything is used, so that a case keeps the digest that it was published with.
    schema = max(form.schema, 2 if further or links else 1)
    additions: Any = {"language": family.language, "links": links, "further_attempts": further} if schema > 1 else {}
    record: Record = {
        "schema": schema,
        "id": variant.id,
        "family": family.name,
        "variant": variant.number,
        "topic": family.topic,
        "evaluation_group": family.evaluation_group,
        "access": family.access,
        "tags": list(family.tags),
        "credit": family.credit,
        "license": family.license,
        "form": family.form,
        "entry": form.entry(family),
        "tolerance": form.tolerance(family),
        "title": family.title,
        "symptom": family.symptom,
        "root_cause": family.root_cause,
        "attempt_note": family.attempt_note,
        "repair_note": family.repair_note,
        "contract": family.contract,
        "why": family.why,
        "scope": family.scope,
        "implementations": {
            "failure": runs["failure"],
            "attempt": runs.get("attempt"),
            "repair": runs.get("repair", held),
        },
        "recorded": observed.recorded,
        "digest": "",
    }
    record.update(additions | form.record_fields(family, variant))
    record["digest"] = digest(record)
    if audit:
        record["audit"] = audit
    licence = {"LICENSE": family.license_text.encode()} if family.license_text else {}
    return Case(record, form.bundle_files(family, runs) | licence)


def _executed(code: Code, name: str, observed: Observed) -> Executed:
    exit_code = observed.exit_codes[name]
    return {**code, "exit_code": exit_code, "passed": exit_code == 0, "observations": observed.observations[name]}
