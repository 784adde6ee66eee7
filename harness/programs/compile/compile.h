/* Runs the compiler for a build that is not in the cache, and stores what it makes. Only for this folder. */
#pragma once

#include "harness/programs/compile/build.h"

/* An empty file in an entry that cannot start warm. */
#define MARK_NO_HOOK ".plain"

struct compilation {
    struct build *build;
    const struct build_options *options;
    const char *cache;
    GPtrArray *flags;     /* after the user's own */
    GPtrArray *inputs;    /* more sources or objects */
    bool is_reusable;     /* all that goes into it is in its key, or will be among its dependencies */
    struct build *header; /* precompiled for the first dialect; NULL for none */
    const GString *rest;  /* of the source, after what is in that header */
};

/* Sets the build's folder or, after a compile error, its complaints. */
bool compile(const struct compilation *compilation, struct error *error);
