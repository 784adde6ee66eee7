/* Cross-checks the solutions of one problem, and times those that are right. */
#pragma once

#include "bench/timing.h"
#include "harness/stress/stress.h"

enum { MAX_BENCH_SIZES = 32 };

struct bench_plan {
    struct plan plan; /* for the problem, the seed, the named sizes, and the jobs that cross-check */
    struct stress_options options;
    double seconds; /* for all the timing; 0 gives each family and size a default */
    bool as_processes;
    /* With no families, all of them. With no sizes, the largest, and a sweep on the first family. */
    const struct family *families[MAX_FAMILIES];
    size_t family_count;
    int64_t sizes[MAX_BENCH_SIZES]; /* ascending */
    size_t size_count;
};

/* A solution that fails gets its verdict in `results`, and no rows. After Ctrl-C, the rows are those that
 * were finished. */
bool bench(const struct bench_plan *plan, struct result *results, size_t count, struct timings *timings,
           struct harness_error *harness_error);
