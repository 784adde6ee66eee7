/* From solutions to verdicts: stored inputs, the search, then shrinking and saving what failed. */
#pragma once

#include "harness/search/workers/search.h"

struct stress_options {
    const char *out;       /* failures are saved in a folder beneath this; NULL saves nothing */
    double shrink_seconds; /* 0 budgets the shrinker in steps */
    bool skips_stored;     /* no samples, no earlier failures and no changed inputs */
    bool skips_sanitizers; /* no second, sanitized build */
    bool is_brief; /* a first check only: no hacks and no changes, and a time-out stays as it was found */
};

/* Even if it returns false, the failures that it found before that are shrunk and saved. */
bool stress(const struct plan *plan, const struct stress_options *options, struct result *results,
            size_t count, struct harness_error *harness_error);

/* Runs one solution on an input, and confirms a failure. With no answer, the output is not checked. The
 * result keeps its first failure; `outcome` is this run's. */
bool stress_once(struct result *result, struct testcase *testcase, const char *origin, enum start start,
                 struct outcome *outcome, struct error *error);

/* After stress_once() on a test that the user wants judged. A saved failure with no answer claims only a
 * crash or a time-out, but any other test that could not be checked leaves a doubt. */
void stress_doubt_if_unchecked(struct result *result, const struct testcase *testcase, const char *path);

/* conclude.c: saves a failure, explains or shrinks it, saves what that gave, and adds hints; once. A failure
 * to save is a warning. The input of a doubt is saved too. */
void stress_conclude(struct result *result, uint64_t seed, const struct stress_options *options);
void stress_conclude_all(struct result *results, size_t count, uint64_t seed,
                         const struct stress_options *options);
