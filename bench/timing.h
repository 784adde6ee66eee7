/* What a benchmark returns: one row for each solution, family and size. Times are in nanoseconds. */
#pragma once

#include "bench/stats.h"

enum { MAX_TIMINGS = 10000 };

struct timing {
    char *name; /* unique: problem/label/family/size */
    char *problem, *solution, *family;
    char *label; /* the solution's name, with #2 after it the second time that it is given */
    int64_t size;
    bool is_process;
    bool is_checked; /* the oracle answered every input */
    struct estimate real_time;
    double cpu_time, floor_time;
    uint64_t iterations, inputs;
    struct estimate speedup;
    enum conclusion comparison;
    uint64_t peak_bytes; /* these two are for processes */
    double time_limit;
};

/* Owns its strings. Zero-initialise it. */
struct timings {
    struct timing *items;
    size_t count, capacity;
};

void timings_free(struct timings *timings);

/* How a row moved from one run to another. One of the two rows may be missing. */
struct change {
    const struct timing *before, *after;
    double percent;
    enum { CHANGE_SAME, CHANGE_FASTER, CHANGE_SLOWER, CHANGE_NOISE, CHANGE_ADDED, CHANGE_REMOVED } kind;
};

struct changes {
    struct change *items;
    size_t count, capacity;
};

/* Pairs rows by name and mode. A change past the threshold is only noise if the intervals overlap. */
void timings_compare(const struct timings *before, const struct timings *after, double threshold_percent,
                     struct changes *changes);
