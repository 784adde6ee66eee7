/* What a search may try, and for how long. schedule.h decides what it tries next. */
#pragma once

#include "harness/judge/problem/problem.h"

struct plan {
    const struct problem *problem;
    uint64_t seed;
    uint64_t cases; /* in the whole run, before it is cut into shards; 0 for no bound */
    double seconds; /* 0 for no bound */
    unsigned jobs;
    unsigned shard, shards; /* this run takes case k if k % shards == shard */
    struct range sizes;
    int64_t cap;           /* from --max-size, or 0 */
    int64_t generator_cap; /* a user's generator is asked for no larger size */
    const struct named_sizes *named;
    const struct family *families; /* all the problem's, or one of them */
    size_t family_count;
    bool is_exhaustive;
    bool is_brief;       /* it leaves out the hacks */
    bool changes_inputs; /* as well as drawing them */
};

/* An unbounded plan for one job, over all the families and sizes. */
struct plan plan_default(const struct problem *problem, uint64_t seed);

/* For the k-th input that `gauntlet gen` prints for that family and size, counted from 0. A plan of one
 * family and one size has these as its cases. */
struct request plan_request(const struct plan *plan, const struct family *family, int64_t size, uint64_t k);

/* The position of the first family that heeds its size, or 0. */
size_t plan_leading_family(const struct plan *plan);

/* Whether the family is tried at that size. A hack needs room. */
bool plan_tries(const struct plan *plan, const struct family *family, int64_t size);

/* As n counts up, this goes through the families that are no hacks. */
const struct family *plan_ordinary_family(const struct plan *plan, uint64_t n);

/* Whether it counts cases, and so must not depend on the clock or on the number of jobs. */
static inline bool plan_is_counted(const struct plan *plan)
{
    return plan->cases > 0 || plan->is_exhaustive;
}
