/* What the passes share. A pass writes `candidate` and calls shrinker_try(). */
#pragma once

#include "harness/shrink/shrink.h"
#include "harness/support/hash.h"

enum { LONG_TEXT = 5000 };

struct shrinker {
    struct solution *solution;
    const struct problem *problem;
    struct reach *reach;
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

/* Keeps the candidate, and returns true, if it is simpler and fails in the same way. */
bool shrinker_try(struct shrinker *shrinker, enum form form);

/* The same, for a candidate that a generator has made and validated. */
bool shrinker_try_generated(struct shrinker *shrinker);

/* Steps through 0 to total - 1 in runs that halve in length: all of it, then each half, and so on. */
#define FOR_EACH_SCALE(chunk, total)                                                                         \
    for (int64_t(chunk) = (total); (chunk) > 0; (chunk) = (chunk) == 1 ? 0 : ((chunk) + 1) / 2)

/* cuts.c */
void shrink_cut_ends(struct shrinker *shrinker);
void shrink_cut_runs(struct shrinker *shrinker);
void shrink_cut_rows_and_columns(struct shrinker *shrinker);
/* contents.c */
void shrink_flatten_runs(struct shrinker *shrinker);
void shrink_lower_together(struct shrinker *shrinker);
void shrink_lower_each(struct shrinker *shrinker);
/* guess.c */
void shrink_guess_counts(struct shrinker *shrinker);
void shrink_guess_vertices(struct shrinker *shrinker);
void shrink_drop_text(struct shrinker *shrinker);
void shrink_lower_tokens(struct shrinker *shrinker);
/* below.c */
void shrink_search_below(struct shrinker *shrinker);
