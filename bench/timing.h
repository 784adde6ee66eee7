/* What a benchmark returns: a row for each solution, family and size that was timed. */
#pragma once

#include "bench/grid.h"
#include "bench/stats.h"

enum { MAX_TIMINGS = 10000 };

/* How one solution stands to another, over the rounds in which both ran. */
struct speedup {
    struct estimate ratio; /* above 1 if this one is the faster */
    enum speed_comparison comparison;
};

/* Times are in nanoseconds. A row owns all that it points to. */
struct timing {
    char *name; /* unique: problem/label/family/size */
    char *problem, *solution;
    char *label;  /* the solution's name, with #2 after it the second time that it is given */
    char *family; /* or the path of an input that the user gave */
    int64_t size;
    bool is_given;   /* the family is such a path */
    bool is_climbed; /* it stands for the one input that a climb found */
    double gain;     /* in the row of the solution that it was for: as in struct climbed_input */
    char *saved;     /* where that is kept, or NULL */
    bool is_process;
    bool is_checked; /* the oracle answered every input */
    bool is_timeout; /* nothing was measured, and the times are the time limit */

    bool uses_cpu_time; /* solutions are compared by CPU time, and not by real time */
    struct estimate real_time, cpu_time;
    double floor_time, floor_cpu_time;
    uint64_t iterations, inputs;
    struct speedup speedup; /* against the baseline */
    char *peer;             /* the label of the fastest other solution on this input, or NULL */
    struct speedup peer_speedup;

    uint64_t peak_bytes; /* these two are for processes */
    double time_limit;
    struct grid *grid; /* one of the inputs, if this is the solution's worst family or a climb beat that, and
                          they are grids */
};

/* Whether it is the row of a climb that clearly beat the solution's worst family. */
static inline bool timing_beats_families(const struct timing *timing)
{
    const double least_gain = 1.1;
    return timing->gain >= least_gain;
}

/* A list of rows, which owns them. Allocate them with g_new(). */
GPtrArray *timings_new(void);

/* Makes it a time-out, at the time limit that it has. */
void timing_fill_timeout(struct timing *timing);

/* The time by which solutions are compared, and the floor by the same clock. */
struct estimate timing_time(const struct timing *timing);
double timing_floor(const struct timing *timing);

/* Whether two rows of one problem have the same family and size. */
bool timings_share_input(const struct timing *a, const struct timing *b);

/* How `a` stands to `b`, which must share its input. Returns false if that was not recorded: a row is paired
 * only with the baseline and with its peer. */
bool timings_paired(const struct timing *a, const struct timing *b, struct speedup *speedup);

enum change_kind { CHANGE_SAME, CHANGE_FASTER, CHANGE_SLOWER, CHANGE_NOISE, CHANGE_ADDED, CHANGE_REMOVED };

/* How a row's real time moved from one run to another. One of the two rows may be missing. */
struct change {
    const struct timing *before, *after;
    double percent;
    enum change_kind kind;
};

/* Pairs rows by name and mode, and returns an array of struct change. A change past the threshold is only
 * noise if the intervals overlap. */
GArray *timings_compare(const GPtrArray *before, const GPtrArray *after, double threshold_percent);
