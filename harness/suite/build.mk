# What `suite --kattis` copies into a package. Its input validator is our own reader of formats, as source.
EMBEDDED += $(sort $(wildcard packaging/kattis/*.* packaging/kattis/format/*.[ch]) \
                   $(filter-out harness/format/edit.%,$(wildcard harness/format/*.[ch])) \
                   $(addprefix harness/support/,base.h bounds.h error.c error.h graph.c graph.h hash.c hash.h \
                                                memory.h suggest.h text.c text.h unicode.h words.h))
