/* Runs solutions on stored tests as a judge would: each on every test, from a plain start. */
#pragma once

#include "harness/search/stress/solution_set.h"
#include "harness/search/stress/verdict_table.h"

struct test_run {
    /* The caller sets these, and zeroes the rest. */
    struct problem *problem;
    GArray *skips;
    struct error *error;
    bool shows_progress;
    double oracle_seconds; /* as in struct problem_request */
    bool expects_edits;    /* so once the verdicts are out, the next build is made fast */
    /* Optional: is told of each run as it ends. */
    void (*after_test)(void *listener, const char *path, const struct verdict_cell *cell,
                       struct testcase *testcase, const struct outcome *outcome);
    /* Is told of each solution when it has had all its tests. The result lasts only for the call. */
    void (*after_solution)(void *listener, struct result *result, const struct verdict_column *column);
    void *listener;

    struct test_files tests;
    size_t saved_failures; /* so many of the last tests are failures that earlier runs saved */
    struct verdict_table table;

    /* Only for a package that is checked against itself: */
    GPtrArray *doubts;     /* what is broken, or cannot be checked here */
    bool has_invalid_test; /* so the table blames nobody */
    double time_limit;     /* 0 until it is known */
};

void test_run_free(struct test_run *run);

/* Runs the named solutions on the files and folders in `paths`. With none of those, it takes the problem's
 * stored tests, and the failures that are saved beneath `out`. */
bool test_run_named(struct test_run *run, const GPtrArray *names, const GPtrArray *paths, const char *out);

/* Checks a package against itself: its tests, or those in `paths`; its validators; and its submissions. */
bool test_run_package(struct test_run *run, const GPtrArray *paths);
