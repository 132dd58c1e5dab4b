import hashlib
import random
import subprocess

import pytest

from failmap.trees.diffs import tree_diff, tree_hash
from failmap.trees.tree import Tree
from support import snapshot, write_files

PATHS = ["a.py", "a/b.py", "a-b.py", "B.txt", "é/z.py", "two words.txt"]
LINES = [b"one\n", b"two\r\n", b"\n", "é\u2028\x0c\n".encode(), b"-- dashes\n"]


def random_tree(rng):
    return {
        path: b"".join(rng.choices(LINES, k=rng.randrange(12))) + rng.choice([b"", b"no line end"])
        for path in rng.sample(PATHS, rng.randrange(1, len(PATHS)))
    }


@pytest.mark.parametrize("seed", range(10))
def test_a_tree_s_hash_is_that_of_its_sha256sum_listing(tmp_path, seed):
    tree = random_tree(random.Random(seed))
    listing = subprocess.check_output(
        ["sha256sum", "--", *sorted(tree, key=str.encode)], cwd=write_files(tmp_path, tree)
    )
    assert tree_hash(tree) == hashlib.sha256(listing).hexdigest()


@pytest.mark.parametrize("seed", range(20))
def test_git_turns_one_tree_into_the_other_with_their_diff(tmp_path, seed):
    rng = random.Random(seed)
    old, new = random_tree(rng), random_tree(rng)
    subprocess.run(
        ["git", "apply"],
        input=tree_diff(Tree.of(old), Tree.of(new)).encode(),
        cwd=write_files(tmp_path, old),
        check=True,
    )
    assert snapshot(tmp_path) == new


def test_a_file_that_is_not_text_is_only_named():
    assert tree_diff(Tree.of({"x.bin": b"\xff"}), Tree.of({"x.bin": b"\xfe"})).endswith(
        "\nBinary files a/x.bin and b/x.bin differ\n"
    )


def test_a_change_amid_repetitive_lines_is_one_short_hunk():
    old, new = (b"x += 1\n" * 2500 + middle + b"x += 1\n" * 2500 for middle in (b"old\n", b"new\n"))
    lines = tree_diff(Tree.of({"a.py": old}), Tree.of({"a.py": new})).splitlines()
    assert lines[3:] == ["@@ -2498,7 +2498,7 @@", *[" x += 1"] * 3, "-old", "+new", *[" x += 1"] * 3]
