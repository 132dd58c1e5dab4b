"""The tutorial, followed from its own text."""

import json
import re
import shlex

from support import ROOT, failmap

TUTORIAL = (ROOT / "docs/tutorial.md").read_text("utf-8")


def test_following_the_tutorial_gives_its_output_and_its_page(tmp_path):
    ran = []
    for prose, language, block in re.findall(r"(.*?)^```(\w+)\n(.*?)^```$", TUTORIAL, re.DOTALL | re.MULTILINE):
        if language != "console":
            paragraph = " ".join(prose.strip().split("\n\n")[-1].split())
            path = tmp_path / re.search(r"`([^`]+)`:$", paragraph)[1]
            path.write_text((path.read_text() if "Add to the end of" in paragraph else "") + block)
            continue
        for session in block.split("$ ")[1:]:
            command, _, shown = session.partition("\n")
            program, *arguments = shlex.split(command)
            done = failmap(*arguments, cwd=tmp_path)
            printed = done.stdout + (done.stderr if done.returncode else "")
            printed = re.sub(r"(?m)^Running families: .*\n", "", printed)  # progress, which only a slow run shows
            pattern = re.escape(shown).replace(re.escape("…\n"), "(?s:.*)").replace("…", ".*")
            assert program == "failmap" and re.fullmatch(pattern, printed), f"{command}\n{printed}"
            ran.append((arguments[0], done.returncode))
    assert [name for name, _ in ran] == ["init", "new", "check", "check", "audit", "draw", "audit", "build"]
    assert [step for step in ran if step[1]] == [("check", 1)]
    page = tmp_path / re.search(r"Open `(.*?)`", TUTORIAL)[1]
    assert "The year 1900 has a day too many" in page.read_text("utf-8")
    audit = json.loads(page.with_name("case.json").read_text("utf-8"))["audit"]
    assert (audit["caught"], audit["confirmed_by"]) == (audit["mutants"], "Python's datetime module.")
