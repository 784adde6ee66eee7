/* One family at one size, timed in rounds.
 *
 * Timing A and then B measures the machine's mood as much as the code. So in each round every contender
 * takes one short turn, in a random order, and a ratio is the median of the ratios within rounds. */
#pragma once

#include "bench/stats.h"
#include "harness/stress/stress.h"

struct sample {
    uint64_t round;
    double wall, cpu; /* seconds for one input */
};

struct series {
    struct sample *items;
    size_t count, capacity;
    uint64_t period; /* it takes a turn in every period-th round; a power of two, or 0 to sit out */
    uint64_t batch;  /* calls in one turn */
    uint64_t iterations, peak_bytes;
};

struct trial {
    struct plan plan; /* of one family and size: its cases are the inputs */
    double seconds;   /* for one pass */
    uint64_t rounds;
    struct result *results;
    size_t count;                            /* of solutions */
    struct series series[MAX_SOLUTIONS + 1]; /* theirs, and then the floor's */
    bool is_checked;
    unsigned passes; /* that have been finished */
};

/* Measures one turn into `sample`. A solution that has failed gets no more. False ends the trial. */
typedef bool trial_turn(void *context, size_t contender, struct sample *sample);

/* Runs one pass: rounds until the time is up and all have had `least_turns` more. False if a turn failed. */
bool trial_run(struct trial *trial, size_t least_turns, trial_turn *take, void *context);

struct estimate series_wall(const struct series *series);
double series_cpu(const struct series *series);

/* How many times faster `series` is, over the rounds that the two share. */
struct estimate series_speedup(const struct series *series, const struct series *baseline);

void trial_free(struct trial *trial);

/* calls.c: times variants as function calls on a pool of inputs, on which the first pass cross-checks them.
 */
bool trial_time_calls(struct trial *trial, struct harness_error *harness_error);

/* processes.c: times whole processes, and judges each output. The oracle is not asked about sizes from
 * `*unanswerable` up, which is lowered if it gives up. */
bool trial_time_processes(struct trial *trial, int64_t *unanswerable, struct harness_error *harness_error);
