"""The archive that the browser tests read."""

import json

from support import write_family, write_files, write_standalone

HOSTILE = '</script></textarea>{{ x }}<img src=x onerror="window.hacked=1"> &amp; \''
BIG = 2**80 + 1

OPEN, STANDALONE, HELD, RUSSIAN, JAPANESE, MARKUP, WIDE, ZONES = (f"FA-{n}01" for n in range(1, 9))


SHOP = {
    "case.yaml": """\
id: 501
title: Tax is cut off and not rounded
symptom: Some totals are a cent short.
root_cause: Both steps truncate.
attempt: Rounding the tax leaves the discount.
repair: Round in both places.
contract: Round each step to the nearest cent.
path: [src]
seconds: 0.5
""",
    "common/src/shop/__init__.py": "",
    "common/tests/test_shop.py": """\
from shop.discount import discounted
from shop.tax import taxed


def test_tax():
    assert taxed(9) == 11


def test_discount():
    assert discounted(12) == 11


def test_nothing_costs_nothing():
    assert taxed(0) == 0
""",
    **{
        f"{version}/src/shop/{module}.py": f"def {name}(cents):\n    return {function}(cents * {rate})\n"
        for version, functions in {"failure": "int int", "attempt": "round int", "repair": "round round"}.items()
        for (module, name, rate), function in zip(
            (("tax", "taxed", 1.2), ("discount", "discounted", 0.9)), functions.split(), strict=True
        )
    },
}


def _write(cases, name, case, bodies, prelude=""):
    files = {f"{role}.py": f"{prelude}def solve(x):\n    return {body}\n" for role, body in bodies.items()}
    write_files(cases / name, {"case.yaml": json.dumps(case, ensure_ascii=False), **files})


def _small(cases, name, number, prelude="", **prose):
    case = {"id": number, "contract": f"Add {number}.", "checks": [{"name": "one", "args": [1], "expect": number + 1}]}
    _write(cases, name, case | prose, {"failure": "x", "attempt": "x + 1", "repair": f"x + {number}"}, prelude)


def write_sample(cases):
    write_files(
        cases,
        {
            "archive.yaml": json.dumps({"title": "Sample " + HOSTILE, "description": HOSTILE, "provenance": HOSTILE}),
            "_pages/about.md": "# About\n\n## Citing\n\n| what | how |\n| --- | --: |\n| a case | by its ID |\n",
            "paging/topic.yaml": "title: Paging\nwhy: Readers *lose* items.\nscope: Whole numbers only.\n",
            "языки/topic.yaml": "title: Языки\n",
            "markup/topic.yaml": json.dumps({"title": HOSTILE, "why": HOSTILE, "scope": HOSTILE}),
        },
    )
    write_family(cases, extra="tags: [rounding, boundary]\n")
    write_standalone(cases, extra="tags: [rounding]\n")
    write_family(cases, "paging/held", 301, "access: held-repair\ntags: [boundary]\n")
    _small(cases, "языки/ru", 401, title="Високосный год", symptom="Февраль теряет последний день.", tags=["даты"])
    _small(cases, "языки/ja", 501, title="ページ数", symptom="割り算の余りが切り捨てられて最後のページが消える。")

    prose = ("title", "symptom", "root_cause", "attempt", "repair", "contract", "why", "scope", "credit", "license")
    case = dict.fromkeys(prose, f"Hostile {HOSTILE}") | {"id": 601, "tags": [HOSTILE], "evaluation_group": HOSTILE}
    case["checks"] = [{"name": HOSTILE, "args": [HOSTILE], "expect": HOSTILE}]
    bodies = {"failure": f"x + {HOSTILE!r}", "attempt": "x + '\x1b' + chr(0xD800)", "repair": "x[:]"}
    _write(cases, "markup/hostile", case, bodies, f"# \x1b {HOSTILE}\n")

    word = "unbroken" * 20
    case = {"id": 701, "title": word, "contract": f"`{word}`\n\n```\n{word}\n```", "tags": [word[:60]]}
    case["checks"] = [
        {"name": word, "args": [list(range(300))], "expect": list(range(300))},
        {"name": "big", "args": [[BIG]], "expect": [BIG]},
    ]
    _write(cases, "paging/wide", case, {"failure": f"x[:-1]  # {word}", "repair": "list(x)"})
    _small(cases, "paging/zones", 801, "import zoneinfo\n\n\n", title="Needs time zones")


def write_workshop(cases):
    """FA-101 is open, with a further attempt and little time. FA-301 is held, and FA-401 is for members only.

    FA-501 is a project whose repair changes two files, and FA-601 is the same for members only.
    """
    write_files(cases, {"archive.yaml": "contact: curator@example.org\n"})
    extra = "seconds: 0.1\ntags: [rounding]\nattempts: {tens: Only `size` 10 is *rounded* up.}\n"
    tens = "def solve(count, size):\n    return -(-count // size) if size == 10 else count // size\n"
    write_family(cases, extra=extra, files={"attempt-tens.py": tens})
    write_family(cases, "paging/held", 301, "access: held-repair\n")
    write_family(cases, "secret/family", 401, "access: members\n")
    write_files(cases / "shop/total", SHOP)
    secret = {path: text.replace("cents", "pence").replace("pence *", "1 * pence *") for path, text in SHOP.items()}
    write_files(
        cases / "shop/secret", secret | {"case.yaml": "id: 601\ntitle: A secret sum\naccess: members\npath: [src]\n"}
    )
