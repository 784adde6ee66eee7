# make          build build/gauntlet            make test     run the tests
# make run      cross-check, time and plot      make lint     check format, warnings and layers
# make stress   cross-check every variant       make fuzz     fuzz the parsers
# make bench    time every variant              make install  with PREFIX and DESTDIR; also uninstall
# make plots    draw the last timings again     make dist     a source archive; make deb, a Debian package
# make analyze  lint, with the static analyzer on every file and not only the latest
# make figures  measure what docs/performance.md reports
# make docs     write the page of options, from the program's help
#
# The goals that need packages install them first. AUTO_INSTALL=0 only prints the command.

VERSION := 2.0.0
BUILD ?= build
OUT ?= gauntlet-out
CFLAGS ?= -O2 -g
AUTO_INSTALL ?= 1
export AUTO_INSTALL CC

# Loops are aligned because their placement alone can change a timing by half.
TUNING := -falign-functions=64 -falign-loops=64
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wcast-qual -Wundef -Wvla -Wwrite-strings
PKG_CONFIG ?= pkg-config
LIBRARIES := glib-2.0 jansson yaml-0.1 libxxhash libseccomp libevent_extra libevent_core gumbo
LANGUAGE := -std=c11 -D_GNU_SOURCE -I. -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72 \
            -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72 \
            $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
LDLIBS += $(shell $(PKG_CONFIG) --libs $(LIBRARIES) 2>/dev/null) -lm
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) $(WARNINGS) $(CFLAGS) $(TUNING) $(SANITIZERS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(SANITIZERS) $(LDFLAGS)

VARIANTS := $(sort $(wildcard solvers/*/*.c))
CLI := $(wildcard cli/*.c cli/commands/*.c)
EMBEDDED := $(sort $(wildcard problems/*/input.format problems/*/sample-* reports/assets/* cli/help/* \
                              cli/template/*.*))
HELPERS :=
NOT_ENGINE :=
objects = $(patsubst %.c,$(BUILD)/objects/%.o,$1)

# The helpers end up beside or inside users' programs, so they never get this build's flags or libraries.
HELPER = $(CC) -std=c11 -D_GNU_SOURCE -I. $(WARNINGS) -O2
ANNOUNCE = @echo 'making $@'; mkdir -p $(@D)

# A folder adds to the three lists above in a build.mk of its own.
.DEFAULT_GOAL := all
include $(wildcard harness/*/*/build.mk)

ENGINE := $(filter-out $(NOT_ENGINE),$(wildcard harness/*/*.c harness/*/*/*.c generators/*.c generators/*/*.c \
                                                problems/*/*.c oracle/*.c bench/*.c reports/*.c))
COMMON := $(call objects,$(ENGINE) $(VARIANTS)) $(BUILD)/generated/assets.o
GAUNTLET := $(BUILD)/gauntlet

# Packages must be there before make looks for them, so such goals build in a second make.
AGAIN = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc 2>/dev/null || echo 1))

.PHONY: all run stress bench plots ready clean FORCE
.DELETE_ON_ERROR:

all: $(GAUNTLET)

ready:
	@scripts/require.sh build plots
	@+$(AGAIN) all

run: ready
	$(GAUNTLET) stress --seconds 6 --out $(OUT)
	$(GAUNTLET) bench --out $(OUT)

stress bench: ready
	$(GAUNTLET) $@ --out $(OUT)

plots: ready
	@last=$$(ls -t $(OUT)/bench/*/results.json 2>/dev/null | head -n 1); set -x; \
	if [ -n "$$last" ]; then $(GAUNTLET) report "$$last" --out $(OUT); else $(GAUNTLET) bench --out $(OUT); fi

clean:
	rm -rf $(BUILD)

$(GAUNTLET): $(call objects,$(CLI)) $(COMMON) $(BUILD)/generated/registry.o
	$(ANNOUNCE)
	@$(LINK) -o $@ $^ $(LDLIBS)

# A file in a problem's folder of variants or mutants defines VARIANT, which gets a name of its own here.
symbol = $(subst .,_,$(subst -,_,$(subst /,_,$(basename $1))))
$(BUILD)/objects/%.o: %.c $(BUILD)/generated/build.h
	$(ANNOUNCE)
	@$(COMPILE) -I$(BUILD)/generated -DVARIANT=$(call symbol,$<) -c -o $@ $<

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c $(BUILD)/generated/build.h
	$(ANNOUNCE)
	@$(COMPILE) -c -o $@ $<

# These two are written on every run, but replaced only if they differ.
replace = mkdir -p $(@D) && { $1; } > $@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }
quoted = '"$(subst ','\'',$(subst ",\",$(strip $1)))"'

$(BUILD)/generated/build.h: FORCE
	@test -f $@ || AUTO_INSTALL=0 scripts/require.sh build
	@$(call replace,printf '#define BUILD_%s %s\n' VERSION $(call quoted,$(VERSION)) \
	    COMPILER "\"$$($(CC) --version | head -n 1)\"" FLAGS $(call quoted,$(CFLAGS) $(TUNING) $(SANITIZERS)))

$(BUILD)/generated/registry.c: FORCE
	@$(call replace,scripts/registry.sh $(VARIANTS))

# gauntlet-$1 is the same program with the further variants $2, for tests and benchmarks.
define with_variants
$(BUILD)/gauntlet-$1: $(call objects,$(CLI) $2) $(COMMON) $(BUILD)/generated/$1.o
	$$(ANNOUNCE)
	@$$(LINK) -o $$@ $$^ $$(LDLIBS)

$(BUILD)/generated/$1.c: FORCE
	@$$(call replace,scripts/registry.sh $(VARIANTS) $2)
endef

$(BUILD)/generated/assets.c: scripts/embed.sh $(EMBEDDED) $(HELPERS)
	$(ANNOUNCE)
	@scripts/embed.sh $(foreach file,$(EMBEDDED),$(file) $(file)) \
	                  $(foreach file,$(HELPERS),$(notdir $(file)) $(file)) > $@

include scripts/figures/figures.mk tests/tests.mk packaging/packaging.mk
-include $(shell find $(BUILD)/objects $(BUILD)/generated -name '*.d' 2>/dev/null)
