"""Python repositories that these tests make, each in the environment of its day."""

import sys

import pytest
import yaml
from packaging.specifiers import SpecifierSet

import failmap
from failmap.ecosystems.python.declarations import Declarations
from failmap.ecosystems.python.interpreters import pythons_for
from failmap.trees.tree import Tree
from repositories import History, needs_python
from support import needs_confinement, needs_tools

SERIES = "{}.{}".format(*sys.version_info)
WRONG, RIGHT = "def half(n):\n    return n // 2\n", "def half(n):\n    return n / 2\n"
TEST = "from calc import half\n\ndef test_odd():\n    assert half(3) == 1.5\n"


@pytest.fixture
def bring(tmp_path, cases, shared_cache):
    """Import a fix to `calc.py`, and give the result."""

    def bring(start, fix, month="2024-06", python=SERIES):
        history = History(tmp_path / "calc", month)
        history.commit("Start", {"calc.py": WRONG} | start)
        history.commit("Fix half", {"calc.py": RIGHT, "tests/test_calc.py": TEST} | fix)
        return failmap.import_git(history.folder, "HEAD", python=python, cases=cases, cache=shared_cache)

    return bring


def written(cases, name):
    text = (cases / "calc/fix-half" / name).read_text()
    return yaml.safe_load(text) if name.endswith(".yaml") else text


@needs_python("3.6")
def test_an_old_commit_gets_the_python_and_the_pytest_of_its_day(bring, cases):
    setup = "from distutils.core import setup\nsetup(name='calc', version='1', py_modules=['calc'])\n"
    test = (
        "import gc, multiprocessing, sys, unittest, pytest, calc\n\nclass TestHalf:\n    def test_odd(self):\n"
        "        for _ in range(100):\n            with multiprocessing.RLock():\n                gc.collect(0)\n"
        "        assert (calc.half(3), sys.version_info[1], pytest.__version__) == (1.5, 6, '3.0.7')\n\n"
        "class Classic(unittest.TestCase):\n    def test_more(self):\n        self.assertEqual(calc.half(5), 2.5)\n"
    )
    start = {"setup.py": setup, "test-requirements.txt": "pytest==2.7.3\n"}  # too old for any Python that we run
    assert bring(start, {"tests/test_calc.py": test}, month="2015-03", python=None).omitted == []
    assert written(cases, "environment.yaml") == {"date": "2015-03-03", "toolchain": "3.6", "local": ["."]}
    assert written(cases, "case.yaml")["tests"] == [
        "tests/test_calc.py::TestHalf::test_odd",
        "tests/test_calc.py::Classic::test_more",
    ]


@pytest.mark.parametrize(
    ("date", "declared", "expected"),
    [
        pytest.param("2019-03-01", "", ["3.7", "3.6"], marks=[needs_python("3.7"), needs_python("3.6")]),
        pytest.param("2023-11-01", ">=3.11", ["3.11", "3.12"], marks=[needs_python("3.11"), needs_python("3.12")]),
        pytest.param("2019-03-01", ">=3.12,<3.13", ["3.12"], marks=needs_python("3.12")),
    ],
)
def test_the_interpreter_is_chosen_by_the_day_within_the_declared_range(date, declared, expected):
    assert list(pythons_for(date, SpecifierSet(declared))) == expected


@pytest.mark.parametrize(
    "lock",
    [
        {"uv.lock": '[[package]]\nname = "Six"\nversion = "1.12.0"\n'},
        {"poetry.lock": '[[package]]\nname = "six"\nversion = "1.12.0"\n', "requirements.txt": "six==1.0"},
        {"Pipfile.lock": '{"default": {"six": {"version": "==1.12.0"}}}'},
        {"requirements/test.txt": "-r a.txt\nsix==1.12.0 \\\n  --hash=sha256:00\n", "requirements/docs.txt": "a==1"},
    ],
)
def test_each_kind_of_lock_is_read(lock):
    assert Declarations(Tree.of({path: text.encode() for path, text in lock.items()})).locked == ["six==1.12.0"]


def test_a_version_that_tox_pins_for_some_runs_is_no_pin():
    tox = (
        "[testenv]\ndeps =\n  mock==2.0\n  lowest: Jinja2==2.4\n  py27,pypy: six\n  devel: git+https://example.org/a\n"
    )
    declared = Declarations(Tree().with_files({"tox.ini": tox.encode()})).optional
    assert list(map(str, declared)) == ["mock==2.0", "Jinja2", "six"]


def test_locks_plugins_settings_and_local_dependencies(bring, cases):
    """`six` here is a folder of the repository, and `yaml` comes from a package of another name."""
    pyproject = """\
[project]
name = "calc"
version = "1"
dependencies = ["idna", "six"]
scripts.halve = "calc:main"
optional-dependencies.test = ["PyYAML", "pytest-asyncio", "pytest-cov", "pytest-xdist", "not-needed-and-not-there"]
[tool.setuptools]
py-modules = ["calc"]
[tool.pytest.ini_options]
asyncio_mode = "auto"
addopts = "--cov -n 2 --sw"
"""
    start = {"pyproject.toml": pyproject, "uv.lock": '[[package]]\nname = "idna"\nversion = "3.3"\n'}
    start |= {"libs/six/pyproject.toml": '[project]\nname = "six"\nversion = "0"\n', "libs/six/six.py": "OURS = 2\n"}
    test = """\
import importlib.metadata, socket, subprocess
import idna, six, yaml

async def test_odd():
    with socket.create_server(("localhost", 0)) as server:
        socket.create_connection(server.getsockname()).close()
    assert (idna.__version__, six.OURS, importlib.metadata.version("calc")) == ("3.3", 2, "1")
    assert yaml.safe_load(subprocess.check_output("halve")) == 1.5
"""
    main = "def main():\n    print(half(3))\n"
    assert bring(start | {"calc.py": WRONG + main}, {"calc.py": RIGHT + main, "tests/test_calc.py": test}).omitted == []
    assert written(cases, "environment.yaml")["local"] == [".", "libs/six"]
    assert "six==" not in written(cases, "lock/requirements.txt")


@needs_confinement
@needs_tools("gcc")
def test_an_extension_is_built_for_each_version_in_confinement(bring, tmp_path, monkeypatch):
    (tmp_path / "secret").write_text("")
    monkeypatch.setenv("SOME_TOKEN", "secret")
    setup = f"""\
import os
from setuptools import Extension, setup
for reach in (lambda: open({str(tmp_path / "secret")!r}), lambda: open({str(tmp_path / "escaped")!r}, "w"),
              lambda: os.environ["SOME_TOKEN"], lambda: __import__("socket").socket()):
    try:
        reach()
    except (PermissionError, KeyError):
        continue
    raise SystemExit("not confined")
fast = Extension("pkg.fast", ["f.c"])
setup(name="calc", version="1", packages=["pkg"], package_dir={{"": "src"}}, ext_modules=[fast])
"""
    source = """\
#include <Python.h>
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "fast"};
PyMODINIT_FUNC PyInit_fast(void) {
  PyObject *m = PyModule_Create(&module); PyModule_AddIntConstant(m, "N", 1); return m;
}
"""
    test = "from pkg import fast\n\ndef test_n():\n    assert fast.N == 2\n"
    fix = {"calc.py": WRONG, "f.c": source.replace('"N", 1', '"N", 2'), "tests/test_calc.py": test}
    assert bring({"setup.py": setup, "f.c": source, "src/pkg/__init__.py": ""}, fix).omitted == []
    assert not (tmp_path / "escaped").exists()


def test_a_flaky_neighbour_is_dropped_and_the_fix_is_kept(bring, cases):
    flaky = "\ndef test_first():\n    global warm\n    warm = 1\n" + "".join(
        f"\ndef test_chance_{n}():\n    assert __import__('os').urandom(1)[0] % 8\n" for n in range(6)
    )
    assert bring({}, {"tests/test_calc.py": TEST + flaky}).omitted == []
    assert "tests/test_calc.py::test_odd" in written(cases, "case.yaml")["tests"]


def test_a_declared_package_is_added_when_a_test_skips_for_lack_of_it(bring, cases):
    skip = "@pytest.mark.skipif(not importlib.util.find_spec('six'), reason='six is not installed')\ndef"
    test = "import importlib.util, pytest\n" + TEST.replace("def", skip)  # nor may it find the `six` of the system
    assert bring({"requirements-dev.txt": "six\nidna\n"}, {"tests/test_calc.py": test}).omitted == []
    assert "six==" in written(cases, "lock/requirements.txt") and "idna" not in written(cases, "lock/requirements.txt")


def test_a_test_file_that_imports_a_new_name_fails_before_the_fix(bring, cases):
    old = "from calc import half\n\ndef test_even():\n    assert half(4) == 2\n"
    new = old.replace("import half", "import half, third") + "\ndef test_third():\n    assert third(3) == 1\n"
    fix = {"calc.py": WRONG + "def third(n):\n    return n // 3\n", "tests/test_calc.py": new}
    fix["tests/test_a.py"] = "import calc\n\ndef test_loads_and_runs_first():\n    assert calc.third(6) == 2\n"
    assert bring({"tests/test_calc.py": old}, fix).omitted == []
    assert written(cases, "case.yaml")["tests"][-1] == "tests/test_calc.py::test_third"
    assert "tests/test_calc.py::test_even" not in written(cases, "case.yaml")["tests"]


POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{1:064}\nsize 12345\n"


@pytest.mark.parametrize(
    ("start", "test", "reason"),
    [
        (
            {},
            "import numpy\n" + TEST,
            'it needs "numpy", which no declared package has; name the package with --requires',
        ),
        ({"deep/own.py": ""}, "import own\n" + TEST, 'cannot import the repository\'s own "deep/own.py"'),
        ({"rows.csv": POINTER}, TEST + "    open('rows.csv')\n", "rows.csv is a pointer to Git LFS"),
        ({}, TEST + "    __import__('socket').socket(1)\n", "what confinement does not allow"),
        ({}, "import pytest\n" + TEST.replace("def", "@pytest.mark.xfail\ndef"), "expected to fail"),
        (
            {},
            "import pytest, uuid\n"
            + TEST.replace("def test_odd()", "@pytest.mark.parametrize('a', [str(uuid.uuid4())])\ndef test_odd(a)"),
            "is not the same in two runs",
        ),
    ],
    ids=["undeclared", "own module", "lfs", "refused", "xfail", "random names"],
)
def test_a_commit_that_stays_out_gets_its_real_reason(bring, start, test, reason):
    [omitted] = bring(start, {"tests/test_calc.py": test}).omitted
    assert reason in omitted.reason


@pytest.mark.parametrize("python", [SERIES, pytest.param("3.6", marks=needs_python("3.6"))])
def test_a_module_is_compiled_once_and_no_run_can_list_the_bytecode(bring, python):
    setup = "from setuptools import setup\nsetup(name='calc', version='1', py_modules=['calc', 'steady'])\n"
    test = """
import os, calc
from importlib.machinery import SourceFileLoader

def test_odd(monkeypatch):
    monkeypatch.setattr(SourceFileLoader, "source_to_code", None)
    import steady
    assert steady.where.__code__.co_filename == steady.__file__
    assert os.system('test -d "$FAILMAP_BYTECODE" && ! ls "$FAILMAP_BYTECODE"') == 0
    assert calc.half(3) == 1.5
"""
    start = {"setup.py": setup, "steady.py": "def where(): pass\n"}
    assert bring(start, {"tests/test_calc.py": test}, python=python).omitted == []


def test_tests_may_be_the_top_of_a_package(bring, cases):
    assert bring({}, {"tests/test_calc.py": "", "tests/test_half/__init__.py": TEST}).omitted == []
    assert written(cases, "case.yaml")["tests"] == ["tests/test_half/__init__.py::test_odd"]


@pytest.mark.parametrize("module", ["dateutil", "six"])
def test_a_missing_module_brings_the_declared_package_that_has_it_or_depends_on_it(bring, cases, module):
    test = f"{TEST}    import {module}\n"
    assert bring({"requirements-dev.txt": "idna\npython-dateutil\n"}, {"tests/test_calc.py": test}).omitted == []
    assert "idna" not in written(cases, "lock/requirements.txt")


def test_a_declared_package_is_added_when_the_code_fails_and_names_it(bring, cases):
    needs = "import importlib.util\ndef half(n):\n    assert importlib.util.find_spec('six'), 'install `six` first'\n"
    assert bring({"requirements-dev.txt": "six\n"}, {"calc.py": f"{needs}    return n / 2\n"}).omitted == []
