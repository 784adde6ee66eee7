# `make check-musl` checks that the source uses nothing that only glibc has. The Makefile includes this.

# musl-gcc does not look in /usr/include, so the libraries' headers are linked into a folder without glibc's.
MUSL := $(BUILD)/musl
MUSL_HEADERS := jansson.h jansson_config.h yaml.h xxhash.h seccomp.h seccomp-syscalls.h event2 \
                gumbo.h tag_enum.h linux asm-generic

.PHONY: check-musl musl-sources

check-musl:
	@scripts/require.sh build musl
	@+$(MAKE) --no-print-directory musl-sources

musl-sources: $(BUILD)/generated/build.h
	@mkdir -p $(MUSL)/include
	ln -sfn $(wildcard $(addprefix /usr/include/,$(MUSL_HEADERS))) \
	    /usr/include/$(shell $(CC) -print-multiarch)/asm $(MUSL)/include
	musl-gcc $(LANGUAGE) -isystem $(MUSL)/include -I$(BUILD)/generated -DVARIANT=variant -Wall -Werror \
	    -fsyntax-only $(CLI) $(ENGINE) $(VARIANTS)
	+$(MAKE) --no-print-directory BUILD=$(MUSL) CC=musl-gcc $(MUSL)/helpers/launcher $(MUSL)/helpers/hook.o
