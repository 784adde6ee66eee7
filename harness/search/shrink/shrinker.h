/* What the passes share. A pass writes `candidate` and calls shrinker_try(). */
#pragma once

#include "harness/base/hash.h"
#include "harness/search/shrink/shrink.h"

enum { LONG_TEXT = 5000 };

/* The budget, where it is not in seconds. A step is about a tenth of a millisecond. */
enum { SHRINK_STEPS = 150000 };

struct shrinker {
    struct solution *solution;
    const struct problem *problem;

    struct testcase *best;
    struct outcome *outcome; /* of `best` */
    struct testcase candidate;
    struct outcome trial;
    struct set tried;
    struct rng rng;
    double deadline; /* 0 if the budget is in steps */
    int64_t steps_left;
    int64_t searched_at; /* the size of `best` when the sizes below it were last searched */
    uint64_t runs, kept;
};

/* Whether the budget allows another step. */
bool shrinker_may_go_on(const struct shrinker *shrinker);

/* Keeps the candidate, and returns true, if it is simpler, valid, and fails in the same way. */
bool shrinker_consider(struct shrinker *shrinker);

/* The same, after that form of the candidate was edited, and if the budget allows. */
bool shrinker_try(struct shrinker *shrinker, enum form form);
