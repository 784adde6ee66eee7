# The fork servers. The Makefile includes this.

NOT_ENGINE += $(wildcard harness/helpers/*.c)
EMBEDDED += harness/helpers/warm.py
HELPERS += $(BUILD)/helpers/launcher $(BUILD)/helpers/warm.o

$(BUILD)/helpers/launcher: harness/helpers/launcher.c harness/helpers/serve.h
	$(ANNOUNCE)
	@$(HELPER) -s -static -o $@ $< 2>/dev/null || $(HELPER) -s -o $@ $<

$(BUILD)/helpers/warm.o: harness/helpers/warm.c harness/helpers/serve.h
	$(ANNOUNCE)
	@$(HELPER) -fPIC -c -o $@ $<
