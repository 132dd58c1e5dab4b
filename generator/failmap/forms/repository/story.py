"""The parts of a repository that tell a fix's story. These, and no other file of it, are published.

A bundle has them as `story.json`, since it has no trees to find them in.
"""

import re
from dataclasses import dataclass, field

import msgspec

from failmap.ecosystems.sources import constants_of, find_test
from failmap.forms.project.focus import Place, changed_places, excerpt, named_places
from failmap.forms.repository.family import RepositoryFamily, RepositoryVersion
from failmap.model.archive import Files
from failmap.model.decoding import text_of
from failmap.model.records import Case, Excerpt, Executed
from failmap.model.values import to_json
from failmap.sandbox.results import NoResult
from failmap.trees.tree import Tree

STORY = "story.json"
MOST_PLACES = 12
LONGEST_EXCERPT = 400  # lines

_LICENCE = re.compile(r"((un)?licen[cs]e|copying|notice)([-_.][\w.-]*)?(?<!\.py)(?<!\.js)", re.IGNORECASE)


@dataclass(frozen=True)
class Story:
    code: dict[str, list[Excerpt]] = field(default_factory=dict)  # by version; each has the same pieces
    tests: dict[str, Excerpt] = field(default_factory=dict)  # the failing ones, by check
    constants: dict[str, list[Excerpt]] = field(default_factory=dict)  # that those name, by check
    # By version: the files to take from the repair's commit. Where that cannot be done, the bundle has a diff.
    from_repair: dict[str, list[str]] = field(default_factory=dict)

    def test_code(self) -> list[Excerpt]:
        return [*self.tests.values(), *(piece for pieces in self.constants.values() for piece in pieces)]

    def packed(self) -> bytes:
        return (to_json(msgspec.to_builtins(self), indent=1) + "\n").encode()


def story_in(case: Case) -> Story:
    """The story in a case's bundle. Raises NoResult if it is not there."""
    try:
        return msgspec.json.decode(case.files[STORY], type=Story)
    except (KeyError, msgspec.DecodeError):
        hint = f"Give the whole of {case.record['id']}.zip."
        raise NoResult(f"is a project, and needs the {STORY} of its bundle", hint=hint) from None


def tell(family: RepositoryFamily, runs: dict[str, Executed]) -> Story:
    """Find the story of the versions that a case shows. A held repair is not among them, and points at nothing."""
    versions = [version for version in family.versions if version.name in runs]
    failure = versions[0].tree
    failing = {row["check"]: row for run in runs.values() for row in run["observations"] if not row["passed"]}
    hints = " ".join([family.title, *(f"{check} {row.get('statement')}" for check, row in failing.items())])
    named, changed = named_places(family.focus, failure), list[Place]()
    for version in reversed(versions[1:]):
        changed += changed_places(version.before or Tree(), version.tree, hints, version.own_paths())
    needed = {(each["path"], each["name"]) for each in family.history["places"]} if family.history else set()
    later = sorted(changed, key=lambda place: (place.path, place.name) not in needed)
    places = list(dict.fromkeys([*named, *later]))[:MOST_PLACES]

    def shown(version: RepositoryVersion) -> list[Excerpt]:
        neighbours = [version.before] if version.before is not None else [each.tree for each in versions[1:2]]
        return [_shortened(excerpt(place, version.tree, neighbours)) for place in places]

    code = {version.name: shown(version) for version in versions}
    kept = [index for index in range(len(places)) if all(own[index] not in family.withheld for own in code.values())]
    tests = {check: _shortened(found) for check in failing if (found := find_test(failure, check))}
    return Story(
        code={name: [pieces[index] for index in kept] for name, pieces in code.items()},
        tests={check: piece for check, piece in tests.items() if piece not in family.withheld},
        constants={
            check: pieces
            for check, test in tests.items()
            if (pieces := [piece for piece in constants_of(failure, test) if piece not in family.withheld])
        },
        from_repair={version.name: paths for version in versions if "repair" in runs and (paths := _taken(version))},
    )


def licence_files(tree: Tree) -> Files:
    """The licence at the top of a tree, which must travel with any excerpt of its code."""
    return dict(tree.read(sorted(path for path in tree if "/" not in path and _LICENCE.fullmatch(path))))


def untrue_excerpt(story: Story, trees: dict[str, Tree]) -> Excerpt | None:
    """The first excerpt that is not the lines of its tree at its place."""
    pieces = [(name, piece) for name, own in story.code.items() for piece in own]
    for name, piece in [*pieces, *(("failure", piece) for piece in story.test_code())]:
        lines = text_of(trees.get(name, Tree()).get(piece.path or "")).split("\n")[piece.first_line - 1 :]
        quoted = piece.text.split("\n")[:-1]
        if [line.strip() for line in quoted] != [line.strip() for line in lines[: len(quoted)]]:
            return piece
    return None


def _taken(version: RepositoryVersion) -> list[str]:
    """The files that a commit's version takes whole from the repair; none if any is only partly the repair's."""
    changes = version.tree.changes
    return sorted(changes) if version.commit and all(blob is None or blob.id for blob in changes.values()) else []


def _shortened(piece: Excerpt) -> Excerpt:
    lines = piece.text.split("\n")[:-1]
    return Excerpt("".join(f"{line}\n" for line in lines[:LONGEST_EXCERPT]), piece.path, piece.name, piece.first_line)
