"""From proven families to what publishers are given. Unless it is for members, it comes through `redaction`."""

from collections.abc import Callable
from dataclasses import replace

from failmap.archive.archive import Archive
from failmap.catalog.views import Catalog, CatalogEntry, FamilyView, RelatedFamily, Site
from failmap.forms.registry import form_of
from failmap.model.archive import Topic
from failmap.model.records import AuditSummary, Recorded
from failmap.proof.archive import Proven
from failmap.proof.cases import cases_of
from failmap.proof.evidence import Evidence
from failmap.proof.outline import first_number, split_groups
from failmap.proof.redaction import public_family
from failmap.sandbox.cache import Cache, key_of

RELATED = 6  # links on a page
RELATED_BY_EXTENDS = 12  # which come first, and may be more


def catalog(archive: Archive, proven: list[Proven], cache: Cache, site: Site, *, members: bool = False) -> Catalog:
    """What the public may see of the archive; with `members`, all of it."""
    shown = {each.family.name: each for each in proven if members or each.family.access != "members"}
    ordered = sorted(shown.values(), key=lambda each: (each.family.topic, first_number(each.family)))
    families = tuple(_listing(each, members) for each in ordered)
    groups = {name: group for name, group in split_groups(each.outline for each in proven).items() if name in shown}

    def view(name: str) -> FamilyView:
        evidence = shown[name].evidence(cache, public=not members)
        evidence = evidence if members else with_recorded(evidence, shown[name].recorded)
        return family_view(evidence, archive.topics[evidence.family.topic])

    def derive(kind: str, name: str, function: Callable[[FamilyView], bytes]) -> bytes:
        key = derived_key(kind, shown[name].key, members)
        if (value := cache.get(key)) is None:
            cache.put(key, value := function(view(name)))
        return value

    topics = {listing.topic: archive.topics[listing.topic] for listing in families}
    return Catalog(site, topics, families, groups, view, derive)


def derived_key(kind: str, evidence_key: str, members: bool = False) -> str:
    """Where `Catalog.derive` caches its result."""
    return key_of("derived", kind, members, evidence_key)


def with_recorded(evidence: Evidence, recorded: tuple[Recorded, ...]) -> Evidence:
    """The evidence, with what each case is to say of its runs. An unchanged case says what it said before."""
    pairs = zip(evidence.variants, recorded, strict=True)
    return replace(evidence, variants=tuple(replace(observed, recorded=own) for observed, own in pairs))


def family_view(
    evidence: Evidence, topic: Topic, related: tuple[RelatedFamily, ...] = (), audit: AuditSummary | None = None
) -> FamilyView:
    family = evidence.family
    raised = (error for observed in evidence.variants for error in observed.exceptions.get("failure", ()))
    cases = tuple(cases_of(evidence, audit))
    return FamilyView(topic, cases, related, tuple(raised), family.draft, form_of(family).exercise(family))


def related_families(catalog: Catalog) -> Callable[[str], tuple[RelatedFamily, ...]]:
    """A function from a family's name to its links.

    Families that share something stand in a circle, and each leads to the next few. So one edit changes few pages.
    """
    extends = {family.name: family.extends for family in catalog.families}
    circles: dict[tuple[str, str], list[CatalogEntry]] = {}
    places: dict[str, list[tuple[str, list[CatalogEntry], int, int]]] = {}
    for family in catalog.families:
        origin = family.name
        while parent := extends.get(origin):
            origin = parent
        shared = [
            ("same contract", origin, RELATED_BY_EXTENDS),
            ("same evaluation group", catalog.split_groups[family.name], 3),
            ("same topic", family.topic, 4),
            *((f"also {tag}", tag, 2) for tag in family.tags),
        ]
        for reason, name, most in shared:
            circle = circles.setdefault((reason, name), [])
            places.setdefault(family.name, []).append((reason, circle, len(circle), most))
            circle.append(family)

    def related(name: str) -> tuple[RelatedFamily, ...]:
        links: dict[str, RelatedFamily] = {}
        for reason, circle, index, most in places[name]:
            for step in range(1, min(most + 1, len(circle))):
                other = circle[(index + step) % len(circle)]
                if other.name not in links and len(links) < max(RELATED, most):
                    own_contract = reason == "same contract" and other.contract != circle[index].contract
                    why = "same evaluation group" if own_contract else reason
                    links[other.name] = RelatedFamily(other.ids[0], other.title, catalog.topics[other.topic].title, why)
        return tuple(links.values())

    return related


def _listing(proven: Proven, members: bool) -> CatalogEntry:
    family = proven.family if members else public_family(proven.family)
    return CatalogEntry(
        name=family.name,
        topic=family.topic,
        title=family.title,
        ids=tuple([variant.id for variant in family.variants]),
        digests=proven.digests,
        access=family.access,
        form=family.form,
        language=family.language,
        tags=family.tags,
        keywords=family.keywords,
        evaluation_group=family.evaluation_group,
        symptom=family.symptom,
        root_cause=family.root_cause,
        attempt_note=family.attempt_note,
        further_notes=tuple(
            version.note for version in family.versions if version.note and version.name != version.role
        ),
        repair_note=family.repair_note,
        contract=family.contract,
        license=family.license,
        added=family.added,
        extends=family.extends,
        draft=family.draft,
        recorded_at=proven.recorded_at,
        checks=proven.checks,
        recorded=proven.recorded,
        source=proven.source,
        history=proven.history,
    )
