/* Runs the compiler for a build that is not in the cache, and stores what it makes. Only for build.c. */
#pragma once

#include "harness/run/build.h"

/* Empty files in an entry, which say how it was built. */
#define MARK_NO_HOOK ".plain"
#define MARK_CPP ".cpp"

struct compilation {
    struct build *build;
    const struct build_options *options;
    const char *cache;
    GPtrArray *flags;     /* after the user's own */
    GPtrArray *inputs;    /* more sources or objects */
    bool is_reusable;     /* all that goes into it is in its key, or will be among its dependencies */
    bool is_really_cpp;   /* a .c file is being tried as C++ */
    struct build *header; /* precompiled for the first dialect; NULL for none */
};

/* Sets the build's folder or, after a compile error, `complaints`. */
bool compile(const struct compilation *compilation, const struct toolchain *toolchain, GString *complaints,
             struct error *error);
