# The benchmarks behind docs/performance.md. The Makefile includes this.

SPINNERS := $(sort $(wildcard scripts/figures/candy/*.c))
FIGURES ?= variants boards loop starts edits noise programs linearity mutants hacks brutes confinement interactive

.PHONY: figures

figures:
	@scripts/require.sh build plots test figures
	@+$(AGAIN) all $(BUILD)/gauntlet-mutants $(BUILD)/gauntlet-spinners
	@for name in $(FIGURES); do echo; echo "## $$name"; \
	    PATH="$(abspath $(BUILD)):$$PATH" python3 -B scripts/figures/$$name.py || exit; done

$(eval $(call with_variants,spinners,$(SPINNERS)))
