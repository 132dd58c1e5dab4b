"""Trees, against the real git."""

import hashlib
import os
import random

import pytest

from failmap.model.problems import FailmapError
from failmap.sandbox.cache import pack, unpack
from failmap.trees.definitions import definitions
from failmap.trees.diffs import tree_diff
from failmap.trees.git import LINK, Repository, find_repository
from failmap.trees.patches import patched
from failmap.trees.paths import is_code, is_test
from failmap.trees.tree import Blob, Tree
from repositories import History
from support import snapshot

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{1:064}\nsize 12345\n"


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    history = History(tmp_path_factory.mktemp("trees") / "clone")
    first = history.commit("Start", {"a.py": "1\n", "run.sh": "echo\n", "d/é x.txt": "", "big.bin": POINTER})
    (history.folder / "run.sh").chmod(0o755)
    (history.folder / "link").symlink_to("d/é x.txt")
    history.git("update-index", "--add", "--cacheinfo", f"160000,{first},vendored")
    (history.folder / "vendored").mkdir()
    second = history.commit("More", {"a.py": "2\n"})
    return history, *(Tree(Repository(str(history.folder)), commit) for commit in (first, second))


def test_a_commit_is_written_with_its_modes_and_links_but_no_lfs_pointer(trees, tmp_path):
    tree = trees[2]
    tree.write(tmp_path)
    assert sorted(os.listdir(tmp_path)) == ["a.py", "d", "link", "run.sh", "vendored"]
    assert os.access(tmp_path / "run.sh", os.X_OK) and not os.access(tmp_path / "a.py", os.X_OK)
    assert os.readlink(tmp_path / "link") == "d/é x.txt"
    assert (tree.lfs_pointers(), tree.submodules()) == (["big.bin"], ["vendored"])


def test_a_partial_clone_may_lack_documentation_but_nothing_else(tmp_path):
    def without(path):
        history = History(tmp_path / f"without {path[:4]}")
        commit = history.commit("Start", {"a.py": "1", "docs/big.gif": "2", "data.bin": "3"})
        name = history.git("rev-parse", f"HEAD:{path}").strip()
        (history.folder / ".git/objects" / name[:2] / name[2:]).unlink()
        return Tree(find_repository(history.folder)[0], commit)

    without("docs/big.gif").write(tmp_path / "out")
    assert sorted(snapshot(tmp_path / "out")) == ["a.py", "data.bin"]
    with pytest.raises(FailmapError, match="(?s)is missing.*partial clone"):
        without("data.bin").write(tmp_path / "other")


def test_changes_are_found_by_content_and_mode(trees):
    _, old, new = trees
    assert old.changed_paths(new) == ["a.py", "link", "run.sh", "vendored"]
    assert old.taking(new, ["link", "vendored"]).with_files({"a.py": b"2\n"}).changed_paths(new) == ["run.sh"]


def test_the_hash_covers_what_git_lists(trees):
    history, old, new = trees
    listed = history.git("ls-tree", "-r", "-z", "--format=%(objectmode) %(objectname) %(path)", old.commit)
    listed = listed.replace('"d/\\303\\251 x.txt"', "d/é x.txt")  # some releases of git quote in spite of -z
    assert old.listing_hash() == hashlib.sha256(listed.encode()).hexdigest()
    assert new.with_files({"a.py": b"2\n"}).listing_hash() == new.listing_hash() != old.listing_hash()


def test_a_tree_is_kept_in_the_cache_without_its_commit_s_files(trees):
    tree = trees[2].with_files({"new": b"\xff", "a.py": None})
    assert len(pack(tree)) < 400 and dict(unpack(pack(tree), Tree)) == dict(tree)


def test_nothing_is_written_outside_the_folder(tmp_path):
    (tmp_path / "outside").mkdir()
    Tree(changes={"up": Blob(LINK, os.fsencode(tmp_path / "outside")), "up/file": Blob()}).write(tmp_path / "tree")
    with pytest.raises(OSError):
        Tree.of({"../outside/file": b""}).write(tmp_path / "tree")
    assert snapshot(tmp_path / "outside") == {}


def test_a_folder_knows_its_repository(trees):
    folder = trees[0].folder
    assert find_repository(folder / "d") == (Repository(os.path.realpath(folder)), "d")


@pytest.mark.parametrize("seed", range(5))
def test_a_diff_applies_to_the_tree_that_it_was_made_from(seed):
    rng = random.Random(seed)

    def tree():
        lines = [b"a\n", b"b\r\n", b"  c\n", b"\n", b"-- d\n"]
        names = rng.sample(["x.py", "d/y z.txt", "é"], rng.randint(1, 3))
        return Tree.of(
            {name: b"".join(rng.choices(lines, k=rng.randrange(9))) + rng.choice([b"", b"e"]) for name in names}
        )

    old, new = tree(), tree()
    assert dict(patched(old, tree_diff(old, new))) == dict(new)


def test_which_paths_are_tests_and_which_are_code():
    tests = ["tests/data/a.txt", "pkg/test_a.py", "a_test.go", "src/a.spec.ts", "src/test/java/A.java", "conftest.py"]
    code = ["pkg/test.py", "pkg/testing/tools.py", "pkg/grammar.txt", "latest.py", "src/contest.js", "setup.py"]
    neither = ["README.md", "docs/conf.py", "CHANGES", ".env", "pkg/.env", "yarn.lock", "dist/a.js", "examples/a.py"]
    every = [*tests, *code, *neither]
    assert (list(filter(is_test, every)), list(filter(is_code, every))) == (tests, code)


@pytest.mark.parametrize(
    ("path", "source", "names"),
    [
        ("a.py", "N = 1\nclass C:\n  @x\n  def f(self):\n    def inner(): pass\ntype T = int\n", ["N", "C.f"]),
        ("a.js", "class C { f() {} }\nC.prototype.g = function () {};\nexports.h = () => 1;", ["C.f", "C.g", "h"]),
        ("a.ts", "export class C<T> { f(a: T): void {} }\nexport const g = (a: number) => a;", ["C.f", "g"]),
        ("a.go", "package p\nfunc (c *C[T]) F() {}\nfunc G() {}", ["C.F", "G"]),
        ("a.rs", "impl<T> Show for C<T> { fn f(&self) {} }\nfn g() {}", ["C.f", "g"]),
        ("A.java", "class C { C() {} void f() {} class D { int g() { return 1; } } }", ["C.C", "C.f", "C.D.g"]),
        ("a.c", "static char *f(int a) { return 0; }", ["f"]),
        ("a.txt", "def f(): pass", []),
    ],
)
def test_functions_are_found_with_their_classes(path, source, names):
    assert [found.name for found in definitions(path, source.encode())] == names
