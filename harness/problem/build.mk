# What a variant file is built against, which is embedded. The Makefile includes this.

EMBEDDED += harness/problem/variant_adapter.c.in harness/problem/variant.h \
            harness/support/base.h harness/support/cpu.h harness/support/error.h \
            $(sort $(wildcard problems/*/*.h solvers/*/*.h))
