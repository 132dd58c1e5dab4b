"""A repository's map and its lists."""

import datetime
import itertools
import json
import posixpath
import random
import re

import pytest

from failmap.site.pages.api import api_units
from failmap.site.pages.listings import listing_units
from failmap.site.repository.counting import repository_maps
from failmap.site.repository.treemap import treemaps
from failmap.site.theme.loader import Theme
from page_support import files_of, make_catalog, make_listing

PATHS = ["shop/a_b.py", "shop/a-b.py", "shop/A_b.py", "<b>/x.py"]


def imported(number, chance):
    fixed = datetime.date(2020, 1, 1) + datetime.timedelta(chance.randrange(900))
    since = {"commit": chance.choice("ffooo"), "date": str(fixed - datetime.timedelta(2 ** chance.randrange(12)))}
    places = chance.sample(list(itertools.product(PATHS, [None, "get", "Get", "Cache.get", "_"])), chance.randint(1, 3))
    history = {
        "fixed": str(fixed),
        "introduced": since | {"subject": "A `cause`"} if chance.random() < 0.3 else None,
        "present_since": since,
        "places": [{"path": path, "name": name} for path, name in places],
    }
    commits = {"failure": "f", "repair": "r"} | ({"attempt": "a"} if number % 7 == 0 else {})
    return make_listing(number, history=history, source={"repository": "shop", "commits": commits})


@pytest.fixture(scope="module")
def catalog():
    chance = random.Random(3)
    return make_catalog([imported(number, chance) for number in range(1, 41)])


def test_every_mark_leads_to_a_list_of_as_many_cases_as_it_counts(catalog):
    files = files_of(unit for unit in listing_units(Theme(), catalog) if unit.name.startswith("repositories/"))
    page = files["repositories/shop/index.html"].decode()
    marks = re.findall(r'<a href="([^"]*)"[^>]* aria-label="[^"]*: (\d+) bugs?"', page)
    assert len(marks) > 50 and "<b>/x" not in page
    for link, count in marks:
        listed = files[posixpath.normpath(f"repositories/shop/{link}")].decode()
        assert len(set(re.findall(r"cases/(FA-\d+)/", listed))) == int(count)


def test_the_data_counts_each_bug_once_by_date_and_by_lifetime(catalog):
    files = files_of(unit for unit in api_units(catalog) if "topics" not in unit.name)
    [listed] = json.loads(files["api/index.json"])["repositories"]
    data = json.loads(files[listed["json"]])
    assert sorted(key for period in data["periods"] for key in period["ids"]) == sorted(
        bug["id"] for bug in data["bugs"]
    )
    lived = [key for lifetime in data["lifetimes"] for group in lifetime.values() for key in group["ids"]]
    assert sorted(lived) == sorted(bug["id"] for bug in data["bugs"] if bug["days"] is not None) and len(lived) < 40
    assert len(data["several_fixes"]["ids"]) == 5 and data["periods"][0]["label"] == "Q1 2020"


def test_no_two_boxes_overlap_or_leave_the_drawing(catalog):
    for drawing in treemaps(repository_maps(catalog)[0].files):
        boxes = [(x, y, x + width - 0.3, y + height - 0.3) for _, (x, y, width, height), _, _ in drawing.tiles]
        assert all(box[0] >= 0 and box[2] <= drawing.width and box[3] <= drawing.height for box in boxes)
        for one, other in itertools.combinations(boxes, 2):
            assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
