import base64
import gzip
import io
import json
import re
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from failmap.archive.members import load_members
from failmap.curating.members import invite, revoke
from failmap.model.problems import FailmapError
from failmap.site.members.sealing import SUITE, WRAP_INFO, ContentKey
from support import CASE, failmap, snapshot, write_family, write_files

MARK = "zqxmark"
REPAIR = f"def solve(count, size):\n    {MARK}code = count if count > -99 else 0\n    return -(-{MARK}code // size)\n"
ORACLE = f'"""{MARK}oracle"""\ndef expected(count, size): return -(-count // size)\n'


def content_key(site, invitation):
    private = X25519PrivateKey.from_private_bytes(base64.urlsafe_b64decode(invitation.key + "="))
    for wrapped in json.loads((site / "members/keys.json").read_text())["keys"]:
        try:
            return ContentKey(SUITE.decrypt(base64.b64decode(wrapped), private, WRAP_INFO))
        except InvalidTag:
            continue
    return None


def unseal(site, key, label):
    name = key.name(label)
    sealed = (site / "members/sealed" / name).read_bytes()
    plain = AESGCM(key.secret).decrypt(sealed[:12], sealed[12:], name.encode())
    assert len(plain) % 4096 == 0
    return json.loads(gzip.decompress(plain[4 : 4 + int.from_bytes(plain[:4], "big")]))


def everything_public(site):
    """All names and contents, with zips and compressed indexes opened and markup also stripped."""
    pieces = []
    for name, data in snapshot(site).items():
        pieces += [name.encode(), data, re.sub(rb"<[^>]*>", b"", data)]
        if data.startswith(b"\x1f\x8b"):
            pieces.append(gzip.decompress(data))
        if name.endswith(".zip"):
            pieces += map(zipfile.ZipFile(io.BytesIO(data)).read, zipfile.ZipFile(io.BytesIO(data)).namelist())
    return b"\n".join(pieces).lower()


def plant(cases, held, secret):
    case = CASE.format(id=111).replace("Round the quotient up.", f"{MARK}note")
    write_family(
        cases, "t/held", files={"case.yaml": f"{case}access: {held}\n", "repair.py": REPAIR, "oracle.py": ORACLE}
    )
    prose = ["title", "symptom", "root_cause", "attempt", "repair", "contract", "why", "scope", "credit", "license"]
    prose.append("evaluation_group")
    case = "".join(f"{key}: {MARK}{key}\n" for key in prose) + f"id: 987650\naccess: {secret}\ntags: [{MARK}tag]\n"
    case += f"checks: [{{name: {MARK}check, args: [11, 10], expect: 2}}, {{name: b, args: [0, 1], expect: 0}}]\n"
    write_family(cases, f"{MARK}topic/{MARK}family", 121, files={"case.yaml": case})
    write_files(cases, {f"{MARK}topic/topic.yaml": f"title: {MARK}title\n"})
    write_family(cases, "t/open", 131, f"evaluation_group: {MARK}topic/{MARK}family\n")


def test_no_public_file_gives_member_content_away(cases, rebuild, tmp_path):
    site, options = tmp_path / "site", {"audit": True, "base_url": "https://example.org/"}
    plant(cases, "open", "open")
    rebuild(**options)
    assert all(
        f"{MARK}{part}".encode() in everything_public(site) for part in ("code", "note", "oracle", "tag", "topic")
    )
    plant(cases, "held-repair", "members")
    invitation = invite(f"{MARK}name", cases=cases)
    rebuild(**options)
    public, key = everything_public(site), content_key(site, invitation)
    assert MARK.encode() not in public and b"987650" not in public
    full = json.loads(unseal(site, key, "family t/held")["FA-111"]["json"])
    assert full["repair_note"] == f"{MARK}note" and MARK in full["audit"]["survivors"][0]["diff"]
    member_key = (cases / "members.yaml").read_text().split('"')[-2]
    for secret in (full["digest"], full["implementations"]["repair"]["sha256"], member_key, key.secret.hex()):
        assert secret.lower().encode() not in public
    assert unseal(site, key, "index")["families"][0]["ids"] == ["FA-987650"]
    assert [family["family"] for family in unseal(site, key, "index")["held"]] == ["t/held"]
    assert f"{MARK}symptom" in json.dumps(unseal(site, key, "search")["documents"])


def test_nothing_public_depends_on_a_held_repair(cases, rebuild, tmp_path):
    write_family(cases, extra="access: held-repair\n")
    notices = rebuild().notices
    assert any("failmap invite" in notice for notice in notices) and not (tmp_path / "site/members/sealed").exists()
    write_family(cases, extra="access: held-repair\n", files={"repair.py": REPAIR})
    assert rebuild().files_written == 0


def test_the_key_lasts_until_a_member_or_the_cache_is_lost(cases, rebuild, tmp_path):
    site = tmp_path / "site"
    write_family(cases, extra="access: held-repair\n")
    first = invite("first", cases=cases)
    rebuild()
    key, sealed = content_key(site, first), snapshot(site / "members/sealed")
    second = invite("second", cases=cases)
    write_files(cases, {"_theme/static/own.css": "a {}"})
    rebuild()
    assert content_key(site, second) == key and snapshot(site / "members/sealed") == sealed
    revoke("FIRST", cases=cases)
    rebuild()
    rotated = content_key(site, second)
    assert content_key(site, first) is None and rotated not in (key, None)
    assert not sealed.keys() & snapshot(site / "members/sealed").keys()
    rebuild(cache=tmp_path / "lost")
    assert content_key(site, second) not in (key, rotated, None) and len(snapshot(site / "members/sealed")) == 3
    revoke("second", cases=cases)
    rebuild()
    assert not (site / "members/sealed").exists()


def test_a_member_revoked_during_a_build_gets_no_key(cases, rebuild, tmp_path):
    write_family(cases, extra="access: held-repair\n")
    leaving, staying = invite("leaving", cases=cases), invite("staying", cases=cases)
    rebuild(progress=lambda label, *_: label.startswith("Running") and revoke("leaving", cases=cases))
    assert content_key(tmp_path / "site", leaving) is None and content_key(tmp_path / "site", staying)


def test_cold_builds_are_identical_outside_members(cases, rebuild, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1")
    plant(cases, "held-repair", "members")
    invite("one", cases=cases)
    sites = []
    for name in "ab":
        rebuild(out=tmp_path / name, cache=tmp_path / f"cache-{name}", audit=True)
        sites.append(
            {path: data for path, data in snapshot(tmp_path / name).items() if not path.startswith("members/")}
        )
    assert sites[0] == sites[1]


def test_inviting_and_revoking_keep_names_and_comments(cases):
    write_family(cases)
    link = failmap("invite", "no: #1 \"Ж'", "--base-url", "https://example.org/a", cwd=cases.parent).stdout.split()[-1]
    path = cases / "members.yaml"
    assert link.startswith("https://example.org/a/members/index.html#key=") and link[-43:] not in path.read_text()
    path.write_bytes((path.read_text().rstrip() + "  # until June\n# the board\n").encode("utf-16"))
    invite("second", cases=cases)
    invite("third", cases=cases)
    revoke("second", cases=cases)
    assert [member.name for member in load_members(cases)] == ["no: #1 \"Ж'", "third"]
    assert '}  # until June\n# the board\n  - {name: "third"' in path.read_text()
    with pytest.raises(FailmapError, match="invited already"):
        invite("Third", cases=cases)
    with pytest.raises(FailmapError, match='Did you mean "third"'):
        revoke("thrid", cases=cases)


def test_changes_made_at_once_are_all_kept(cases):
    write_family(cases)
    names = [f"member {n}" for n in range(16)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(partial(invite, cases=cases), names))
        list(threads.map(partial(revoke, cases=cases), names[1:]))
    assert [member.name for member in load_members(cases)] == names[:1]


@pytest.mark.parametrize("key", ["short", "A" * 43])
def test_a_bad_key_is_reported_with_its_line(cases, rebuild, key):
    write_family(cases)
    write_files(cases, {"members.yaml": f"members:\n  - name: one\n    key: {key}\n"})
    with pytest.raises(FailmapError, match="members.yaml:3: this is not a public key"):
        rebuild()
