# The servers, which are embedded. The Makefile includes this.

NOT_ENGINE += harness/warm/launcher.c harness/warm/hook.c
EMBEDDED += harness/warm/server.py harness/warm/server.cjs harness/warm/Server.java
HELPERS += $(BUILD)/helpers/launcher $(BUILD)/helpers/hook.o
FORK_SERVER := harness/warm/serve.h harness/warm/protocol.h

$(BUILD)/helpers/launcher: harness/warm/launcher.c $(FORK_SERVER)
	$(ANNOUNCE)
	@$(HELPER) -s -static -o $@ $< 2>/dev/null || $(HELPER) -s -o $@ $<

$(BUILD)/helpers/hook.o: harness/warm/hook.c $(FORK_SERVER)
	$(ANNOUNCE)
	@$(HELPER) -fPIC -c -o $@ $<
