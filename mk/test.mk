# Tests, checks and benchmarks.

PACKAGES_FOR_test = test
PACKAGES_FOR_soundness = test
PACKAGES_FOR_test-sanitized = test clang
PACKAGES_FOR_test-threads = test clang
PACKAGES_FOR_test-page = browser firefox
PACKAGES_FOR_test-editors = browser editors vsix
PACKAGES_FOR_test-windows = test windows wine vsix
PACKAGES_FOR_test-packages = test deb packages
PACKAGES_FOR_fuzz = clang
PACKAGES_FOR_lint = lint test windows
PACKAGES_FOR_bench = bench

UNIT_TESTS = $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(wildcard tests/unit/test_*.c))
SUPPORT_OBJECTS = $(call objects,$(wildcard tests/support/*.c))
CLI_TESTS = PYTHONDONTWRITEBYTECODE=1 LEVELLINT="$(abspath $(PROGRAM))" $(PYTHON) tests/run.py
SANITIZE = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all -DARENA_EXACT

.PHONY: test unit-tests soundness test-sanitized test-threads test-page test-windows test-packages
.PHONY: fuzz fuzzers lint format bench translations rules-page golden
.SECONDARY: $(call objects,$(wildcard tests/*/*.c))

$(call objects,$(wildcard tests/unit/*.c)) $(SUPPORT_OBJECTS): | $(BUILD)/test-packages-found
$(BUILD)/test-packages-found: | $(BUILD)/packages-found
	@sh scripts/packages.sh check test
	@mkdir -p $(BUILD)/tests
	@touch $@

$(BUILD)/tests/%: $(BUILD)/objects/tests/unit/%.o $(SUPPORT_OBJECTS) $(LIBRARY_OBJECTS) $(CORE)
	@echo "  LD $@"
	@$(LINK) -o $@ $^ -lcmocka $(LIBS)

unit-tests: $(UNIT_TESTS)
	@for suite in $^; do $$suite || exit 1; done

## make test        the unit, property and command-line tests
test: unit-tests $(PROGRAM) $(LIBRARY)
	$(CLI_TESTS) tests/cli $(INSTALL_TESTS)
INSTALL_TESTS = tests/install/test_install.py tests/install/test_hook_managers.py

## make soundness   the flow analysis against the simulator, on 100,000 levels
soundness: $(BUILD)/tests/test_flow
	SIMULATED_LEVELS=100000 $<

## make mutants     count how many of MUTANTS (100) seeded one-line changes the tests notice
MUTANTS ?= 100
SEED ?= 1
PACKAGES_FOR_mutants = test clang
.PHONY: mutants
mutants: | $(BUILD)/test-packages-found
	PYTHONDONTWRITEBYTECODE=1 $(PYTHON) tests/mutants/mutants.py $(BUILD)/mutants $(MUTANTS) $(SEED)

## make test-sanitized, test-threads   the tests under ASan and UBSan, and under ThreadSanitizer
test-sanitized: | $(BUILD)/test-packages-found
	SANITIZED=1 $(MAKE) BUILD=$(BUILD)/address CC=clang CFLAGS="$(SANITIZE)" LIBRARY= INSTALL_TESTS= test

test-threads: | $(BUILD)/test-packages-found
	SANITIZED=1 TSAN_OPTIONS=exitcode=66 $(MAKE) BUILD=$(BUILD)/thread CC=clang \
	    CFLAGS="-O1 -g -fsanitize=thread" LIBRARY= INSTALL_TESTS= UNIT_TESTS=$(BUILD)/thread/tests/test_library test

CONDA = $(abspath $(BUILD))/conda

## make test-page   the audit page in headless Chromium and Firefox
test-page: PYTHON = /usr/bin/python3
test-page: $(PROGRAM)
	sh scripts/conda.sh "$(CONDA)" geckodriver
	BROWSER=chromium $(CLI_TESTS) tests/browser
	BROWSER=firefox CONDA="$(CONDA)" $(CLI_TESTS) tests/browser

## make test-editors   the language server in Neovim, and the extension in VS Code
.PHONY: test-editors
test-editors: PYTHON = /usr/bin/python3
test-editors: $(PROGRAM) vsix
	sh scripts/conda.sh "$(CONDA)" code-server
	CONDA="$(CONDA)" VSIX="$(abspath $(BUILD))/$(NAME).vsix" $(CLI_TESTS) tests/editors

## make test-windows   the command-line tests on the Windows zip, under Wine
test-windows: windows $(PROGRAM)
	sh tests/windows/run.sh "$(abspath $(BUILD))" $(NAME)-windows "$(PYTHON)"

## make test-packages  install from the .deb, the tarball and a clone, and audit with each
test-packages: dist deb
	WITH_NPM=1 BUILD="$(abspath $(BUILD))" $(CLI_TESTS) tests/install/test_packages.py tests/install/test_hook_managers.py

FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= level settings baseline lsp
$(BUILD)/fuzz_%: $(BUILD)/objects/tests/fuzz/fuzz_%.o $(CORE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)
fuzzers: $(addprefix $(BUILD)/fuzz_,$(FUZZ_TARGETS))

## make fuzz        each libFuzzer target for FUZZ_SECONDS (600)
fuzz: | $(BUILD)/packages-found
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS="$(SANITIZE) -fsanitize=fuzzer-no-link" fuzzers
	sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZ_TARGETS)

## make bench       time every interface on seeded inputs
bench: $(PROGRAM) $(BUILD)/bench_library $(BUILD)/bench_play
	PYTHONDONTWRITEBYTECODE=1 $(PYTHON) tests/bench/bench.py "$(abspath $(BUILD))" $(BENCH)
$(BUILD)/bench_play: $(BUILD)/objects/tests/bench/bench_play.o $(SUPPORT_OBJECTS) $(LIBRARY_OBJECTS) $(CORE)
	@$(LINK) -o $@ $^ $(LIBS) -lcmocka
$(BUILD)/bench_library: $(BUILD)/objects/tests/bench/bench_library.o $(LIBRARY_OBJECTS) $(CORE)
	@$(LINK) -o $@ $^ $(LIBS)

## make lint, format   check all code with the linters, or format the C
lint: | $(BUILD)/packages-found
	sh scripts/lint.sh $(BUILD)
format:
	find analyzer rules reports tests docs -name '*.[ch]' -o -name '*.cpp' | xargs clang-format -i

## make translations   bring po/zh_CN.po up to date with the source's messages
translations: | $(BUILD)/packages-found
	sh scripts/messages.sh | msgmerge -q --no-location --no-fuzzy-matching -o po/zh_CN.po po/zh_CN.po -
	msgattrib --no-obsolete --no-location po/zh_CN.po | sed '/POT-Creation-Date/d; /Report-Msgid/d' > $(BUILD)/zh_CN.po
	cp $(BUILD)/zh_CN.po po/zh_CN.po

## make rules-page  write docs/rules.md again from the rules themselves
rules-page: $(PROGRAM)
	{ sed '/^## /,$$d' docs/rules.md | sed '$$d'; $(PROGRAM) explain --isolated --lang en --format markdown; } > $(BUILD)/rules.md
	cp $(BUILD)/rules.md docs/rules.md

## make golden      write what tests/golden expects again, after a deliberate change of wording
golden: $(PROGRAM)
	WRITE_GOLDEN=1 $(CLI_TESTS) tests/cli/test_golden.py tests/cli/test_digests.py
