import json
import os
import random
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from playwright.sync_api import expect

from failmap.curating.members import invite, revoke
from failmap.site.build import build
from failmap.site.members.sealing import SUITE
from support import CASE, ROOT, failmap, write_family, write_files

HOSTILE = "</script><img src=x onerror=alert(1)>"
CONTACT = "curator@example.org"


@pytest.fixture
def club(browser, serve, tmp_path, cases):
    write_files(cases, {"archive.yaml": f"contact: {CONTACT}\n"})
    write_family(cases, "t/held", 101, "access: held-repair\n")
    case = CASE.format(id=111).replace("The last partial page is dropped", HOSTILE) + "access: members\ntags: [own]\n"
    write_family(cases, "secret/family", 111, files={"case.yaml": case})
    url, site = serve(tmp_path / "site"), tmp_path / "site"
    link = invite("first", cases=cases, base_url=url).link

    def rebuild():
        build(cases=cases, out=site, cache=tmp_path / "cache", base_url=url)

    rebuild()
    return SimpleNamespace(url=url, site=site, link=link, held=f"{url}cases/FA-101/index.html", rebuild=rebuild)


def sign_in(page, link):
    page.goto(link)
    expect(page.get_by_role("heading", name="You are signed in")).to_be_visible()


def follow(link):
    """A click returns once the next page has begun to come, which may be before its scripts have run."""
    with link.page.expect_navigation():
        link.click()


def refusal(page):
    return page.locator("[data-refusal]")


def download(page, kind, folder):
    with page.expect_download() as started:
        page.click(f"[data-download={kind}]")
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def test_a_member_s_whole_life(club, page, cases, tmp_path):
    page.goto(club.held)
    expect(page.locator("[data-held]")).to_be_visible()
    sign_in(page, club.link)
    assert "key" not in page.url
    page.get_by_role("link", name=HOSTILE).click()
    expect(page.locator("h1")).to_contain_text(HOSTILE)
    page.click(".variants a[title=FA-112]")
    expect(page.locator("[data-case=FA-112] [data-role=repair]")).to_be_visible()
    second = invite("second", cases=cases, base_url=club.url)
    club.rebuild()
    page.goto(club.held)
    expect(page.locator("[data-role=repair] [data-function]")).to_contain_text("-(-count // size)")
    assert json.loads(download(page, "json", tmp_path).read_text())["repair_note"] == "Round the quotient up."
    verified = failmap("verify", download(page, "bundle", tmp_path), "--unconfined", cwd=tmp_path)
    assert verified.returncode == 0 and "3 programs" in verified.stdout
    other_tab = page.context.new_page()
    other_tab.goto(club.held)
    other_tab.get_by_role("button", name="Sign out").click()
    for tab in (other_tab, page):
        expect(tab.locator("[data-held]")).to_be_visible()
    assert page.evaluate("localStorage.length") == 0
    sign_in(page, club.link)
    revoke("first", cases=cases)
    club.rebuild()
    for url in (club.held, club.link):
        page.goto(url)
        expect(refusal(page)).to_contain_text("wrong or has been revoked")
    page.fill("#key", f" {second.link} ")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You are signed in")).to_be_visible()


def test_each_failure_has_its_own_message(club, page):
    page.goto(f"{club.url}members/index.html")
    for key, reason in (("hello", "malformed"), ("B" * 43, "refused")):
        page.fill("#key", key)
        page.keyboard.press("Enter")
        expect(refusal(page)).to_have_attribute("data-refusal", reason)
    sign_in(page, club.link)
    # Each file gets another's content, which is whole but sealed under another name.
    files = sorted((club.site / "members/sealed").iterdir())
    contents = [file.read_bytes() for file in files]
    for file, content in zip(files, contents[1:] + contents[:1], strict=True):
        file.write_bytes(content)
    page.goto(club.held)
    expect(refusal(page)).to_contain_text("damaged")


def test_a_key_that_is_entered_before_the_script_has_come_is_not_lost(club, page):
    waiting = []
    page.route("**/members.js", lambda route: waiting.append(route), times=1)
    with page.expect_request("**/members.js"):
        page.goto(f"{club.url}members/index.html", wait_until="commit")
    page.fill("#key", club.link)
    page.keyboard.press("Enter")
    waiting.pop().continue_()
    page.wait_for_load_state()
    assert page.input_value("#key") == club.link
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You are signed in")).to_be_visible()


def test_a_host_without_https_is_explained(club, page):
    # The browser is answered from the files: no request for this name leaves it.
    plain = "http://archive.test/"
    page.route(f"{plain}**", lambda route: route.fulfill(path=club.site / route.request.url.removeprefix(plain)))
    page.goto(club.link.replace(club.url, plain))
    expect(refusal(page)).to_contain_text("needs HTTPS")
    assert "key" not in page.url


def test_signing_in_returns_to_where_it_began_and_keeps_an_early_link(club, page, cases):
    start = f"{club.url}cases/FA-102/index.html#checks"
    early = invite("early", cases=cases, base_url=club.url).link
    page.goto(start)
    follow(page.locator(".story").get_by_role("link", name="sign in"))
    expect(page.locator("[data-signed-out]").get_by_role("link", name=CONTACT)).to_be_visible()
    page.fill("#key", f"Your link is <{early}>.")
    page.keyboard.press("Enter")
    expect(refusal(page)).to_contain_text(f"ask the curator: {CONTACT}.")
    page.goto(start)
    expect(page.locator(".story .repair [data-refusal]")).to_contain_text("has not been rebuilt")
    expect(page.locator("[data-held]").get_by_role("link", name=CONTACT)).to_be_visible()
    expect(page.locator("[data-download=bundle]")).to_have_text("Download bundle (without the repair)")

    club.rebuild()
    waiting = []
    page.route("**/sealed/*", lambda route: waiting.append(route), times=1)
    with page.expect_request("**/sealed/*"):
        page.reload()
    expect(page.locator(".story .repair")).to_contain_text("Unsealing")
    expect(page.locator("[data-download][href]")).to_have_count(0)
    waiting.pop().continue_()
    page.get_by_role("button", name="Sign out").click()
    expect(page.locator("[data-held]")).to_contain_text("for an invitation")

    for address, case in ((start, "FA-102"), (f"{club.url}members/case/index.html?id=FA-112#why", "FA-112")):
        page.goto(address)
        follow(page.locator("main").get_by_role("link", name="Sign in").first)
        page.goto(f"{club.link}.", wait_until="commit")
        expect(page.locator(f"[data-case={case}] [data-role=repair]")).to_be_visible()
        assert page.url == address
        page.get_by_role("button", name="Sign out").click()
        expect(page.locator("main").get_by_role("link", name="Sign in").first).to_be_visible()

    # A way back that is no case's page is ignored.
    sign_in(page, club.link.replace("#", "?next=../elsewhere#"))
    expect(page.locator("[data-held-repairs] .id")).to_have_text(["FA-101"])
    page.goto(f"{club.url}search/index.html?q=onerror")
    expect(page.locator("[data-results] .id")).to_have_text(["FA-111"])
    page.goto(f"{club.url}search/index.html?q=FA-112", wait_until="commit")
    expect(page.locator("[data-case=FA-112]")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_members_pages_are_accessible_and_fit_a_phone(club, new_page, audit, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 360, "height": 700})
    shell = f"{club.url}members/case/index.html?id=FA-111"
    for url, ready in ((shell, "h1"), (f"{club.url}members/", "#key"), (club.link, ".families li"), (shell, "article")):
        page.goto(url)
        expect(page.locator(ready).first).to_be_visible()
        assert audit(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_page_s_hpke_opens_what_cryptography_seals(page, serve):
    page.goto(f"{serve(ROOT / 'static')}icon.svg")
    script = """async ([secret, info, message]) => {
        const { hpkeOpener } = await import(new URL("members-crypto.js", location.href));
        const open = await hpkeOpener(Uint8Array.from(secret), Uint8Array.from(info));
        return open(Uint8Array.from(message)).then((plain) => [...plain], () => null);
    }"""
    rng = random.Random(6)
    for size in (0, 1, 32, 1000):
        private, info, plain = X25519PrivateKey.generate(), rng.randbytes(size % 40), rng.randbytes(size)
        secret, sealed = list(private.private_bytes_raw()), list(SUITE.encrypt(plain, private.public_key(), info))
        assert page.evaluate(script, [secret, list(info), sealed]) == list(plain)
        assert page.evaluate(script, [secret, [*info, 0], sealed]) is None
        assert page.evaluate(script, [list(os.urandom(32)), list(info), sealed]) is None
