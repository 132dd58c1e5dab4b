"""Views and catalogs for the tests of pages, made without a build so that they can be of any size."""

from dataclasses import replace
from html.parser import HTMLParser

from failmap.catalog.assembling import family_view
from failmap.catalog.views import Catalog, CatalogEntry, FamilyView, Site
from failmap.formats.v1.program import compose
from failmap.forms.project.family import ProjectFamily, ProjectVariant, ProjectVersion
from failmap.harness.v1 import observe, same
from failmap.model.archive import Check, Settings, Topic
from failmap.model.records import Case, digest, sha256
from failmap.proof.evidence import Evidence, Observed

SITE = Site(Settings(), "runtime/pyodide/")
PAGING = {
    "failure": "def solve(items, size):\n    return items // size\n",
    "attempt": "def solve(items, size):\n    return items // size + 1\n",
    "repair": "def solve(items, size):\n    return -(-items // size)\n",
}
FIVE_ATTEMPTS = {
    "failure": PAGING["failure"],
    "attempt": PAGING["attempt"],
    "attempt-round": "def solve(items, size):\n    return round(items / size)\n",
    "attempt-two": "def solve(items, size):\n    return 2\n",
    "attempt-small": "def solve(items, size):\n    return items // size + (items < 20)\n",
    "attempt-raise": "def solve(items, size):\n    return items // (size - 10)\n",
    "repair": PAGING["repair"],
}
CHECKS = (Check("long remainder", [1001, 100], 11), Check("remainder", [11, 10], 2), Check("exact fit", [20, 10], 2))


def run(function, checks):
    names = {}
    exec(function, names)
    observations = []
    for check in checks:
        actual = observe(names["solve"], check.args, 2)
        passed = same(actual, check.expected)
        observations.append(
            {"check": check.name, "actual": actual, "expected": check.expected, "passed": passed, "args": check.args}
        )
    source = compose(function, "solve", checks, None, 2.0)
    passed = all(row["passed"] for row in observations)
    return {
        "source": source,
        "function": function,
        "sha256": sha256(source),
        "exit_code": int(not passed),
        "passed": passed,
        "observations": observations,
    }


def make_view(code=PAGING, checks=CHECKS, variants=1, **fields):
    """`code` is by the name of the version. One that it lacks is absent, except the repair, which is then held."""
    implementations = {"failure": None, "attempt": None, "repair": {"held": True, "checks": len(checks)}}
    runs = {name: run(function, checks) for name, function in code.items()}
    implementations |= {name: runs[name] for name in implementations if name in runs}
    further = [
        {"name": name.removeprefix("attempt-"), "note": f"The note on {name}.", **runs[name]}
        for name in runs
        if name not in implementations
    ]
    if further:
        fields = {"schema": 2, "language": "python", "links": [], "further_attempts": further} | fields
    records = []
    for number in range(1, variants + 1):
        record = {
            "schema": 1,
            "id": f"FA-{100 + number}",
            "family": "paging/last-page",
            "variant": number,
            "topic": "paging",
            "evaluation_group": "page-counts",
            "access": "open" if "repair" in code else "held-repair",
            "tags": ["rounding"],
            "credit": None,
            "license": None,
            "form": "function",
            "entry": "solve",
            "tolerance": None,
            "title": "The last partial page is dropped",
            "symptom": "Eleven items at ten a page make one page.",
            "root_cause": "Floor division discards the remainder.",
            "attempt_note": "Adding one invents an empty page when the items divide evenly.",
            "repair_note": "Round the quotient up." if "repair" in code else None,
            "contract": "Given an item count and a page size, return the number of pages.",
            "why": "Readers never see the last items.",
            "scope": "Counts are whole numbers.",
            "implementations": implementations,
            "recorded": {"python": "3.11.7", "at": "2026-01-02T03:04:05Z"},
        } | fields
        records.append(Case(record | {"digest": digest(record)}))
    return FamilyView(Topic("paging", "Paging"), tuple(records), ())


def seen(test, passed=False, actual=None, expected=None, statement=None, message=None):
    """What a version did on a project's test."""
    names = ("check", "passed", "actual", "expected", "statement", "message")
    return dict(zip(names, (test, passed, actual, expected, statement, message), strict=True))


def make_project(versions, observations, common, recorded=None, **fields):
    """A project with no prose, as an import gives. `versions` has each one's files, and `observations` its results."""

    def encoded(files):
        return {path: text.encode() for path, text in files.items()}

    family = ProjectFamily(
        name="caches/stale-read",
        topic="caches",
        title="Keep an entry that was read",
        contract="",
        versions=tuple(ProjectVersion(name, files=encoded(files)) for name, files in versions.items()),
        variants=(ProjectVariant(1, "FA-101"),),
        evaluation_group="caches/stale-read",
        common=encoded(common),
    )
    exit_codes = {name: int(not all(row["passed"] for row in rows)) for name, rows in observations.items()}
    recorded = {"python": "3.11.7", "at": "2026-01-02T03:04:05Z"} | (recorded or {})
    evidence = Evidence(replace(family, **fields), (Observed(exit_codes, observations, recorded),))
    return family_view(evidence, Topic("caches", "Caches"))


def make_listing(number, **fields):
    listing = CatalogEntry(
        name=f"paging/family-{number}",
        topic="paging",
        title=f"Family {number}",
        ids=tuple(f"FA-{number * 10 + variant}" for variant in range(1, 6)),
        digests=(str(number),) * 5,
        access="open",
        form="function",
        language="python",
        tags=("rounding",),
        keywords=(),
        evaluation_group=f"group-{number}",
        symptom=f"Symptom {number}.",
        root_cause="A cause.",
        attempt_note="An attempt.",
        repair_note="A repair.",
        contract="A contract.",
        license=None,
        added=None,
        further_notes=(),
        extends=None,
        draft=False,
        recorded_at="2026-01-02T03:04:05Z",
        checks=15,
    )
    return replace(listing, **fields)


def make_catalog(listings, **settings):
    view = make_view()
    return Catalog(
        site=Site(Settings(**settings), SITE.runtime),
        topics={listing.topic: Topic(listing.topic, listing.topic.capitalize()) for listing in listings},
        families=tuple(listings),
        split_groups={listing.name: listing.evaluation_group for listing in listings},
        view=lambda name: replace(view, cases=(Case(view.records[0] | {"title": name}),)),
        derive=lambda kind, name, function: function(view),
    )


def files_of(units):
    return {path: content for unit in units for path, content in unit.render()}


class Parsed(HTMLParser):
    """A page's text, tags and links."""

    def __init__(self, page):
        super().__init__()
        self.text, self.tags, self.links = "", [], []
        self.feed(page.decode() if isinstance(page, bytes) else str(page))
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.links += [value for name, value in attrs if name in ("href", "src", "action")]

    def handle_data(self, data):
        self.text += data
