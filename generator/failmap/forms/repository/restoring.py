"""From a published record, its bundle and its repository back to a family."""

from dataclasses import replace

from failmap.ecosystems.protocol import Environment, Pins
from failmap.ecosystems.registry import ecosystem_of
from failmap.forms.project.family import ProjectVariant
from failmap.forms.project.form import recorded_environment
from failmap.forms.repository.family import RepositoryFamily, RepositoryVersion, code_before, version_at
from failmap.forms.repository.history import history_of, recorded_causes
from failmap.forms.repository.story import STORY, story_in, untrue_excerpt
from failmap.forms.restore import restored_fields
from failmap.model.decoding import text_of
from failmap.model.records import Case, Record, executed
from failmap.sandbox.results import NoResult
from failmap.trees.diffs import within
from failmap.trees.git import Repository
from failmap.trees.patches import patched
from failmap.trees.tree import Tree

LOCK = "environment"  # the bundle's folder of lock files


def tests_diff(version_name: str) -> str:
    """The bundle's file that gives a commit the repair's tests, where the README cannot take them from the repair."""
    return f"{version_name}-tests.diff"


def tests_commit(record: Record) -> str:
    """The commit whose tests every version faces. The repair must not be held."""
    later = record["history"]["tests_commit"] if "history" in record else None
    return later or record["source"]["commits"]["repair"]


def pinned_environment(case: Case) -> Environment:
    recorded = case.record["environment"]
    pins = Pins(
        date=recorded["date"],
        toolchain=recorded["toolchain"] or "",
        folder=recorded["folder"] or "",
        local=tuple(recorded["local"]),
        version=recorded["version"] or "",
        runner=recorded["runner"] or "",
        setup=recorded["setup"] or "",
        lock={name: text_of(content) for name, content in within(case.files, LOCK).items()},
    )
    return replace(recorded_environment(case.record), pins=pins)


def restore(case: Case, repository: Repository) -> RepositoryFamily:
    """Raises NoResult if the case does not agree with the repository."""
    record, story = case.record, story_in(case)
    try:
        versions, history = _versions(case, repository), record.get("history")
        if history:  # it is read again, so that `verify` compares it with the record's
            history = history_of(versions, record["source"]["url"], recorded_causes(history), history["tests_commit"])
    except (KeyError, ValueError) as error:
        raise NoResult(f"cannot be rebuilt from its commits and diffs: {error}", hint="Get a fresh copy.") from None
    if piece := untrue_excerpt(story, {version.name: version.tree for version in versions}):
        message = f"quotes in {STORY} what the repository does not have at {piece.path}:{piece.first_line}"
        raise NoResult(message, hint="Get a fresh copy.")
    return RepositoryFamily(
        versions=tuple(versions),
        variants=(ProjectVariant(record["variant"], record["id"], tuple(record.get("tests", ()))),),
        environment=pinned_environment(case),
        focus=tuple(record.get("focus", ())),
        seconds=record.get("seconds", RepositoryFamily.seconds),
        repository=record["source"]["repository"],
        url=record["source"]["url"],
        history=history,
        wide_patch=record["source"].get("wide_patch", False),
        published_story=case.files[STORY],
        **restored_fields(record),
    )


def _versions(case: Case, repository: Repository) -> list[RepositoryVersion]:
    commits, ecosystem = case.record["source"]["commits"], ecosystem_of(case.record.get("language", "python"))
    versions: list[RepositoryVersion] = []
    for name, run in executed(case.record).items():
        if name in commits and "repair" in commits:
            versions.append(version_at(name, commits[name], Tree(repository, tests_commit(case.record)), ecosystem))
        elif name in commits:  # the repair is held, so only the bundle has its tests
            tree = patched(Tree(repository, commits[name]), case.files.get(tests_diff(name), b"").decode())
            before = code_before(repository, commits[name], ecosystem) if versions else None
            versions.append(RepositoryVersion(name, tree=tree, commit=commits[name], before=before))
        elif versions and name != "repair":
            versions.append(
                RepositoryVersion(name, tree=patched(versions[0].tree, run["diff"]), before=versions[0].tree)
            )
        else:
            raise ValueError(f"the {name} has no commit")
    return versions
