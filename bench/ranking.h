/* The headline of a benchmark: for each problem, each solution's worst family and its growth. */
#pragma once

#include "bench/timing.h"

enum { LEAST_GROWTH_POINTS = 3 };

struct standing {
    const struct timing *worst; /* its slowest row at the largest size */
    bool has_growth;
    struct fit growth; /* over the upper half of the sweep, where fixed costs matter least */
    int64_t growth_from;
};

/* The solutions of one problem, in the order in which they were named. It points into `timings`. */
struct ranking {
    const struct timings *timings;
    const char *problem;
    int64_t size;      /* the largest */
    const char *sweep; /* the family that was timed at most sizes */
    size_t sweep_sizes, families;
    struct standing *items;
    size_t count, capacity;
};

struct rankings {
    struct ranking *items;
    size_t count, capacity;
};

struct rankings rankings_of(const struct timings *timings);
void rankings_free(struct rankings *rankings);

/* Whether the row is part of that standing's sweep over sizes. */
bool ranking_sweeps(const struct ranking *ranking, const struct standing *standing,
                    const struct timing *timing);
