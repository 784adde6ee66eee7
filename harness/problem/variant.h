/* A solver that is a C function, as the engine sees it. Variant files use their problem's typed descriptor,
 * and the build's registry adapts that to this. */
#pragma once

#include "harness/support/cpu.h"

typedef int variant_solver(const void *input);

struct variant {
    const char *problem, *name, *summary;
    unsigned needs;      /* enum cpu_feature flags */
    int rank;            /* 1 for the baseline, higher for faster ones, and 0 if it is not known */
    void (*setup)(void); /* optional, and never timed; it may be called more than once */
    variant_solver *solve;
    const char *library; /* the shared object of a variant file; NULL for a built-in */
};

/* Readies the variant in this process, and returns the function to call. This runs the variant's own code,
 * which may crash or hang. */
variant_solver *variant_prepare(const struct variant *variant);
