"""Choosing which commits of a history to try, by what their authors wrote. Nothing is run."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

from failmap.ecosystems.reports import Report, lacks_error, lacks_name
from failmap.forms.project.focus import changed_places
from failmap.forms.repository.quoting import changelog_entries, references
from failmap.importers.git.fixes import Fix
from failmap.sandbox.pool import cores
from failmap.trees.git import Commit, Repository

MOST_ATTEMPTS = 3
ATTEMPT_DAYS = 365  # before the fix


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_LABEL = _words(r"\[?(?P<label>[a-z]+)(\(.*?\))?!?[:\]]\s*")  # as in "fix(cli): ", "BUG: " and "[ENH] "
_FIX_LABEL = _words(r"(bug|hot)?fix(es|ed)?|bug|sec(urity)?|regr")
_OTHER_LABEL = _words(
    r"feat(ure)?|enh|new|api|dep|refactor|ref|perf|style|sty|docs?|chore|build|bld|ci|ma?i?nt|clean|cln|typ"
)
_FIX_HEADING = _words(r"(\b|_)((bug ?)?fix(es|ed)?|bugs?|security)\b")
_OTHER_HEADING = _words(r"\b(added|additions|new|features?|enhancements?|deprecat\w+|remov\w+|breaking|improve\w+)\b")
# "fixes #12" closes a request for a feature just as well.
_FIX_WORDS = _words(
    r"\b((bug|hot)?fix(e[sd]|ing)?(?!\W*(issue\W*|gh-)?\d|\W*https?:)|bugs?|regress\w*|crash\w*|(in)?correct\w*|wrong\w*|broken?"
    r"|off.by.one|leaks?|hangs?|infinite|add(s|ed)? missing|on (exception|error|failure)s?|CVE|GHSA)\b"
)
_OTHER_OPENING = _words(
    r"\W*(add|support|implement|introduc|new\b|allow|enabl|expos|provid|deprecat|remov|drop|renam|refactor|rework|rewrit|mov"
    r"|replac|switch|bump|releas|upgrad|migrat|clean|simplif|optimi[sz]|speed|document|version\b|v?\d+\.\d)"
)
_OTHER_WORDS = _words(r"\b(typing|deprecat\w+|refactor\w*|features?|clean-?ups?|performance|by default)\b")
_REVERT = _words(r"\A(\S+: )?\W*(revert|undo|back(ed)? ?out|roll ?back)|\bthis reverts commit")
_CLOSING = _words(r"\b(fix|clos|resolv|address)\w*\W+((issue|bug|for)\W+)*\S+")


class Kind(Enum):
    """What a commit's authors say that it is."""

    FIX = "fix"
    UNSAID = "unsaid"  # its tests will tell
    OTHER = "other"


@dataclass(frozen=True)
class Choice:
    """Whether a commit is to be tried, and why."""

    fix: Fix
    tried: bool
    reason: str
    kind: Kind = Kind.OTHER


def choose(repository: Repository, folder: str, since: str, until: str) -> list[Choice]:
    """A choice for each commit of those days that leads to HEAD and touches the folder, oldest first."""
    inside = ["--full-history", "HEAD", "--", folder] if folder else ["HEAD", "--"]
    commits = repository.log("--reverse", "--date-order", *inside) if repository.commit("HEAD") else []
    days = [commit for commit in commits if since <= commit.date <= until]
    children = _by_parent(commits)
    judge = cache(lambda commit: _choice(Fix(repository, commit), children))
    plain = [commit for commit in days if len(commit.parents) < 2]
    with ThreadPoolExecutor(cores()) as threads:  # most of the work is git's
        choices = dict(zip(plain, threads.map(judge, plain), strict=True))
    merged: set[Commit] = set()
    # A merge soon after the last day still decides for the commits that it brings.
    for commit in (each for each in commits if len(each.parents) > 1 and since <= each.date <= _after(until, 30)):
        merge = Fix(repository, commit)
        if merge.branch and merged.isdisjoint(merge.branch):
            merged.update(merge.branch)
            own = [judge(each) for each in merge.branch if len(each.parents) == 1]
            choices |= {choice.fix.commit: choice for choice in _settle_merge(_choice(merge, {}), own)}
        else:
            choices[commit] = Choice(merge, False, "it merges many changes, which are judged by themselves")
    return [choices[commit] for commit in days]


def named_fix(fix: Fix) -> Fix:
    """A commit that the user asked for, with the tests of a neighbour if it has none of its own."""
    later = fix.repository.log("--ancestry-path", f"{fix.commit.hash}..HEAD", "--") if not fix.tests else []
    return _with_neighbour(fix, _by_parent(later))


def why_a_feature(fix: Fix, failures: list[Report]) -> str | None:
    """Why a commit that was tried is no fix after all, given how its tests fail before it."""
    if all(map(lacks_name, failures)) and not _is_labelled_fix(fix):
        message = (failures[0].message or "").partition("\n")[0][:200]
        return f"it looks like a feature, as its tests fail only for a missing name ({message})"
    if all(map(lacks_error, failures)) and _kind(fix)[0] is Kind.UNSAID:
        return "it looks like a new rule, as its tests only ask for a new error and its authors speak of no bug"
    return None


def _is_labelled_fix(fix: Fix) -> bool:
    label = _LABEL.match(fix.title)
    return bool(label and _FIX_LABEL.fullmatch(label["label"]))


def claimed_attempts(fix: Fix) -> list[Fix]:
    """The earlier commits that say that they fix a report which this one names, oldest first.

    If it names such a commit by its hash, it is blaming that commit, and not finishing its work.
    """
    reports = _reports(fix.commit.message)
    numbers = [f"--grep={report.lstrip('#')}" for report in sorted(reports)]
    since = f"--since={_after(fix.commit.date, -ATTEMPT_DAYS)}T00:00:00Z"
    earlier = fix.repository.log("--no-merges", "--fixed-strings", *numbers, since, fix.parent, "--") if reports else []
    attempts = [
        Fix(fix.repository, commit)
        for commit in earlier
        if commit.hash[:7] not in fix.commit.message
        and any(reports & _reports(phrase[0]) for phrase in _CLOSING.finditer(commit.message))
    ]
    return [attempt for attempt in attempts if attempt.code][:MOST_ATTEMPTS][::-1]


def _choice(fix: Fix, children: dict[str, list[Commit]]) -> Choice:
    if not fix.commit.parents:
        return Choice(fix, False, "the clone has no code from before it")
    if not fix.code:
        return Choice(fix, False, "it changes no code")
    kind, reason = _kind(fix)
    if kind is Kind.OTHER:
        return Choice(fix, False, reason)
    fix = _with_neighbour(fix, children) if kind is Kind.FIX else fix
    if not fix.tests:
        return Choice(fix, False, "it changes no test", kind)
    if _undoes_a_commit(fix):
        return Choice(fix, False, "it puts back the code and tests from before an earlier commit")
    where = f", and its tests are in {fix.neighbour.hash[:7]}" if fix.neighbour else ""
    return Choice(fix, True, reason + where, kind)


def _kind(fix: Fix) -> tuple[Kind, str]:
    """Weigh the evidence, the most reliable first."""
    if _REVERT.search(f"{fix.title}\n{fix.commit.body}"):
        return Kind.OTHER, "it is a revert, which may put a bug back"
    if fix.commit.message.startswith("Merge commit from fork"):
        return Kind.FIX, "it answers a security advisory"
    label = _LABEL.match(fix.title)
    if label and (_is_labelled_fix(fix) or _OTHER_LABEL.fullmatch(label["label"])):
        return Kind.FIX if _is_labelled_fix(fix) else Kind.OTHER, f'it is labelled "{label["label"]}"'
    entries = changelog_entries(fix.before, fix.after)
    for kind, headings in ((Kind.FIX, _FIX_HEADING), (Kind.OTHER, _OTHER_HEADING)):
        if heading := next(filter(None, (headings.search(entry.heading) for entry in entries)), None):
            return kind, f'the changelog lists it under "{heading[0]}"'
    subject = re.sub(r"^\S+( \S+)?: |^\[.*?\] ", "", fix.title)  # without the name of a module
    for where, text in [("its subject", subject), *(("its changelog entry", entry.text) for entry in entries)]:
        if word := _FIX_WORDS.search(text):
            return Kind.FIX, f'{where} says "{word[0]}"'
        if _OTHER_OPENING.match(text):
            return Kind.OTHER, f'{where} opens with "{text.lstrip("-*+ ").split()[0]}"'
    if re.search(r"\bfix", fix.title, re.IGNORECASE):
        return Kind.FIX, "its subject says that it fixes a report"
    if word := _OTHER_WORDS.search(subject):
        return Kind.OTHER, f'its subject says "{word[0]}"'
    return Kind.UNSAID, "it changes code and tests, and does not say why"


def _settle_merge(whole: Choice, own: list[Choice]) -> Iterator[Choice]:
    """Take a branch's fixes one by one where its commits say what they are, and otherwise take its merge whole."""
    merge, with_code = whole.fix, [choice for choice in own if choice.fix.code]
    taken = [choice for choice in own if choice.tried and choice.kind is Kind.FIX]
    if taken and (unsaid := [choice for choice in with_code if choice.tried and choice not in taken]):
        taken += [choice for choice in _independent(with_code) if choice in unsaid]
    elif not taken and len(with_code) == 1 and with_code[0].tried and whole.kind is not Kind.OTHER:
        taken = with_code
    if whole.kind is Kind.UNSAID and all(choice.kind is Kind.OTHER for choice in with_code):
        whole = Choice(merge, False, "none of the commits that it brings is a fix")
    yield (
        Choice(merge, False, f"it merges {taken[0].fix.commit.hash[:7]}, which is tried by itself") if taken else whole
    )
    for choice in own:
        if choice.tried and choice not in taken:
            yield Choice(choice.fix, False, f"it is one step of the branch that {merge.commit.hash[:7]} merges")


def _independent(branch: list[Choice]) -> list[Choice]:
    """The commits that change no function that another of the branch changes too."""
    places = [changed_places(each.fix.before, each.fix.after, paths=each.fix.code) for each in branch]
    counts = Counter(place for own in places for place in own)
    return [each for each, own in zip(branch, places, strict=True) if all(counts[place] == 1 for place in own)]


def _with_neighbour(fix: Fix, children: dict[str, list[Commit]]) -> Fix:
    """A fix with no tests takes those of the commit before or after it, if that changes tests and no code."""
    if fix.tests or not fix.commit.parents:
        return fix
    for commit in (fix.repository.commit(fix.parent), *children.get(fix.commit.hash, ())):
        if commit and len(commit.parents) == 1 and (other := Fix(fix.repository, commit)).tests and not other.code:
            return replace(fix, neighbour=commit)
    return fix


def _undoes_a_commit(fix: Fix) -> bool:
    """Whether it is a revert that does not say so. A true fix may put old code back, but has a new test."""
    earlier = fix.repository.log("--max-count=3", fix.parent, "--", *fix.tests[:20])
    changed = {*fix.code, *fix.tests}
    bases = (commit.parents[0] for commit in earlier if commit.parents)
    return any(changed.isdisjoint(fix.repository.changed_paths(base, fix.after.commit)) for base in bases)


def _by_parent(commits: list[Commit]) -> dict[str, list[Commit]]:
    children: dict[str, list[Commit]] = {}
    for commit in commits:
        children.setdefault(next(iter(commit.parents), ""), []).append(commit)
    return children


def _reports(text: str) -> set[str]:
    """The numbers and names of the reports in a text, with or without an address."""
    return {"#" + found["title"].rpartition("#")[2] for found in references(text, None)}


def _after(day: str, days: int) -> str:
    ordinal = datetime.date.fromisoformat(day).toordinal() + days
    return datetime.date.fromordinal(min(ordinal, datetime.date.max.toordinal())).isoformat()
