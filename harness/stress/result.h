/* What is known about one solution after a search, a test or a shrink. */
#pragma once

#include "harness/problem/solution.h"
#include "harness/shrink/shrink.h"

/* The inputs that a solution passed. Zero-initialise it. */
struct pass_stats {
    uint64_t cases;
    family_set families;
    struct range sizes;
    double slowest_seconds;
    int64_t slowest_size;
    const struct family *slowest_family; /* NULL for a stored or an enumerated input */
};

void pass_stats_add(struct pass_stats *coverage, const struct problem *problem, const struct family *family,
                    int64_t size, double seconds);
void pass_stats_merge(struct pass_stats *into, const struct pass_stats *more);

/* What the search as a whole did not do. */
struct skipped_cases {
    uint64_t refused;    /* drawn from the format, but rejected by the validator */
    uint64_t unanswered; /* the oracle ran out of time or memory */
    family_set given_up; /* families that the oracle could not answer at any size, as bits */
    bool is_complete;    /* an exhaustive search reached its end */
};

struct result {
    struct solution *solution;
    struct pass_stats generated, stored;
    struct skipped_cases skipped;
    double seconds;

    struct outcome outcome; /* its verdict is the solution's */
    /* After a failure on some input: */
    bool has_input;
    struct testcase testcase;
    int64_t k;                   /* the case, or -1 for a stored input */
    const struct family *family; /* or NULL */
    char *origin;                /* the stored input, or NULL */
    bool is_flaky;               /* the failure did not repeat */
    bool was_shrunk, is_concluded;
    struct shrink_report shrinking;
    char *saved; /* NULL if it could not be */
    GPtrArray *hints;
};

/* A program that did not compile starts out with CE, and any other solution with AC. */
void result_init(struct result *result, struct solution *solution);
void result_free(struct result *result);

static inline bool result_failed(const struct result *result)
{
    return result->outcome.verdict != VERDICT_AC;
}

/* A report must then give the input whole, as it is the only copy. */
static inline bool result_could_not_be_saved(const struct result *result)
{
    return result->is_concluded && !result->saved;
}

/* The position of the first that has not failed, or `count`. */
size_t results_first_passing(const struct result *results, size_t count);

void result_record(struct result *result, struct testcase *testcase, const struct outcome *outcome,
                   bool is_flaky);

/* advice.c: adds hints about a failure whose cause can be guessed. */
void result_advise(struct result *result);

/* The number of inputs to report: the generated ones, or else the stored ones. A failure counts. */
uint64_t result_cases(const struct result *result);

/* Why the work could not be done, and on which input if one is to blame. */
struct harness_error {
    struct error error;
    bool has_input;
    GString *input;
};

/* Blames the input. Returns false. */
bool harness_error_blame_input(struct harness_error *harness_error, struct testcase *testcase);
