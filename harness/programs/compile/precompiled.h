/* Precompiled headers. Most of the time that GCC takes over a contest program goes into its first lines,
 * which no edit touches: pragmas, macros, and headers such as bits/stdc++.h.
 *
 * So a source is cut in two. The beginning is compiled once, as a header that is named by its content, and
 * the compiler then gets that and the rest. It reads each line once and in order, as it would have. */
#pragma once

#include "harness/programs/compile/language.h"

/* How to build a header. GCC uses the result in place of the build's copy of the source. */
extern const struct language precompiled_language;

/* Zero-initialise it. */
struct source_parts {
    GString *header; /* the beginning, without its comments */
    GString *rest;   /* with the source's own name and line numbers */
};

/* Returns false if the source has no beginning that is worth it. `path` is where the compiler would have read
 * it. `testlib` is the testlib.h that it would find, or NULL if that is not known. */
bool precompiled_split(struct source_parts *parts, const GString *source, const char *path,
                       const char *testlib);

void source_parts_free(struct source_parts *parts);
