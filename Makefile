# Every target first brings .venv/ up to date. A new machine needs only Python, make and git.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

export RASA_TELEMETRY_ENABLED := false
export HF_HUB_DISABLE_TELEMETRY := 1

.PHONY: demo test lint bench install constraints

demo: $(READY)
	@exec $(BIN)/python -m demo

test: $(READY)
	$(BIN)/python -m pytest --numprocesses 2 --dist loadgroup $(ARGS)

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(if $(DATA),,$(error Name the folder that holds the suites: make bench DATA=path))
	$(BIN)/python -m benchmarks --data "$(DATA)" $(if $(filter-out 0,$(QUICK)),--quick) $(ARGS)

install: $(READY)

constraints:
	@PYTHON="$(PYTHON)" sh scripts/environment.sh pin

$(READY): pyproject.toml constraints.txt
	@PYTHON="$(PYTHON)" sh scripts/environment.sh install
	@touch $@
