/* One family at one size, timed in rounds.
 *
 * The machine's speed drifts, so timing A and then B would measure that too. Instead, in each round every
 * solution takes one short turn, in a random order, and a ratio is the median of the ratios within rounds. */
#pragma once

#include "bench/timing.h"
#include "harness/judge/problem/testcase.h"

/* The slowest input that a climb found for one solution. */
struct climbed_input {
    struct testcase testcase;
    size_t solution;
    double gain; /* how many times as long it takes as the input that the climb began with; 0 if it failed */
    char *name, *saved; /* the second may be NULL */
};

/* Where a trial's inputs come from: a family, or one input that the user gave. */
struct workload {
    const char *name;
    const struct family *family; /* NULL for a given input */
    struct testcase *given;
    int64_t given_size;
    size_t given_bytes;
    bool follows_size; /* a user's generator may ignore the size that it is asked for */
    bool is_hack;
    const struct climbed_input *climbed; /* if a climb found the input, which then counts as given */
};

/* One turn, in seconds for one input. */
struct timing_sample {
    uint64_t round;
    double real, cpu;
};

/* All the turns of one solution in one trial. */
struct series {
    GArray *samples;     /* in the order of their rounds */
    uint64_t iterations; /* the calls or runs in them all */
    uint64_t peak_bytes;
    bool has_timed_out;
};

struct trial {
    const struct workload *workload;
    int64_t size;
    size_t solutions;
    struct series *series; /* one for each solution, and then the floor's */
    uint64_t rounds;

    bool has_no_inputs;   /* the validator rejected every draw */
    bool is_checked;      /* the oracle answered every input */
    uint64_t inputs;      /* how many different ones */
    double input_seconds; /* that it took to get the last of them ready */
    struct grid *grid;    /* in the first of them, or NULL */
};

struct trial *trial_new(const struct workload *workload, int64_t size, size_t solutions);
void trial_free(struct trial *trial);

static inline struct series *trial_floor(const struct trial *trial)
{
    return &trial->series[trial->solutions];
}

enum clock_kind { REAL_TIME, CPU_TIME };

void series_add(struct series *series, struct timing_sample sample);

/* Whether it has samples, and has never timed out. */
bool series_is_measured(const struct series *series);

/* The median. There must be a sample. */
struct estimate series_time(const struct series *series, enum clock_kind clock);

/* The real time of all its turns. */
double series_total_seconds(const struct series *series);

/* How many times as fast as `other` it was in each round that the two share: an array of doubles. */
GArray *series_ratios(const struct series *series, const struct series *other, enum clock_kind clock);

/* The median of those. If the two share no round, the ratio of their medians, with a cautious interval. */
struct estimate series_speedup(const struct series *series, const struct series *other,
                               enum clock_kind clock);
