"""Loading a family whose case.yaml has a `source`."""

from dataclasses import replace

from failmap.archive.formats import EnvironmentFile, SourceEntry
from failmap.archive.listing import ATTEMPT, ENVIRONMENT
from failmap.archive.repositories import REPOSITORIES
from failmap.archive.validation import read_file
from failmap.ecosystems.protocol import Environment, Pins
from failmap.ecosystems.registry import ecosystem_of
from failmap.forms.project.loading import check_keys, environment_of, project_variants, without_subject
from failmap.forms.repository.family import RepositoryFamily, RepositoryVersion, version_at
from failmap.forms.repository.history import Causes, history_of
from failmap.forms.sources import FamilySource
from failmap.forms.versions import version_notes
from failmap.model.decoding import decode
from failmap.model.problems import FailmapError, Problem, did_you_mean
from failmap.proof.rules import unequal_tests
from failmap.trees.git import Repository
from failmap.trees.patches import patched
from failmap.trees.tree import Tree

MAX_FILES, MAX_BYTES = 100_000, 2**30
"""Of a commit's tree, which is written out for every run."""
MAX_EDITOR_BYTES = 20 * 2**20


def load_repository_family(source: FamilySource) -> RepositoryFamily:
    case, entry = source.case, source.case.origin
    assert entry
    for key in ("checks", "entry", "tolerance", "standalone", "requires", "extends"):
        source.refuse_key(key, f'a family with a "source" takes no "{key}"', "Its repository supplies that. Remove it.")
    diffs = {name.removesuffix(".diff") for name in source.contents if name.endswith(".diff")}
    notes = version_notes(case, diffs | entry.commits.keys(), ".diff")
    listed = source.folder.repositories.get(entry.repository)
    family = RepositoryFamily(
        versions=tuple(RepositoryVersion(name, note) for name, note in notes.items()),
        variants=tuple(project_variants(source)),
        environment=_pinned_environment(source),
        focus=tuple(dict.fromkeys(case.focus or ())),
        repository=entry.repository or "?",
        url=listed.url if listed else None,
        wide_patch=bool(entry.wide_patch),
        editor=bool(entry.editor),
        **source.fields,
    )
    _check_commits(entry, diffs)
    if not listed:
        hint = did_you_mean(
            entry.repository, source.folder.repositories, f"Add it to {REPOSITORIES}, with its `clone`."
        )
        entry.source.complain("repository", f'{REPOSITORIES} has no repository "{entry.repository}"', hint)
    elif entry.editor and not (listed.url and family.language == "python" and not family.environment.command):
        hint = f"It needs a Python repository that pytest tests, with its public `url` in {REPOSITORIES}."
        entry.source.complain("editor", "this family cannot have the editor, which publishes its whole tree", hint)
    if source.problems or not listed:
        return family
    try:
        others = filter(None, (entry.tests_commit, entry.introduced, entry.present_since))
        repository = listed.open([*entry.commits.values(), *others])
        versions = _versions(source, entry, repository, notes)
    except FailmapError as error:
        place = {"path": entry.source.path, "line": entry.source.lines["commits"]}
        source.problems.extend(problem if problem.line else replace(problem, **place) for problem in error.problems)  # type: ignore[arg-type]
        return family
    check_keys(case, family, versions[-1].tree)
    if entry.editor and versions[0].tree.size() > MAX_EDITOR_BYTES:
        message = f"the tree is over {MAX_EDITOR_BYTES // 2**20} MiB, which is too much for a browser"
        entry.source.complain("editor", message, "Remove `editor`.")
    causes = Causes(entry.introduced, entry.present_since, tuple(entry.needed_hunks or ()))
    try:
        history = history_of(versions, listed.url, causes, entry.tests_commit)
    except ValueError as error:
        entry.source.complain(entry.source.line, str(error), "Remove that key, or run `failmap import git --afresh`.")
        return family
    family = replace(family, versions=versions, history=history)
    fix = repository.commit(entry.commits["repair"]) if family.access == "held-repair" else None
    return without_subject(family, fix.subject) if fix else family


def check_size(tree: Tree) -> None:
    """Raise FailmapError if a commit's tree is past the limits."""
    if len(tree) > MAX_FILES or tree.size() > MAX_BYTES:
        size = f"{len(tree):,} files and {tree.size() // 2**20:,} MiB"
        message = f"its tree has {size}, and the limits are {MAX_FILES:,} files and {MAX_BYTES // 2**20:,} MiB"
        raise FailmapError(Problem(message, "Import from a smaller repository, such as `git subtree split` makes."))


def _check_commits(entry: SourceEntry, diffs: set[str]) -> None:
    for name in ("failure", "repair"):
        if name not in entry.commits and "commits" not in entry.source.faulty:
            entry.source.complain("commits", f"the commit of the {name} is missing", "Give its full hash.")
    for name in entry.commits.keys() - {"failure", "repair"}:
        if not ATTEMPT.fullmatch(name):
            entry.source.complain("commits", f'"{name}" is no version', "Use failure, attempt, attempt-NAME or repair.")
        elif name in diffs:
            entry.source.complain("commits", f"the {name} is both a commit and a diff", "Rename the diff.")


def _pinned_environment(source: FamilySource) -> Environment:
    folder, environment = source.folder, environment_of(source)
    if ENVIRONMENT not in source.contents:
        hint = "It pins the interpreter and the packages. `failmap import git --afresh` writes it."
        source.problems.append(Problem("the file is missing", hint, folder.path_of(ENVIRONMENT)))
        return environment
    try:
        file = read_file(EnvironmentFile, source.contents[ENVIRONMENT], folder.path_of(ENVIRONMENT), source.problems)
        locks = (name for name in source.contents if name.startswith("lock/"))
        lock = {name.removeprefix("lock/"): decode(source.contents[name], folder.path_of(name)) for name in locks}
        pins = Pins(
            date=file.date,
            toolchain=file.toolchain or "",
            folder=file.folder or "",
            local=tuple(file.local or ()),
            version=file.version or "",
            runner=file.runner or "",
            setup=file.setup or "",
            lock=lock,
        )
        ecosystem_of(environment.language).check_pins(pins)
        return replace(environment, pins=pins)
    except FailmapError as error:
        source.problems.extend(error.problems)
    except ValueError as error:
        hint = "Correct it, or pin the environment again with `failmap import git --afresh`."
        source.problems.append(Problem(str(error), hint, folder.path_of(ENVIRONMENT), 1))
    return environment


def _versions(
    source: FamilySource, entry: SourceEntry, repository: Repository, notes: dict[str, str | None]
) -> tuple[RepositoryVersion, ...]:
    ecosystem, repair = (
        ecosystem_of(source.fields["language"]),
        Tree(repository, entry.tests_commit or entry.commits["repair"]),
    )
    check_size(repair)
    versions: list[RepositoryVersion] = []
    for name, note in notes.items():
        if name in entry.commits:
            versions.append(version_at(name, entry.commits[name], repair, ecosystem, note))
            continue
        path, failure = source.folder.path_of(f"{name}.diff"), versions[0].tree
        try:
            tree = patched(failure, decode(source.contents[f"{name}.diff"], path))
        except ValueError as error:
            hint = "Make it with `git diff`, from the failure's commit."
            raise FailmapError(Problem(f"the diff does not apply to the failure: {error}", hint, path, 1)) from None
        for test in unequal_tests([failure, tree], (), ecosystem):
            hint = "Every version faces the repair's tests. Take that file out of the diff."
            raise FailmapError(Problem(f"the diff changes the tests, in {test}", hint, path, 1))
        versions.append(RepositoryVersion(name, note, tree=tree, before=failure))
    return tuple(versions)
