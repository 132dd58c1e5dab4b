"""What a repository's history says of a fix."""

from failmap.archive.formats import SourceEntry
from failmap.model.records import History
from failmap.trees.git import Repository


def history_of(repository: Repository, entry: SourceEntry) -> History:
    fix = repository.commit(entry.commits["repair"])
    assert fix, "opening the repository has checked that it is there"
    return {"fixed": fix.date}
