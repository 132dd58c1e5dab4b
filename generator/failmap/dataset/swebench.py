"""Imported fixes as rows with SWE-bench's field names."""

import json
from collections.abc import Iterable, Iterator

from failmap.archive.archive import Archive
from failmap.catalog.views import Catalog
from failmap.dataset.files import Dataset, canary
from failmap.forms.loading import load_family
from failmap.forms.protocol import Patches
from failmap.forms.registry import form_of
from failmap.model.archive import SPLITS, Family
from failmap.model.private import MARK
from failmap.model.problems import FailmapError, Problem
from failmap.model.records import Case, Excerpt, executed
from failmap.proof.archive import Proven
from failmap.proof.secrets import secrets_in


def swebench_rows(
    archive: Archive, proven: list[Proven], catalog: Catalog, dataset: Dataset, members: bool
) -> dict[str, list[str]]:
    """The lines of each split. A row holds the repair, so a family that is not open has one only for `members`."""
    folders = {each.family.variants[0].id: each.folder for each in proven}  # a held family is published by its ID
    shared = {"canary": canary(archive.settings)} | ({"notice": MARK} if members else {})
    lines: dict[str, list[str]] = {split: [] for split in SPLITS}
    imported = False
    for split, entry, prompts in dataset.prompts():
        family = load_family(folders[entry.ids[0]], archive.settings)
        if patches := form_of(family).patches(family):
            imported = True
            cases = catalog.view(entry.name).cases if members or family.access == "open" else []
            if cases:
                _refuse_secrets(family, patches)
            lines[split] += [f"{json.dumps(row | shared)}\n" for row in _rows(patches, cases, prompts)]
    if not imported:
        hint = "SWE-bench's rows point at commits. Make such families with `failmap import git`."
        raise FailmapError(Problem("the archive has no fix from a repository", hint, str(archive.path)))
    return lines


def _refuse_secrets(family: Family, patches: Patches) -> None:
    """The guard on a site does not see all the lines that `test_patch` has."""
    diffs = (Excerpt(diff, path) for path, diff in patches.tests.items())
    for secret in secrets_in(diffs, family.allow_secrets):
        message = f"the test_patch of {family.name} would publish {secret.rpartition(':')[0]}"
        raise FailmapError(
            Problem(message, "If that is no real secret, list its file under `allow_secrets` in case.yaml.")
        )


def _rows(patches: Patches, cases: Iterable[Case], prompts: dict[str, str]) -> Iterator[dict[str, str]]:
    for record in (case.record for case in cases if case.record["id"] in prompts):
        observations = executed(record)["failure"]["observations"]
        yield {
            "instance_id": record["id"],
            "repo": patches.repository,
            "base_commit": patches.base_commit,
            "patch": patches.code,
            "test_patch": "".join(patches.tests.values()),
            "problem_statement": prompts[record["id"]],
            "hints_text": "",
            "created_at": f"{record['history']['fixed']}T00:00:00Z" if "history" in record else "",
            "version": "",
            "FAIL_TO_PASS": json.dumps([row["check"] for row in observations if not row["passed"]]),
            "PASS_TO_PASS": json.dumps([row["check"] for row in observations if row["passed"]]),
            "environment_setup_commit": patches.fix_commit,
        }
