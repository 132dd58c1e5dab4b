"""Checking that a site's indexes and its dataset agree with its records."""

from collections import Counter
from collections.abc import Iterator

from failmap.formats.sites.copies import Copy, case_copy, ids_on_disk
from failmap.formats.sites.reader import INDEX, ListedCase, ListedFamily, PublishedSite
from failmap.model.problems import Problem
from failmap.model.records import Case, Record
from failmap.model.text import name_some
from failmap.verifying.dataset import DatasetCheck
from failmap.verifying.dataset_rows import PublishedRows


class SiteCheck:
    """Go through `copies`, hand each to `compare`, and then call `finish`."""

    def __init__(self, site: PublishedSite, *, with_pages: bool) -> None:
        self._site, self._with_pages = site, with_pages
        self._problems: list[Problem] = []
        self._families = list(self._read_indexes())
        self.listed = {case.id: (family, case) for family in self._families for case in family.cases}
        self._rows = PublishedRows(site.index().format)
        self._dataset = DatasetCheck(site, self._rows)

    @property
    def dataset_rows(self) -> int:
        return self._rows.count

    def close(self) -> None:
        self._rows.close()

    def copies(self) -> Iterator[Copy]:
        """Every case that an index lists, and on a disk also those that none does."""
        self._dataset.read()
        ids = list(self.listed)
        for case_id in ids_on_disk(self._site):
            if case_id not in self.listed and not self._has_notice(case_id):
                self._report("no index lists this case", f"cases/{case_id}/case.json")
                ids.append(case_id)
        return self._site.map(self._copy, ids)

    def compare(self, copy: Copy, case: Case | None, consistent: bool) -> None:
        """Compare a case with the indexes and, if its record agrees with itself and its files, with the dataset."""
        if case and copy.listed:
            for fault in _listing_faults(case.record, *copy.listed):
                self._problems.append(Problem(f"{case.record['id']}: {fault}", path=copy.address))
        if case and consistent and copy.id == case.record["id"]:
            self._dataset.compare(case)
        else:
            self._dataset.skip(copy.id or "")

    def finish(self) -> list[Problem]:
        """All of the problems that belong to the site, and not to one case."""
        return self._problems + self._dataset.finish(self._families)

    def _read_indexes(self) -> Iterator[ListedFamily]:
        index = self._site.index()
        ids: Counter[str] = Counter()
        count = 0
        for topic, families in zip(index.topics, self._site.map(self._site.families_of, index.topics), strict=True):
            own = [case.id for family in families for case in family.cases]
            if (topic.families, topic.cases) != (len(families), len(own)):
                self._report(f"the index miscounts the families or the cases of {topic.topic}", INDEX)
            for family in families:
                if family.family.partition("/")[0] != topic.topic or not family.cases:
                    self._report(f"{family.family} has no case in this topic", topic.json)
            ids.update(own)
            count += len(families)
            yield from families
        if index.cases != len(ids):
            self._report(f"the index counts {index.cases} cases, but its topics list {len(ids)}", INDEX)
        if index.families != count:
            self._report(f"the index counts {index.families} families, but its topics list {count}", INDEX)
        if repeated := [case_id for case_id, times in ids.items() if times > 1]:
            self._report(f"the topics list {name_some(repeated)} more than once", INDEX)
        for case_id, has_notice in zip(index.retired, self._site.map(self._has_notice, index.retired), strict=True):
            if not has_notice:
                self._report(f"{case_id} is listed as retired, but has no notice", f"cases/{case_id}/case.json")

    def _has_notice(self, case_id: str) -> bool:
        notice = self._site.retirement(case_id)
        return notice is not None and notice["id"] == case_id

    def _copy(self, case_id: str) -> Copy:
        return case_copy(self._site, f"cases/{case_id}/", case_id, self.listed.get(case_id), with_page=self._with_pages)

    def _report(self, message: str, path: str) -> None:
        self._problems.append(Problem(message, path=self._site.address(path)))


def _listing_faults(record: Record, family: ListedFamily, case: ListedCase) -> Iterator[str]:
    listed_and_recorded = {
        "digest": (case.digest, record["digest"]),
        "family": (family.family, record["family"]),
        "title": (family.title, record["title"]),
        "symptom": (family.symptom, record["symptom"]),
        "access": (family.access, record["access"]),
        "set of tags": (list(family.tags), record["tags"]),
        "evaluation group": (family.evaluation_group, record["evaluation_group"]),
        "language": (family.language, record.get("language", "python")),
        "address for the record": (case.json, f"cases/{case.id}/case.json"),
        "address for the bundle": (case.bundle, f"cases/{case.id}/{case.id}.zip"),
    }
    for what, (listed, recorded) in listed_and_recorded.items():
        if listed != recorded:
            yield f"the topic's index lists another {what}, {listed}"
