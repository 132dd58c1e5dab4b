PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# These tests run or publish every family of cases/, which takes minutes.
WHOLE_ARCHIVE := tests/our_cases/test_running.py tests/browser/test_our_cases.py
# These resolve and install real packages for five languages, which takes minutes too.
IMPORTS := tests/importers tests/ecosystems/test_contract.py tests/ecosystems/test_compiled.py \
	tests/grading/test_imported.py tests/grading/test_compiled.py tests/browser/test_imported.py

# Some machines set this. The package is installed in place, so every process would then compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: site serve test test-imports lint audit bench pins

site: .venv/.site
	$(BIN)/failmap build --quick-audit --host-runtime --skip-missing-tools $(BUILD_FLAGS)
	@echo "Open site/index.html to read it. For search and the editor, run: make serve"

serve: .venv/.site
	$(BIN)/failmap serve --host-runtime --skip-missing-tools

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --dist loadfile $(addprefix --ignore ,$(WHOLE_ARCHIVE) $(IMPORTS)) $(PYTEST_FLAGS)

test-imports: .venv/.test
	$(BIN)/pytest --numprocesses auto --dist loadfile $(IMPORTS) $(PYTEST_FLAGS)

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

audit: .venv/.audit
	$(BIN)/failmap audit
	$(BIN)/pytest --quiet $(WHOLE_ARCHIVE)

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(BENCH_FLAGS)

# Write constraints.txt again after a change to the dependencies in pyproject.toml.
pins: .venv/.pins
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate --all-extras \
		--group test --group audit --group bench --group pins --output-file constraints.txt pyproject.toml

.venv/.site: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=...")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

.venv/.test .venv/.audit .venv/.bench .venv/.pins: .venv/.%: .venv/.site
	$(INSTALL) 'pip>=25.1'  # the first with --group
	$(INSTALL) --group $*
	@touch $@
