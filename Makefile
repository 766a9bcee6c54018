PYTHON ?= python3
BIN := .venv/bin
HOLDEM := $(BIN)/holdem399
PYTEST := $(BIN)/pytest -n auto
KICAD_PYTHON ?= /usr/bin/python3
KIT := build/kit-venv/bin/python
STUBS := .venv/micropython-stubs
ON_PORT := $(if $(PORT),--port "$(PORT)")
ON_BOARD := $(if $(BOARD),--board "$(BOARD)")
TO_OUTPUT := $(if $(OUTPUT),--output "$(OUTPUT)")

.DEFAULT_GOAL := help
.PHONY: help setup play repl web flash uf2 release test proofs soak crosscheck test-web emulate lint \
	bench arena careers generate kit clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-11s %s\n", $$1, $$2 }' Makefile

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	@# rlcard unpacks its data at the first import, and parallel tests would race to do it.
	@$(BIN)/python -c 'import rlcard.models'
	@touch $@

setup: .venv/installed ## Make .venv and fetch MicroPython (the other targets do this for you)
	@$(BIN)/python -m holdem399.simulator.runtime

play: setup ## Play in this terminal, on real MicroPython
	@$(HOLDEM) play $(ON_BOARD)

repl: setup ## Open mpremote's REPL on the simulator
	@$(HOLDEM) repl $(ON_BOARD) $(ON_PORT)

web: .venv/installed ## Play in a browser (OUTPUT= writes the page to a folder instead)
	@$(HOLDEM) web $(ON_BOARD) $(TO_OUTPUT)

flash: .venv/installed ## Update a unit and keep its save (BOARD=, PORT=)
	@$(HOLDEM) flash $(ON_BOARD) $(ON_PORT)

uf2: .venv/installed ## Build one drag-and-drop file (BOARD=)
	@$(HOLDEM) uf2 $(ON_BOARD)

release: .venv/installed ## Write every UF2, the page and the wheel to one folder (OUTPUT=)
	@$(BIN)/python -m release $(TO_OUTPUT)

test: setup ## Run the tests
	$(PYTEST) -m "not slow and not browser and not emulator"

proofs: setup ## Run the long tests
	$(PYTEST) -m slow

soak: setup ## Press random keys for thousands of hands
	SOAK=1 $(PYTEST) host_tests/evenings/test_random_keys.py host_tests/career/test_random_careers.py

crosscheck: setup ## Compare 100,000 random hands with PokerKit
	CROSSCHECK_HANDS=100000 $(PYTEST) -rP -m slow host_tests/poker/test_against_pokerkit.py

test-web: setup ## Test the page in headless Chromium and Firefox
	$(PYTEST) -m browser

emulate: setup ## Build every module, and test the UF2s on an emulated RP2040
	$(PYTEST) -m emulator

$(STUBS): | .venv/installed
	$(BIN)/pip install --quiet --target $@ micropython-rp2-rpi-pico-stubs==1.29.0.post1

lint: .venv/installed $(STUBS) ## Run ruff on everything and mypy on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	MYPYPATH=$(STUBS) $(BIN)/mypy --config-file firmware/mypy.ini firmware
	MYPYPATH=firmware $(BIN)/mypy --config-file tools/mypy.ini tools

bench: setup ## Measure speed, heap and sleep (ONLY= names some sections)
	$(BIN)/python -m bench $(ONLY)

arena: setup ## Play the computers against each other and against simple opponents
	$(BIN)/python -m arena

careers: setup ## Simulate careers: how long they take, and who never gets there
	$(BIN)/python -m arena.careers

generate: setup ## Remake the generated files: tables, fonts, board pages and pictures
	$(BIN)/python -m generate

kit: ## Remake and check the kit's board and case (OUTPUT= writes them to another folder)
	@PYTHONPATH=tools $(KICAD_PYTHON) -m kit.needs
	@test -x $(KIT) || $(KICAD_PYTHON) -m venv --system-site-packages build/kit-venv
	@$(KIT) -m pip install --quiet --requirement tools/kit/requirements.txt
	PYTHONPATH=tools $(KIT) -m kit $(TO_OUTPUT)
	$(KIT) -m pytest -q host_tests/kit

clean: ## Remove .venv and what was built
	rm -rf .venv build
