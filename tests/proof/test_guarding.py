"""No public byte holds a held repair, or a secret."""

import contextlib
import random
import sys

import pytest

import failmap
from failmap.model.problems import FailmapError
from failmap.model.records import Excerpt
from failmap.proof.held import line_keys
from failmap.proof.secrets import secrets_in
from repositories import History
from support import published, write_files, write_project

SERIES = "{}.{}".format(*sys.version_info)
KEY = "-----BEGIN RSA " + "PRIVATE KEY-----\nAAAA\n"
TOKEN = "ghp_" + "a1" * 18


def keys(path, text):
    [found] = line_keys([Excerpt(text, path)]).values()
    return found


@pytest.mark.parametrize(
    ("path", "held", "shown"),
    [
        ("m.py", "n = (a + b - 1) // b\n", "\tn=(a+b-1)//b  # round up\r\n"),
        ("m.py", "return f(a, '#')\n", 'return f(\n    a,  # first\n    "#",\n)\n'),
        ("m.py", "total = a + b\n", "total = (\n    a\n    + b\n)\n"),
        ("m.js", "return g(a, b);\n", "run(() => {\n  return g(a, /* then */\n    b)\n})\n"),
    ],
)
def test_a_line_is_known_whatever_its_comments_and_layout(path, held, shown):
    assert keys(path, held) <= keys(path, shown)


def test_brackets_that_matter_and_a_short_line_in_another_file_are_not_the_same():
    assert keys("m.py", "x = (a + b) * (c + d)\n").isdisjoint(keys("m.py", "x = a + b * c + d\n"))
    assert keys("m.py", "return None\n").isdisjoint(keys("other.py", "return None\n"))


def library(fixed, comment=""):
    """Three steps of one function, and one that stands apart. Step n is right once `fixed` has n."""
    steps = "".join(f"    r[{n}] = {f'HELD_{n} + 1' if n in fixed else f'{n} - 1'}{comment}\n" for n in range(3))
    apart = f"def apart():\n    return {'HELD_3 + 1' if 3 in fixed else '0'}\n"
    constants = "HELD_0 = HELD_1 = HELD_2 = HELD_3 = 9"
    return f"{constants}\n\ndef solve():\n    r = [0, 0, 0]\n{steps}    return r\n\n\n\n\n{apart}"


def check_of(n):
    return f"import m\n\ndef test_it():\n    assert {f'm.solve()[{n}]' if n < 3 else 'm.apart()'} == 10\n"


@pytest.fixture(scope="module")
def imported(tmp_path_factory, shared_cache):
    """The families of four fixes in a row, by number."""
    home = tmp_path_factory.mktemp("held")
    history = History(home / "lib")
    history.commit("Start", {"m.py": library([])})
    for n in range(4):
        message = f"Fix step {n} by adding one\n\nBODY_{n} says how."
        history.commit(message, {"m.py": library(range(n + 1), "  # c" * min(n, 2)), f"test_{n}.py": check_of(n)})
    result = failmap.import_git(
        home / "lib", since="2024-01-01", python=SERIES, cases=home / "cases", cache=shared_cache
    )
    return home, [home / "cases" / fix.family for fix in result.imported]


def write_kind(kind, cases, accesses, imported):
    """Families 0 to 3, each of whose failures has the repairs of those before it."""
    if kind == "imported":
        home, folders = imported
        write_files(cases, {"repositories.yaml": f"lib:\n  clone: {home / 'lib'}\n  url: https://example.org/lib\n"})
        for folder, access in zip(folders, accesses, strict=True):
            files = {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}
            files["case.yaml"] += f"access: {access}\n"
            write_files(cases / "lib" / folder.name, files)
        return
    for n, access in enumerate(accesses):
        case = f"id: {10 * n + 1}\ntitle: Number {n}\naccess: {access}\nevaluation_group: line\n"
        versions = {"failure": library(range(n), f"  # {n}"), "repair": library(range(n + 1))}
        if kind == "project":
            files = {f"{name}/m.py": text for name, text in versions.items()} | {"common/test_m.py": check_of(n)}
        else:
            call = f"def one():\n    return {f'solve()[{n}]' if n < 3 else 'apart()'}\n"
            files = {f"{name}.py": text + call for name, text in versions.items()}
            case += f"contract: Give ten, {n}.\nentry: one\nchecks: [{{name: ten, expect: 10}}]\n"
            case += "extends: f0\n" if n and accesses[0] == "open" else ""
        write_files(cases / f"t/f{n}", files | {"case.yaml": case})


def build(cases, tmp_path, shared_cache):
    failmap.invite("Reader", cases=cases, base_url="https://example.org/")
    return failmap.build(cases=cases, out=tmp_path / "site", cache=shared_cache)


@pytest.mark.parametrize("seed", range(18))
def test_no_held_text_is_in_any_public_byte_of_a_random_archive(seed, cases, tmp_path, imported, shared_cache):
    rng, kind = random.Random(seed), ("function", "project", "imported")[seed % 3]
    accesses = rng.choices(["open", "held-repair", "members"], k=4)
    # Half the archives hide all that follows a held repair. Those must build, or refusing would pass for safety.
    first_held = next((n for n, access in enumerate(accesses) if access != "open"), 3)
    is_safe = seed % 2 == 0
    accesses[first_held + 1 :] = ["members"] * (3 - first_held) if is_safe else accesses[first_held + 1 :]
    write_kind(kind, cases, accesses, imported)
    with contextlib.nullcontext() if is_safe else contextlib.suppress(FailmapError):
        build(cases, tmp_path, shared_cache)
    everything = published(tmp_path / "site").replace(b" ", b"")
    for n, access in enumerate(accesses):
        texts = [f"HELD_{n}+1", f"BODY_{n}", f"step{n}byadding", f"step-{n}-by-adding"]
        assert access == "open" or [text for text in texts if text.encode() in everything] == []


@pytest.mark.parametrize("kind", ["function", "project", "imported"])
def test_a_later_family_that_must_show_a_held_line_stops_the_build(kind, cases, tmp_path, imported, shared_cache):
    write_kind(
        kind, cases, ["held-repair", "held-repair" if kind != "imported" else "open", "members", "members"], imported
    )
    with pytest.raises(FailmapError, match=r"(t/f1|lib/fix-step-1\S*) .* the held repair of (t/f0|lib/FA-101)"):
        build(cases, tmp_path, shared_cache)


def test_an_excerpt_is_left_out_where_the_page_can_do_without_it(cases, tmp_path, imported, shared_cache):
    write_kind("imported", cases, ["held-repair", "members", "members", "open"], imported)
    with open(next(cases.glob("lib/fix-step-3*/case.yaml")), "a") as file:
        file.write("focus: [m.py::solve]\n")
    notices = build(cases, tmp_path, shared_cache).notices
    assert b"HELD_3 + 1" in published(tmp_path / "site") and b"HELD_0 + 1" not in published(tmp_path / "site")
    assert any("hides nothing from a reader who can look in https://example.org/lib" in each for each in notices)


def test_unrelated_families_may_share_a_line_but_not_a_whole_repair(cases, rebuild):
    write_kind("function", cases, ["held-repair", "open"], None)
    (cases / "t/f1/case.yaml").write_text((cases / "t/f1/case.yaml").read_text().replace("group: line", "group: other"))
    assert rebuild().families == 2
    (cases / "t/f1/failure.py").write_text((cases / "t/f0/repair.py").read_text().replace("[0]\n", "[0]  # same\n"))
    (cases / "t/f1/case.yaml").write_text((cases / "t/f1/case.yaml").read_text().replace("expect: 10", "expect: 0"))
    (cases / "t/f1/repair.py").write_text("def one():\n    return 0\n")
    with pytest.raises(FailmapError, match="the public failure of t/f1 is the held repair of t/f0"):
        rebuild()


@pytest.mark.parametrize(("content", "kind"), [(KEY, "a private key"), (f"T = '{TOKEN}'\n", "a GitHub token")])
def test_a_family_that_would_publish_a_secret_is_held_back_until_it_is_allowed(cases, rebuild, tmp_path, content, kind):
    folder = write_project(cases, files={"common/deploy.txt": f"\n{content}"})
    result = rebuild()
    assert result.left_out == ("caches/stale-read",) and f"{kind} in deploy.txt:2" in "".join(result.notices)
    failmap.export(out=tmp_path / "site-data", cases=cases, cache=tmp_path / "cache")
    assert content.encode() not in published(tmp_path / "site") + published(tmp_path / "site-data")
    with open(folder / "case.yaml", "a") as file:
        file.write("allow_secrets: [deploy.txt]\n")
    assert rebuild().families == 1


def test_a_public_key_and_a_documented_example_are_no_secrets():
    assert list(secrets_in([Excerpt("-----BEGIN PUBLIC KEY-----\nAKIA" + "IOSFODNN7EXAMPLE\n", "a")], ())) == []


def test_the_editor_cannot_publish_a_tree_that_has_a_held_repair(cases, tmp_path, imported, shared_cache):
    write_kind("imported", cases, ["held-repair", "members", "members", "open"], imported)
    case = cases / "lib" / imported[1][3].name / "case.yaml"
    case.write_text(case.read_text().replace("source:\n", "source:\n  editor: true\n"))
    with pytest.raises(FailmapError, match="would publish the held repair"):
        build(cases, tmp_path, shared_cache)
