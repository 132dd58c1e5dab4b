"""Keeping held repairs and secrets out of what is about to be published."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder
from failmap.forms.registry import form_of
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.records import Excerpt
from failmap.proof.archive import Proven, record_families, revised
from failmap.proof.cases import cases_of
from failmap.proof.evidence import Evidence
from failmap.proof.held import HeldRepair, line_keys
from failmap.proof.outline import public_group_names
from failmap.sandbox.cache import Cache
from failmap.sandbox.needs import MissingTool
from failmap.sandbox.runs import Runs


@dataclass
class Guarded:
    proven: list[Proven] = field(default_factory=list)  # those that may be published, as they may be
    held_back: dict[str, str] = field(default_factory=dict)  # why, by the family's name
    problems: list[Problem] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def record_archive(
    archive: Archive,
    runs: Runs,
    progress: Progress = no_progress,
    *,
    drafts: bool = False,
    on_missing_tool: Callable[[Folder, MissingTool], object] | None = None,
) -> Guarded:
    """Prove and guard every family. Raises FailmapError with all of the archive's problems. See `record_families`."""
    proven, problems = record_families(
        archive, archive.folders, runs, progress, drafts=drafts, on_missing_tool=on_missing_tool
    )
    result = guard(proven, runs.cache)
    if problems or result.problems:
        raise FailmapError(*problems, *result.problems)
    return result


def guard(proven: list[Proven], cache: Cache) -> Guarded:
    """Hold back each family that would publish a secret, and check the rest against every held repair."""
    result = Guarded()
    held = [
        HeldRepair(each.family, each.outline.held_lines, each.outline.held_commit)
        for each in proven
        if each.family.access != "open" and not each.family.draft
    ]
    groups = public_group_names(each.family for each in proven)
    by_kin: dict[str | None, dict[str, HeldRepair]] = {}
    for repair in held:
        for key in {repair.family.evaluation_group, repair.family.repository} - {None}:
            by_kin.setdefault(key, {})[repair.family.name] = repair
    in_projects = {repair.family.name: repair for repair in held if form_of(repair.family).has_trees}
    for each in proven:
        family = each.family
        if each.secrets and not family.draft:
            result.held_back[family.name] = (
                f"{family.name} is held back, because it would publish {each.secrets[0]}. "
                "If that is no real secret, list its file under `allow_secrets` in case.yaml."
            )
            continue
        others = by_kin.get(family.evaluation_group, {}) | by_kin.get(family.repository, {})
        others |= in_projects if form_of(family).has_trees else {}
        others.pop(family.name, None)
        if others and family.access != "members" and not family.draft:
            each = _without_held_repairs(each, list(others.values()), cache, result.problems)
        if group := groups.get(family.evaluation_group):
            each = revised(each, replace(each.evidence(cache).family, evaluation_group=group), cache)
        result.proven.append(each)
    result.notices += _public_repositories(proven)
    return result


def _without_held_repairs(proven: Proven, repairs: list[HeldRepair], cache: Cache, problems: list[Problem]) -> Proven:
    """Leave out what the family's page can do without. Whatever still gives a repair away is a problem."""
    public = proven.evidence(cache, public=True)
    kin = [repair for repair in repairs if repair.is_related_to(proven.family)]
    leaks = list(_leaks(public, repairs))
    commits = {repair.commit for repair in kin if repair.commit}
    whole = proven.evidence(cache).family
    trimmed = form_of(whole).withholding(whole, [piece for _, piece in leaks], commits)
    if trimmed != whole:
        proven = revised(proven, trimmed, cache)
        leaks = list(_leaks(proven.evidence(cache, public=True), repairs))
    for other, piece in {other.name: (other, piece) for other, piece in reversed(leaks)}.values():
        place = f", in {piece.path}" if piece.path else ""
        message = f"{proven.family.name} would publish the held repair of {other.name}{place}"
        hint = f"That would give the repair away. Give {proven.family.name} `access: members`, or open {other.name}."
        problems.append(Problem(message, hint, proven.folder.path_of("case.yaml"), 1))
    return proven


def _leaks(public: Evidence, repairs: list[HeldRepair]) -> Iterator[tuple[Family, Excerpt]]:
    form = form_of(public.family)
    in_cases = (piece for case in cases_of(public) for piece in form.published_code(case))
    shown = line_keys(dict.fromkeys([*in_cases, *form.exercise_code(public.family)]))
    for repair in repairs:
        yield from ((repair.family, piece) for piece in repair.found_in(shown, public.family))


def _public_repositories(proven: list[Proven]) -> Iterator[str]:
    addresses = {
        listed.url
        for each in proven
        if each.family.access != "open" and (listed := each.folder.repositories.get(each.family.repository or ""))
    }
    for url in sorted(filter(None, addresses)):
        yield (
            f"Holding a repair hides nothing from a reader who can look in {url}, whose address the site gives. "
            "To keep that private, take its `url` out of repositories.yaml, and the families' `links` and `credit`."
        )
