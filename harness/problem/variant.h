/* A built-in solver, as the engine sees it. Variant files use their problem's typed descriptor, and the
 * build's registry adapts that to this. */
#pragma once

#include "harness/support/cpu.h"

struct variant {
    const char *problem, *name, *summary;
    unsigned needs;      /* enum cpu_feature flags */
    void (*setup)(void); /* optional, and never timed; it may be called more than once */
    int (*solve)(const void *input);
};

struct variants {
    struct variant *items;
    size_t count, capacity;
};
