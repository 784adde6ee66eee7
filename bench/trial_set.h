/* All the trials of one problem, and what follows from them so far. */
#pragma once

#include "bench/trial.h"

enum { SWEEP_STEPS = 6 };

/* Some of the solutions: bit i stands for solution i. */
typedef uint64_t solution_mask;

static inline solution_mask solution_bit(size_t solution)
{
    return (solution_mask)1 << solution;
}

struct trial_set {
    size_t solutions;
    enum clock_kind clock; /* by which they are compared */
    double least_effect;   /* that counts as a difference, such as 0.03 */
    GPtrArray *workloads;  /* to time at the full sizes; the first is the one to compare on */
    bool families_are_named;
    struct range sizes;         /* without named sizes, the highest is the one full size */
    const int64_t *named_sizes; /* ascending; with any, nothing is timed at another size */
    size_t named_size_count;

    GPtrArray *trials;
    solution_mask wrong;    /* these get no more turns, and no rows */
    solution_mask too_slow; /* these have timed out, but are not known to be wrong */
};

/* Makes the two empty lists. Workloads are allocated with g_new(), and then belong to the set. */
void trial_set_init(struct trial_set *set);
void trial_set_free(struct trial_set *set);

/* Finds that trial, or adds it. */
struct trial *trial_set_get(struct trial_set *set, const struct workload *workload, int64_t size);

/* The trials that the benchmark is about: every workload at each full size. The caller frees the list. */
GPtrArray *trial_set_full(struct trial_set *set);

/* The trials that show how time grows on the way to that one, smallest first: sizes that are evenly spaced on
 * a log scale. There are none if sizes were named, or mean nothing to its workload. */
GPtrArray *trial_set_sweep(struct trial_set *set, const struct trial *top);

/* Its place among the set's workloads; after them all if it is not one of them. */
unsigned trial_set_position(const struct trial_set *set, const struct workload *workload);

/* The solution's smallest time-out, or else its slowest trial at the largest size, climbs aside. NULL if it
 * has neither. */
struct trial *trial_set_worst(const struct trial_set *set, size_t solution);

/* The solutions that have a time in this trial, and are not wrong. */
solution_mask trial_set_measured(const struct trial_set *set, const struct trial *trial);

/* These return `set->solutions` if there is none. The baseline is the first of those solutions that is not
 * too slow, or if all are, the first. */
size_t trial_set_baseline(const struct trial_set *set, const struct trial *trial);
size_t trial_set_fastest(const struct trial_set *set, const struct trial *trial, solution_mask among);

void trial_set_add_timeout(struct trial_set *set, struct trial *trial, size_t solution);

/* Whether some solution is not known to be wrong. */
bool trial_set_has_solutions(const struct trial_set *set);
