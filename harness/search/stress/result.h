/* What is known about one solution after a search, a test or a shrink. */
#pragma once

#include "harness/judge/solution/solution.h"
#include "harness/search/shrink/shrink.h"

/* The inputs that a solution passed. Zero-initialise it. */
struct pass_stats {
    uint64_t cases;
    uint64_t large_cases; /* those of the tour */
    family_set families;
    struct range sizes;
    uint64_t answered; /* the cases whose output was checked */
    struct range answered_sizes;

    double slowest_seconds;
    int64_t slowest_size;
    const struct family *slowest_family; /* NULL for a stored or an enumerated input */
};

void pass_stats_add(struct pass_stats *stats, struct testcase *testcase, const struct family *family,
                    double seconds);
void pass_stats_merge(struct pass_stats *into, const struct pass_stats *more);

/* What the search as a whole did not do. */
struct skipped_cases {
    uint64_t refused;    /* drawn, but rejected by the validator or the oracle */
    uint64_t unanswered; /* past the oracle's range */

    family_set given_up;  /* the oracle could not answer these at any size */
    family_set left_out;  /* these were never taken to the largest size */
    family_set unchecked; /* these were, but with no answer to check */
    bool is_complete;     /* an exhaustive search reached its end */
};

/* Why a solution runs out of time: on one family, its time grows as a power of the size. */
struct growth {
    const struct family *family; /* NULL if no such growth was found */
    double exponent;
    int64_t size_at_limit;
};

/* Why a solution that has not failed cannot be said to pass. */
struct doubt {
    char *message;  /* NULL if there is none */
    GString *input; /* that raised it, or NULL */
    char *saved;    /* where that is kept, or NULL */
};

struct result {
    struct solution *solution;
    struct pass_stats generated, stored;
    struct skipped_cases skipped;
    struct doubt doubt;
    char *why_not_sanitized; /* NULL unless that was tried, and could not be done */
    double seconds;

    struct outcome outcome; /* its verdict is the solution's */
    /* After a failure on some input: */
    bool has_input;
    bool gen_makes_input;       /* `gauntlet gen` does, for the family and the size of `request` */
    bool is_flaky;              /* the failure did not repeat */
    struct solution *sanitized; /* the build that fails, if the usual one does not show it; or NULL */
    char *rival; /* for a difference that blames neither: the solution whose output stands as the answer */
    bool was_shrunk, is_concluded;
    struct testcase testcase;
    int64_t k;                   /* the case, or -1 for a stored input */
    const struct family *family; /* or NULL */
    struct request request;      /* that made the input, if a search found it; otherwise it has no family */
    char *change;  /* as "a sample, with values nudged", if that is how a search made it; or NULL */
    bool is_large; /* the search was taking its family to the largest size */
    char *origin;  /* the stored input, or NULL */
    struct shrink_report shrinking;
    struct growth growth;
    char *first_saved; /* a file that holds the input as it was found, until a smaller one is saved */
    char *saved;       /* NULL if it could not be */
    GPtrArray *hints;
};

/* A program that did not compile starts out with CE, and any other solution with AC. */
void result_init(struct result *result, struct solution *solution);
void result_free(struct result *result);

static inline bool result_failed(const struct result *result)
{
    return result->outcome.verdict != VERDICT_AC;
}

static inline bool result_is_undecided(const struct result *result)
{
    return !result_failed(result) && result->doubt.message;
}

/* The first doubt is kept. `input` may be NULL. */
void result_doubt(struct result *result, const char *message, const GString *input);

/* Makes a doubt of the failure. */
void result_withdraw(struct result *result, const char *message);

/* A report must then give the input whole, as it is the only copy. */
static inline bool result_could_not_be_saved(const struct result *result)
{
    return result->is_concluded && !result->saved;
}

static inline bool result_input_may_be_loose(const struct result *result)
{
    return result->family && result->family->may_be_loose;
}

/* How the failing input was made, if a search made it; otherwise NULL. */
static inline const char *result_found_by(const struct result *result)
{
    if (result->change)
        return result->change;
    return result->family ? result->family->name : NULL;
}

/* The position of the first that has not failed, or `count`. */
size_t results_first_passing(const struct result *results, size_t count);

void result_record(struct result *result, struct testcase *testcase, const struct outcome *outcome,
                   bool is_flaky);

/* All that it passed; and what a pass chiefly rests on: the generated inputs, or else the stored ones. */
struct pass_stats result_all_stats(const struct result *result);
struct pass_stats result_main_stats(const struct result *result);

/* The share of its time limit that the slowest case took. */
double result_time_share(const struct result *result);

/* "OK" for a pass that rests on no answer, "DIFF" for a difference, "UNDECIDED", or the code of its outcome.
 */
const char *result_verdict_code(const struct result *result);

/* The number of inputs to report: the generated ones, or else the stored ones. A failure counts.
 */
uint64_t result_cases(const struct result *result);

/* advice.c: adds hints about a failure whose cause can be guessed. */
void result_advise(struct result *result);

/* Why the work could not be done, and on which input if one is to blame. */
struct harness_error {
    struct error error;
    bool has_input;
    GString *input;
};

/* Blames the input. Returns false. */
bool harness_error_blame_input(struct harness_error *harness_error, struct testcase *testcase);
