"""Giving the workers the git objects of their jobs' trees. Each object travels to a worker once."""

from collections.abc import Iterable

from failmap.sandbox.cluster.link import Link
from failmap.sandbox.cluster.worker import receive
from failmap.sandbox.jobs import INSTALL_SECONDS, Job
from failmap.trees.git import SUBMODULE, Repository


class SentObjects:
    def __init__(self, link: Link) -> None:
        self.workers: frozenset[str] = frozenset()  # the addresses of those that have all of them
        self._link = link
        self._hashes: dict[Repository, set[str]] = {}

    def send(self, jobs: Iterable[Job]) -> None:
        """Afterwards the workers that are there now, however lately they joined, can read these jobs' trees."""
        new: dict[Repository, set[str]] = {}
        for tree in {job.tree for job in jobs if job.tree is not None}:
            if repository := tree.repository:
                wanted = {blob.id for blob in tree.changes.values() if blob and blob.id and blob.mode != SUBMODULE}
                sent, more = self._hashes.setdefault(repository, set()), new.setdefault(repository, set())
                if tree.commit not in sent and tree.commit not in more:
                    wanted |= repository.objects_of(tree.commit)
                more |= wanted - sent
        if not new:
            return
        present = frozenset(self._link.threads())
        for repository, sent in self._hashes.items():
            self._deliver(repository, sent, present - self.workers)
            self._deliver(repository, new.get(repository, set()), present)
            sent |= new.get(repository, set())
        self.workers = present

    def _deliver(self, repository: Repository, hashes: set[str], workers: frozenset[str]) -> None:
        if hashes and workers:
            objects = repository.pack(hashes)
            self._link.on_workers(list(workers), receive, INSTALL_SECONDS, repository=repository.path, objects=objects)
