PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
GAME ?= trimtram

.PHONY: play serve test test-long lint bench stress docs lexicon dist dist-pins test-platforms test-oldest

play: $(VENV)/.play ## today's TrimTram; or GAME=polyphonia, GAME=ladder
	@$(BIN)/wordgames play $(GAME) $(ARGS)

serve: $(VENV)/.play ## the web game; ARGS=--lan lets phones in
	@$(BIN)/wordgames serve $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest -q -rs -n auto --maxprocesses 4 --dist worksteal $(ARGS)

test-long: ## the few that are slow, such as a whole lesson in a browser
	$(MAKE) test ARGS="-m long $(ARGS)"

test-platforms: $(VENV)/.dev dist ## Wine, Firefox, WebKit, LibreOffice and a LAN; see docs/architecture.md
	unshare --map-root-user --net sh -c 'ip link set lo up && $(BIN)/pytest -q -m platforms $(ARGS)'

test-oldest: $(VENV)/.dist ## the tests that need no browser, on the oldest dependencies allowed
	$(BIN)/uv venv -q --clear --python $(BIN)/python .venv-oldest
	$(BIN)/uv pip install -q --python .venv-oldest --resolution lowest-direct -e .
	$(BIN)/uv pip install -q --python .venv-oldest -e '.[dev]' pip
	@# An older click words its usage lines a little differently.
	.venv-oldest/bin/pytest -q -n auto -m 'not (browser or stress or platforms)' \
		-k 'not command_reference' $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.bench ## every speed figure; or one module's, as ARGS=startup
	$(BIN)/python -m benchmarks $(ARGS)

stress: $(VENV)/.dev ## kills under load, and the long fuzz
	$(BIN)/pytest -q -m stress $(ARGS)

docs: $(VENV)/.play ## docs/cli.md, from the commands' own help
	$(BIN)/python -m tests.cli.reference > docs/cli.md

dist: $(VENV)/.dist ## the zip for Windows, in dist/; needs micromamba
	$(BIN)/python -m distribution.windows

dist-pins: $(VENV)/.dist ## pin the zip's packages again, after a change to setup.cfg
	$(BIN)/uv pip compile -q setup.cfg --python-platform windows --python-version 3.12 \
		--no-annotate --custom-compile-command 'make dist-pins' -o distribution/windows/requirements.txt

lexicon: .venv-lexicon/.ready ## rebuild the lexicon, then the word pools that depend on it
	.venv-lexicon/bin/python -m wordgames.compiler
	.venv-lexicon/bin/python -m wordgames.compiler.dictionary
	.venv-lexicon/bin/python -m wordgames.compiler.guesses
	.venv-lexicon/bin/python -m wordgames.compiler.puzzles

.venv-lexicon/.ready: setup.cfg
	$(PYTHON) -m venv .venv-lexicon
	.venv-lexicon/bin/pip install -q -e '.[lexicon]'
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "wordgames needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: setup.cfg | $(BIN)/python
	$(BIN)/pip install -q -e .
	@$(BIN)/python -m compileall -q wordgames
	@touch $@

$(VENV)/.dev $(VENV)/.bench $(VENV)/.dist: $(VENV)/.%: setup.cfg | $(BIN)/python
	$(BIN)/pip install -q -e '.[$*]'
	@$(BIN)/python -m compileall -q wordgames
	@touch $@ $(VENV)/.play
