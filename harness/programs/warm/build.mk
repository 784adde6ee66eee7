# The servers, which are embedded. The Makefile includes this.

NOT_ENGINE += harness/programs/warm/launcher.c harness/programs/warm/hook.c harness/programs/warm/library.c
EMBEDDED += harness/programs/warm/server.py harness/programs/warm/server.cjs harness/programs/warm/Server.java
HELPERS += $(BUILD)/helpers/launcher $(BUILD)/helpers/hook.o $(BUILD)/helpers/library.so
FORK_SERVER := harness/programs/warm/serve.h harness/programs/warm/protocol.h

$(BUILD)/helpers/launcher: harness/programs/warm/launcher.c $(FORK_SERVER)
	$(ANNOUNCE)
	@$(HELPER) -s -static -o $@ $< 2>/dev/null || $(HELPER) -s -o $@ $<

$(BUILD)/helpers/hook.o: harness/programs/warm/hook.c $(FORK_SERVER)
	$(ANNOUNCE)
	@$(HELPER) -fPIC -c -o $@ $<

$(BUILD)/helpers/library.so: harness/programs/warm/library.c $(FORK_SERVER)
	$(ANNOUNCE)
	@$(HELPER) -s -fPIC -shared -Wl,-z,now -o $@ $<
