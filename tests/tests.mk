# The tests, the fuzzers and the linters. The Makefile includes this.

MUTANTS := $(sort $(wildcard tests/mutants/*/*.c))
TESTS := $(wildcard tests/support/*.c tests/crosscheck/*.c tests/unit/*.c tests/commands/*.c)
TEST_FLAGS ?=
FUZZ_SECONDS ?= 30
CROSS ?= aarch64-linux-gnu

.PHONY: test test-programs test-sanitized test-cross fuzz lint lint-sources format

test:
	@scripts/require.sh build plots test
	@+$(AGAIN) test-programs
	GAUNTLET_TEST_BUILD=$(abspath $(BUILD)) $(BUILD)/tests --ignore-warnings $(TEST_FLAGS)

test-programs: $(GAUNTLET) $(BUILD)/gauntlet-mutants $(BUILD)/tests

# Without these options, a leak or undefined behaviour would be printed and the test would pass.
test-sanitized:
	+ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1:print_stacktrace=1 \
	$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized \
	    SANITIZERS='-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer'

test-cross:
	+$(AGAIN) all BUILD=$(BUILD)/$(CROSS) CC=$(CROSS)-gcc PKG_CONFIG=$(CROSS)-pkg-config
	qemu-$(firstword $(subst -, ,$(CROSS))) $(BUILD)/$(CROSS)/gauntlet stress --seed 1 --cases 3000 --out $(BUILD)/$(CROSS)/out

$(eval $(call with_variants,mutants,$(MUTANTS)))

$(call objects,$(TESTS)): WARNINGS := -Wall -Wextra -Wno-psabi $(shell pkg-config --cflags criterion 2>/dev/null)

$(BUILD)/tests: $(call objects,$(TESTS) cli/catalog.c) $(COMMON) $(BUILD)/generated/registry.o
	$(ANNOUNCE)
	@$(LINK) -o $@ $^ $(LDLIBS) $$(pkg-config --libs criterion)

fuzz:
	@scripts/require.sh build fuzz
	@+$(AGAIN) $(BUILD)/fuzz/fuzz-format $(BUILD)/fuzz/fuzz-reader BUILD=$(BUILD)/fuzz CC=clang \
	    SANITIZERS='-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all'
	@+$(AGAIN) all
	tests/fuzz/run.sh $(BUILD) $(FUZZ_SECONDS)

$(BUILD)/fuzz-%: $(BUILD)/objects/tests/fuzz/%.o $(COMMON)
	$(ANNOUNCE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LDLIBS)

# examples/ holds solutions as contestants write them, many wrong on purpose, so it is left out.
SOURCES := $(CLI) $(ENGINE) $(VARIANTS) $(filter %.c,$(NOT_ENGINE))
LINTED := $(SOURCES) $(TESTS) $(MUTANTS) $(wildcard tests/fuzz/*.c) $(SPINNERS)
FORMATTED := $(LINTED) $(wildcard $(addsuffix *.h,$(sort $(dir $(LINTED)))))

lint:
	@scripts/require.sh build test lint
	@+$(MAKE) --no-print-directory lint-sources

lint-sources:
	clang-format --dry-run --Werror $(FORMATTED)
	scripts/layers.sh
	shellcheck .ci/run scripts/*.sh tests/fuzz/*.sh packaging/*.sh packaging/kattis/*.sh packaging/gauntlet.bash
	+$(AGAIN) all BUILD=$(BUILD)/lint-gcc CC=gcc WARNINGS='$(WARNINGS) -Werror'
	+$(AGAIN) all BUILD=$(BUILD)/lint-clang CC=clang WARNINGS='$(WARNINGS) -Werror'
	printf '%s\n' $(LINTED) | xargs -P "$$(nproc)" -I{} \
	    clang-tidy --quiet {} -- $(LANGUAGE) -I$(BUILD)/lint-clang/generated -DVARIANT=variant -fno-caret-diagnostics

format:
	clang-format -i $(FORMATTED)
