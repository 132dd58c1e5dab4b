import contextlib
import http.client
import os
import re
import shutil
import subprocess
import sys
import time
import urllib.request

import psutil
import pytest
from playwright.sync_api import expect

from support import CASE, failmap, snapshot, write_family, write_files


@pytest.fixture
def served(cases):
    write_family(cases)
    command = [sys.executable, "-m", "failmap", "serve", "--port", "0", "--out", "site"]
    with subprocess.Popen(command, cwd=cases.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
            yield process
        finally:
            process.terminate()
    assert process.returncode == 0


def test_the_page_follows_edits_and_shows_errors(served, page, cases):
    page.goto(f"{served.url}cases/FA-101/index.html")
    edited = CASE.format(id=101).replace("The last partial page", "An edited page")
    write_family(cases, files={"case.yaml": edited})
    expect(page.locator("h1")).to_contain_text("An edited page")
    write_family(cases, files={"case.yaml": edited + "<b>: 1\n"})
    expect(page.locator("main")).to_contain_text('case.yaml:15: unknown key "<b>"')
    assert all("500" in error for error in page.errors)
    write_family(cases)
    expect(page.locator("h1")).to_contain_text("The last partial page")
    page.goto(f"{served.url}topics/paging/")
    write_family(cases, "paging/added", 111)
    write_files(cases, {"paging/topic.yaml": "title: Renamed\n"})
    expect(page.locator("h1")).to_contain_text("Renamed")
    expect(page.locator(".families li")).to_have_count(2)
    page.errors[:] = [error for error in page.errors if "500" not in error]


def test_it_follows_an_archive_folder_that_is_replaced(served, cases):
    def wait_for(text):
        for _ in range(600):
            with contextlib.suppress(OSError), urllib.request.urlopen(f"{served.url}cases/FA-101/") as reply:
                if text in reply.read().decode():
                    return
            time.sleep(0.1)
        pytest.fail(f"the page never showed {text}")

    write_family(cases.with_name("new"), extra="why: Replaced.\n")
    shutil.rmtree(cases)
    cases.with_name("new").rename(cases)
    wait_for("Replaced.")
    write_family(cases, extra="why: Edited afterwards.\n")
    wait_for("Edited afterwards.")


def test_it_answers_this_machine_alone(served, cases):
    [address] = [each.laddr for each in psutil.net_connections() if (each.pid, each.status) == (served.pid, "LISTEN")]
    assert address.ip == "127.0.0.1"
    for path, host, status in (
        ("/", "localhost", 200),
        ("/", "example.org", 403),
        ("/../cache.sqlite", "localhost", 404),
    ):
        connection = http.client.HTTPConnection(*address)
        connection.request("GET", path, headers={"Host": host})
        assert connection.getresponse().status == status
        connection.close()
    taken = failmap("serve", "--port", address.port, cwd=cases.parent)
    assert taken.returncode == 1 and "--port" in taken.stderr


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="only root can act as another user")
def test_another_user_of_the_machine_is_turned_away(served):
    fetch = "import os, sys, urllib.request, encodings.idna\nos.setuid(int(sys.argv[1]))\n"
    fetch += "urllib.request.urlopen(sys.argv[2])"
    own, other = (
        subprocess.run([sys.executable, "-c", fetch, user, served.url], capture_output=True) for user in ("0", "65534")
    )
    assert own.returncode == 0 and re.search(b"RemoteDisconnected|ConnectionReset", other.stderr)


def test_an_author_sees_private_cases_and_drafts_which_never_reach_the_output_folder(served, page, cases, tmp_path):
    page.goto(f"{served.url}cases/FA-111/")
    expect(page.locator("small")).to_contain_text("404")
    held = write_family(cases, "paging/held", 111, "access: held-repair\n")
    expect(page.locator("main")).to_contain_text("The published site holds it for members")
    expect(page.locator("main")).to_contain_text("count * 111")
    page.errors[:] = [error for error in page.errors if "404" not in error]

    linked = write_files(tmp_path / "elsewhere", {"repair.py": (held / "repair.py").read_text().replace("111", "77")})
    (held / "link").symlink_to(linked / "repair.py")
    (held / "link").replace(held / "repair.py")
    expect(page.locator("main")).to_contain_text("count * 77")
    write_files(linked, {"repair.py": (held / "repair.py").read_text().replace("77", "9119")})
    expect(page.locator("main")).to_contain_text("count * 9119")

    page.goto(f"{served.url}search/index.html?q=quokka")
    expect(page.locator("main")).to_contain_text("No ")
    for name, id, extra in (("wombat", 121, "access: members\n"), ("numbat", 131, "draft: true\n")):
        text = CASE.format(id=id).replace("The last partial page", f"The quokka {name}") + extra
        write_family(cases, f"paging/{name}", id, files={"case.yaml": text})
    for name in ("wombat", "numbat"):
        expect(page.locator("main")).to_contain_text(f"The quokka {name}")
    page.goto(f"{served.url}topics/paging/")
    expect(page.locator(".families .badge")).to_have_text(["Repair held", "Members only", "Draft"])
    page.get_by_role("link", name="The quokka wombat").click()
    expect(page.locator("main")).to_contain_text("count * 121")

    write_family(cases, "paging/last", 141)
    next(line for line in served.stdout if line.startswith("Built 6 cases"))
    published = b"".join(snapshot(tmp_path / "site").values())
    assert b"FA-141" in published and not re.search(rb"wombat|numbat|count \* 9119|127\.0\.0\.1", published)


def test_the_page_follows_a_file_deep_in_a_project_and_a_family_that_is_extended(served, page, cases):
    heir = "id: 111\ntitle: An heir\nextends: last-page\n"
    write_files(cases / "paging/heir", {"case.yaml": heir, "failure.py": "def solve(count, size):\n    return 0\n"})
    project = {
        "case.yaml": "id: 121\ntitle: A project\n",
        "common/tests/deep/test_one.py": "from pkg.one import one\n\n\ndef test_first():\n    assert one() == 1\n",
        "failure/pkg/one.py": "def one():\n    return 0\n",
        "repair/pkg/one.py": "def one():\n    return 1\n",
    }
    write_files(cases / "paging/project", project)
    page.goto(f"{served.url}cases/FA-121/")
    expect(page.locator("main")).to_contain_text("test_first", timeout=30_000)
    test = "common/tests/deep/test_one.py"
    write_files(cases / "paging/project", {test: project[test].replace("test_first", "test_renamed")})
    expect(page.locator("main")).to_contain_text("test_renamed", timeout=30_000)
    page.goto(f"{served.url}cases/FA-111/")
    write_family(cases, files={"case.yaml": CASE.format(id=101).replace("Given an item count", "Given a tally")})
    expect(page.locator("main")).to_contain_text("Given a tally")
    page.errors[:] = [error for error in page.errors if "404" not in error]
