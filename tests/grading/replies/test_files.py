import difflib
import random
import re
import subprocess

import pytest

from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.files import changed_files

OLD = """\
class Cache:
    def __init__(self):
        self.entries = {}

    def get(self, key):
        return self.entries[key]

    def peek(self, key):
        return self.entries[key]
"""
NEW = OLD.replace("self.entries[key]", "self.entries.get(key)", 1)
TREE = {"src/cache.py": OLD.encode(), "test_cache.py": b"from cache import Cache\n", "LICENSE": b"\xff\n"}
FIXED = {"src/cache.py": NEW.encode()}
HEADER = "--- a/src/cache.py\n+++ b/src/cache.py\n"
CHANGE = "-        return self.entries[key]\n+        return self.entries.get(key)\n"
BODY = f" \n     def get(self, key):\n{CHANGE} \n"
DIFF = f"{HEADER}@@ -4,4 +4,4 @@\n{BODY}"


def block(search, replace):
    return f"<<<<<<< SEARCH\n{search}=======\n{replace}>>>>>>> REPLACE\n"


GET = "    def get(self, key):\n        return self.entries[key]\n"
BLOCK = block(GET, GET.replace("[key]", ".get(key)"))
MAIL = f"From {'0' * 40} Mon Sep 17\nSubject: [PATCH] Fix\n\n- one\n+ two\n---\n x | 2 +-\n\n{DIFF}-- \n2.39.5\n"


def fence(text, info="python"):
    return f"```{info}\n{text}```\n"


REPLIES = {
    "bare diff": DIFF,
    "diff in prose": f"Try:\n{DIFF}\nThat is all.\n- It no longer raises.\n",
    "git's diff": fence(f"diff --git a/src/cache.py b/src/cache.py\nindex 1a..2b 100644\n{DIFF}", "diff"),
    "wrong numbers": fence(f"{HEADER}@@ -90,2 +91,17 @@ class Cache:\n{BODY}", ""),
    "no numbers": fence(f"{HEADER}@@ ... @@\n{BODY}", "diff"),
    "no hunk header": fence(HEADER + BODY, "diff"),
    "no file header": fence(BODY, "diff"),
    "the number picks the place": f"{HEADER}@@ -5 +5 @@\n{CHANGE}",
    "times and remarks": DIFF.replace(HEADER, "--- src/cache.py.orig\t2020-01-01\n+++ ./src/cache.py (fixed)\n"),
    "no folder": DIFF.replace("src/", ""),
    "context without its space": fence(f"{HEADER}@@\n\n    def get(self, key):\n{CHANGE}\n", "diff"),
    "invented context": f"{HEADER}@@\n     # Reads.\n     def get(self, key):\n{CHANGE}     # Done.\n",
    "lost indentation": fence(
        f"{HEADER}@@\n def get(self, key):\n-    return self.entries[key]\n+    return self.entries.get(key)\n", "diff"
    ),
    "in a list": "1. Apply:\n" + re.sub("(?m)^", "   ", fence(DIFF, "diff")),
    "patch tool": f"*** Begin Patch\n*** Update File: src/cache.py\n@@ class Cache:\n{BODY}*** End Patch\n",
    "mailed": MAIL,
    "mailed, in a fence": fence(MAIL, "patch"),
    "search and replace": "src/cache.py\n" + fence(BLOCK),
    "search and replace, labelled inside": fence(f"src/cache.py\n{BLOCK}", "diff"),
    "search and replace, bare": f"Like so:\n{BLOCK}Done.\n",
    "search and replace, in steps": block(GET, "    pass\n") + block("    pass\n", GET.replace("[key]", ".get(key)")),
    "second thoughts": fence(DIFF.replace(".get(", ".pop("), "diff") + "No:\n" + fence(DIFF, "diff"),
    "reasoning": f"<think>\n{DIFF.replace('cache.py', 'other.py')}</think>\n{DIFF}",
    "CRLF reply": fence(DIFF, "diff").replace("\n", "\r\n"),
    "diff, then the method": fence(DIFF, "diff") + "`cache.py`\n" + fence("def get(self, key):\n    ...\n"),
    "bad diff, then the file": fence(f"{HEADER}@@\n-nothing\n+like it\n", "diff") + fence(NEW, "src/cache.py"),
    "unlabelled": f"Here:\n{fence(NEW)}",
    "quotes": f"In `cache.py`:\n{fence('return self.entries[key]' + chr(10))}Make `Cache.get` so:\n{fence(NEW)}"
    f"Then run `test_cache.py`:\n{fence('pytest' + chr(10), 'bash')}",
    "two files in the sentence": f"Change cache.py so that test_cache.py passes on /usr/lib/x.py:\n{fence(NEW)}",
}


@pytest.mark.parametrize("name", REPLIES)
def test_the_change_is_found(name):
    assert changed_files(REPLIES[name], TREE) == FIXED


LABELS = [
    "```python {}\n",
    "```python:{}\n",
    '```py title="{}"\n',
    "```{}\n",
    "{}\n```\n",
    "### `{}`\n\n```python\n",
    "**File: {}**\n```python\n",
    "**File:** `{}` (new)\n```python\n",
    "2. **{}**:\n```python\n",
    "```python\n# {}\n",
    "```python\n# File: {}\n",
    "```js\n// {}\n",
]


@pytest.mark.parametrize("label", LABELS)
def test_a_label_names_an_old_file_or_a_new_one(label):
    reply = "".join(f"{label.format(path)}x = 1\n```\n\n" for path in ("src/cache.py", "src/new.py"))
    assert changed_files(reply, TREE) == {"src/cache.py": b"x = 1\n", "src/new.py": b"x = 1\n"}


def test_files_are_added_and_deleted():
    added = "--- /dev/null\n+++ b/src/new.py\n@@ -0,0 +1,9 @@\n+x = 1\n+\n+y = 2\n\\ No newline at end of file\n"
    deleted = "--- a/test_cache.py\n+++ /dev/null\n@@ -1 +0,0 @@\n-from cache import Cache\n"
    assert changed_files(added + deleted, TREE) == {"src/new.py": b"x = 1\n\ny = 2\n", "test_cache.py": None}
    assert changed_files("Add `util.py`, like so:\n" + fence("x = 1\n"), TREE) == {"util.py": b"x = 1\n"}


@pytest.mark.parametrize("reply", [DIFF, fence(NEW, "src/cache.py")])
def test_line_ends_and_the_byte_order_mark_are_kept(reply):
    def saved(text):
        return text.replace("\n", "\r\n").encode("utf-8-sig")

    assert changed_files(reply, {"src/cache.py": saved(OLD)}) == {"src/cache.py": saved(NEW)}


def test_a_file_that_is_handed_back_is_no_change():
    assert changed_files(fence(OLD, "src/cache.py"), TREE) == {}


@pytest.mark.parametrize("reply", ["", "Use `get`.\n- really\n+1", fence("pytest\n", "sh"), fence("print(1)\n")])
def test_a_reply_with_no_file_has_no_code(reply):
    with pytest.raises(NoCode):
        changed_files(reply, TREE)


@pytest.mark.parametrize("path", ["../x.py", "/tmp/x.py", "src/../../x.py", "..\\x.py", "C:\\x.py", "b/../x.py"])
def test_a_path_may_not_leave_the_tree(path):
    for reply in (f"--- /dev/null\n+++ {path}\n@@\n+x\n", *(f"{label.format(path)}x\n```\n" for label in LABELS)):
        with pytest.raises(BrokenCode, match="outside the project"):
            changed_files(reply, TREE)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (DIFF.replace("-        return self", "-        return this"), "does not match src/cache.py, at .*this"),
        (DIFF.replace("cache.py", "other.py"), "src/other.py, which the project does not have"),
        ("cache.py\n" + fence(block("nothing\n", "like it\n")), "does not match src/cache.py"),
        ("cache.py\n" + fence(BLOCK.replace("=======", "")), "lacks its divider"),
        ("*** Delete File: other.py\n", "does not have"),
        (f"{HEADER}@@\n+x = 1\n", "does not say where"),
        (fence("x = 1\n", "src/cache.py/inner.py"), "both a file and a folder"),
    ],
)
def test_a_change_that_cannot_be_made_is_explained(reply, message):
    with pytest.raises(BrokenCode, match=message):
        changed_files(reply, TREE)


@pytest.mark.parametrize(
    "hunk",
    [
        f"@@     def peek(self, key):\n{CHANGE}",
        f"@@ class Cache:\n@@ def peek\n{CHANGE}",
        f"@@ -1 +1 @@ def peek(self, key):\n{CHANGE}",
        f"@@\n{CHANGE}*** End of File\n",
    ],
)
def test_an_anchor_chooses_between_equal_places(hunk):
    reply = f"*** Begin Patch\n*** Update File: src/cache.py\n{hunk}*** End Patch\n"
    assert changed_files(reply, TREE) == {"src/cache.py": OLD.removesuffix("[key]\n").encode() + b".get(key)\n"}


def test_begin_patch_and_blocks_move_add_and_delete_files():
    reply = f"*** Update File: src/cache.py\n*** Move to: store.py\n@@\n{BODY}*** Delete File: LICENSE\n"
    assert changed_files(reply, TREE) == {"src/cache.py": None, "store.py": NEW.encode(), "LICENSE": None}
    assert changed_files("new.py\n" + block("", "x = 1\n"), TREE) == {"new.py": b"x = 1\n"}


@pytest.mark.parametrize("command", ["diff -M HEAD~2", "format-patch -M -2 --stdout"])
def test_what_git_prints_gives_git_s_tree(tmp_path, command):
    def git(line):
        settings = "-c user.name=A -c user.email=a@example.org -c commit.gpgsign=false"
        return subprocess.check_output(f"git {settings} {line}", shell=True, cwd=tmp_path).decode()

    notes = b"```python\n<code>x</code>\n```\n-\n"
    first = {"src/cache.py": OLD.encode(), "src/util.py": b"u = 1\r\n", "gone.py": b"", "notes.md": notes}
    second = {"src/st\u00f6re.py": NEW.encode(), "a b.py": b"u = 1\r\n", "util.py": b"v = 1\n", "notes.md": notes[:-2]}
    third = second | {"src/st\u00f6re.py": NEW.replace("get(key)", "get(key, 0)").encode(), "util.py": b"v = 2\n"}
    git("init -q")
    for tree in (first, second, third):
        git("rm -rq --ignore-unmatch .")
        for path, content in tree.items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_bytes(content)
        git("add -A")
        git("commit -qm Change -m '- a point'")
    assert changed_files(git(command), first) == dict.fromkeys(first) | third


def test_any_true_diff_gives_its_new_file_whatever_its_counts():
    chance = random.Random(14)
    words = ["", "a", "  a", "b", "- c", "+ d", "    return x", "@decorator", "}"]
    for _ in range(500):
        old = [*chance.choices(words, k=chance.randrange(30)), "end"]
        new = [line for kept in old for line in chance.choice([[kept]] * 6 + [[], [kept, chance.choice(words)]])]
        if old != new:
            diff = "\n".join(difflib.unified_diff(old, new, "a/f.py", "b/f.py", lineterm="", n=chance.randrange(4)))
            before, after = ("".join(f"{line}\n" for line in lines).encode() for lines in (old, new))
            assert changed_files(re.sub(r",\d+", ",77", diff), {"f.py": before}) == {"f.py": after}, diff
