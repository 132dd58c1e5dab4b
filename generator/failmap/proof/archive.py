"""Loading and proving a whole archive, one family at a time."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from failmap.archive.archive import Archive
from failmap.archive.folder import Folder, fingerprint
from failmap.forms.loading import BrokenFamily, load_family
from failmap.forms.registry import form_of, form_of_record
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.model.records import Case, Excerpt, History, Recorded, RecordSource, executed
from failmap.proof.cases import cases_of
from failmap.proof.evidence import Evidence, fixed_time, unpack_evidence
from failmap.proof.outline import Outline, Placed, conflicts, outline
from failmap.proof.prove import ROUNDS, prove
from failmap.proof.redaction import public_evidence
from failmap.proof.secrets import secrets_in
from failmap.sandbox.cache import GENERATION, Cache, code_version, key_of, pack
from failmap.sandbox.needs import MissingTool
from failmap.sandbox.runs import Runs, Task


class EvidenceLost(FailmapError):
    """The cache was damaged or deleted while a command used it. Recording again restores it."""


@dataclass(frozen=True)
class ProofSummary:
    """What is known of a proven family without fetching its evidence."""

    outline: Outline
    digests: tuple[str, ...]  # of the records that the public sees; for a members-only family, of the full ones
    recorded_at: str
    recorded: tuple[Recorded, ...]  # of each variant, as the public sees it
    checks: int  # over all variants
    packages: dict[str, str]  # the versions of what its runs needed
    secrets: tuple[str, ...]  # the keys and tokens that the public would see, each by its kind and place
    source: RecordSource | None  # these two are as the records of `digests` have them
    history: History | None


@dataclass(frozen=True)
class Proven(ProofSummary):
    """A family whose story holds. Its evidence waits in the cache under `key`, so that memory stays small."""

    folder: Folder
    key: str

    @property
    def family(self) -> Family:
        """Without its code and checks."""
        return self.outline.family

    def evidence(self, cache: Cache, *, public: bool = False) -> Evidence:
        """All of the evidence or, with `public`, what is left of it after redaction."""
        return unpack_evidence(self.packed_evidence(cache, public=public))

    def packed_evidence(self, cache: Cache, *, public: bool = False) -> bytes:
        """The same as the cache holds it, for a worker process to unpack."""
        if public and self.family.access == "members":
            raise ValueError("a members-only family has no public evidence")
        if packed := cache.get(self.key + ("/public" if public and self.family.access != "open" else "/evidence")):
            return packed
        cache.put(GENERATION, os.urandom(8))  # others may be lost too, so every family is recorded again
        raise EvidenceLost(Problem("the cache was damaged", "Run the command again to rebuild it.", str(cache.folder)))


def record_families(
    archive: Archive,
    folders: Iterable[Folder],
    runs: Runs,
    progress: Progress = no_progress,
    *,
    drafts: bool = False,
    on_evidence: Callable[[Evidence], object] | None = None,
    on_missing_tool: Callable[[Folder, MissingTool], object] | None = None,
) -> tuple[list[Proven], list[Problem]]:
    """Those of the families that are proven, in the archive's order, and the problems of the rest.

    Args:
        drafts: Run drafts too. Otherwise a draft only keeps its IDs, and its mistakes are passed over.
        on_evidence: Is shown the evidence of every family that runs, proven or not.
        on_missing_tool: Is told of each family whose toolchain is absent, which is then no problem.
    """
    folders = list(folders)
    problems = list(archive.problems)
    outlines: dict[str, Placed] = {}
    context = key_of(code_version(), runs.runner.interpreter.identity, fixed_time(), runs.cache.get(GENERATION))

    unchanged: list[dict[str, str]] = []  # sets of versions that this machine has been seen to have still

    def record(folder: Folder) -> Task[Proven | None]:
        contents = folder.read()
        key = key_of(context, fingerprint(folder, contents, archive.settings))
        load = partial(load_family, folder, archive.settings, contents)
        known = None if on_evidence else runs.cache.load(key, ProofSummary)
        if known and _still_holds(known, load, runs, drafts, unchanged):
            outlines[folder.name] = folder, known.outline
            return _proven(known, folder, key)
        try:
            family = load()
        except BrokenFamily as error:
            outlines[folder.name] = folder, outline(error.family)
            if error.family.draft and not drafts:
                return None
            raise
        outlines[folder.name] = folder, outline(family)
        if family.draft and not drafts:
            return None
        proof = yield from prove(folder, family, runs)
        if on_evidence:
            on_evidence(proof.evidence)
        if proof.problems:
            raise FailmapError(*proof.problems)
        return _keep(folder, key, outlines[folder.name][1], proof.evidence, runs.cache)

    def collecting_problems(folder: Folder) -> Task[Proven | None]:
        try:
            return (yield from record(folder))
        except FailmapError as error:
            if isinstance(error, MissingTool) and on_missing_tool:
                on_missing_tool(folder, error)
            else:
                place = folder.path_of("case.yaml")
                problems.extend(replace(problem, path=problem.path or place) for problem in error.problems)
            return None

    proven = []
    for done, result in enumerate(runs.stream(map(collecting_problems, folders), ROUNDS), 1):
        proven += [result] if result else []
        progress("Running families", done, len(folders))
    problems += conflicts([outlines[folder.name] for folder in folders if folder.name in outlines], archive.retired)
    return proven, sorted(dict.fromkeys(problems), key=lambda problem: (problem.path, problem.line))


def _still_holds(
    known: ProofSummary, load: Callable[[], Family], runs: Runs, drafts: bool, unchanged: list[dict[str, str]]
) -> bool:
    """A family's packages and tools can change while its files do not."""
    if known.outline.family.draft and not drafts:
        return False
    if known.packages and known.packages not in unchanged:
        family = load()
        unchanged.append(runs.runner.prepare(form_of(family).job(family, family.versions[0], family.variants[0])))
    return not known.packages or known.packages in unchanged


def _proven(summary: ProofSummary, folder: Folder, key: str) -> Proven:
    return Proven(**vars(summary), folder=folder, key=key_of(key, summary.packages))


def _keep(folder: Folder, key: str, sketch: Outline, evidence: Evidence, cache: Cache) -> Proven:
    shown = public_evidence(evidence) if evidence.family.access == "held-repair" else evidence
    family, cases = evidence.family, cases_of(shown)
    # A function's checks are made up, whereas a project's files and results may come from anywhere.
    is_scanned = family.access != "members" and form_of(family).has_trees
    shown_text = [piece for case in cases if is_scanned for piece in _published_text(case)]
    shown_text += form_of(family).exercise_code(family) if is_scanned else []
    summary = ProofSummary(
        outline=sketch,
        digests=tuple(case.record["digest"] for case in cases),
        secrets=tuple(secrets_in(shown_text, family.allow_secrets)),
        recorded_at=max(observed.recorded["at"] for observed in evidence.variants),
        recorded=tuple(observed.recorded for observed in shown.variants),
        checks=sum(len(observed.observations["failure"]) for observed in evidence.variants),
        packages=evidence.variants[0].recorded.get("packages", {}),
        source=cases[0].record.get("source"),
        history=cases[0].record.get("history"),
    )
    proven = _proven(summary, folder, key)
    cache.store(proven.key + "/evidence", evidence)
    if shown is not evidence:
        cache.store(proven.key + "/public", shown)
    cache.store(key, summary)
    return proven


def _published_text(case: Case) -> Iterator[Excerpt]:
    yield from form_of_record(case.record).published_code(case)
    for run in executed(case.record).values():
        for row in run["observations"]:
            yield Excerpt(
                f"{row['check']} {row['actual']} {row['expected']} {row.get('message')} {row.get('parameters')}",
                row["check"].partition("::")[0],
            )
    yield Excerpt(f"{case.record['title']} {case.record.get('history')} {case.record.get('command')}", "case.yaml")


def revised(proven: Proven, family: Family, cache: Cache) -> Proven:
    """The same evidence, for a family that was changed in what it publishes and not in what runs."""
    evidence = replace(proven.evidence(cache), family=family)
    sketch = replace(proven.outline, family=family.without_code())
    return _keep(proven.folder, key_of(proven.key, pack(family)), sketch, evidence, cache)
