PYTHON ?= python3
BIN := .venv/bin
SAMPLE ?= 200
SEED ?= 1

.PHONY: play test snapshots mutants lint bench screenshots

play: .venv/has-game
	@$(BIN)/battleship

test: .venv/has-dev
	$(BIN)/pytest --numprocesses 3 --dist worksteal

snapshots: .venv/has-dev
	$(BIN)/pytest --numprocesses 4 --snapshot-update -m snapshot

mutants: .venv/has-dev .venv/has-mutants
	$(BIN)/python -m scripts.mutants $(SAMPLE) $(SEED) $(SINCE)

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev
	$(BIN)/python -m scripts.bench
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m scripts.bench_odds
	$(BIN)/python -m scripts.bench_puzzle

screenshots: .venv/has-pictures
	$(BIN)/python -m scripts.screenshots

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/pip
	@echo "Installing the game into .venv; this happens once."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-%: pyproject.toml .venv/has-game
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
