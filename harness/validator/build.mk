# What is compiled into users' validators. The Makefile includes this.

VALIDATOR_RUNTIME := $(wildcard harness/validator/runtime/*.c)
NOT_ENGINE += $(VALIDATOR_RUNTIME)
EMBEDDED += harness/validator/runtime/testlib.h
HELPERS += $(BUILD)/helpers/validator.o

$(BUILD)/helpers/validator.o: $(VALIDATOR_RUNTIME) $(wildcard harness/validator/runtime/*.h) \
                              harness/validator/wire.h harness/support/rng.h
	$(ANNOUNCE)
	@$(HELPER) -fPIC -r -nostdlib -o $@ $(VALIDATOR_RUNTIME)
