/* Builds a set of tests that tells a problem's wrong solutions from its right ones.
 *
 * gather.c collects every input that has a reason to be a test. suite.c runs all the solutions on them, and
 * keeps those that add something. */
#pragma once

#include "harness/stress/stress.h"
#include "harness/suite/bounds.h"
#include "harness/suite/verdict_table.h"

/* Why an input may become a test. When there is not room for all, the earlier reasons win. */
enum test_purpose {
    PURPOSE_SAMPLE,
    PURPOSE_LARGEST,
    PURPOSE_LEAST,
    PURPOSE_KILL,
    PURPOSE_SLOW,
    PURPOSE_BOUND
};

struct suite_test {
    struct testcase testcase; /* valid, and with the oracle's answer */
    enum test_purpose purpose;
    char *note;                 /* its purpose in words */
    struct verdict_cell *cells; /* one for each solution */
    bool is_kept;
    char *path; /* of its input, once that is written */
};

struct suite {
    /* The caller sets these, and zeroes the rest. */
    struct plan plan;
    struct stress_options options;
    struct result *results;
    size_t result_count, max_tests;
    bool gets_second_search[MAX_SOLUTIONS]; /* if it survives the first, which it shares with the others */
    struct harness_error *harness_error;

    GPtrArray *tests;      /* of struct suite_test; in the end the samples, and then the others by size */
    struct bounds *bounds; /* in the end, as those tests reach them */
};

bool suite_build(struct suite *suite);
void suite_free(struct suite *suite);

static inline struct suite_test *suite_test_at(const struct suite *suite, size_t index)
{
    return g_ptr_array_index(suite->tests, index);
}

/* Runs a solution on a test as a judge would. */
bool suite_run(struct solution *solution, struct testcase *testcase, struct verdict_cell *cell,
               struct error *error);

/* gather.c: fills `tests`, with no input twice. */
bool suite_gather(struct suite *suite);
