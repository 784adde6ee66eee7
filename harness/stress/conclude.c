/* What follows a failure: it is saved as it was found, then explained or shrunk, and saved again. */
#include "harness/stress/stress.h"

#include "harness/problem/failures.h"
#include "harness/stress/growth.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"

#include <unistd.h>

static char *save(struct testcase *testcase, const char *out, struct error *error)
{
    return failures_save(testcase->problem, out, testcase_text(testcase),
                         testcase->has_answer ? testcase->answer : NULL, error);
}

static bool is_listed(const struct test_files *files, const char *path)
{
    for (size_t i = 0; i < files->count; i++)
        if (g_str_equal(files->items[i].path, path))
            return true;
    return false;
}

/* So that even `kill -9` during the shrinking loses nothing. */
static void save_as_found(struct result *result, const char *out)
{
    AUTO(test_files) earlier = {0};
    failures_collect(result->solution->problem, out, &earlier);
    struct error ignored; /* it is met again, and reported, when the last input is saved */
    g_autofree char *path = save(&result->testcase, out, &ignored);
    if (path && !is_listed(&earlier, path))
        result->first_saved = g_steal_pointer(&path);
}

/* Removes the input as it was found, if this run wrote it, and every solution has a better one saved. */
static void remove_superseded(const struct result *result, const struct result *results, size_t count)
{
    if (!result->first_saved)
        return;
    for (size_t i = 0; i < count; i++)
        if (result_could_not_be_saved(&results[i]) || g_strcmp0(results[i].saved, result->first_saved) == 0)
            return;
    const int stem_length = (int)(strlen(result->first_saved) - strlen(".in"));
    g_autofree char *answer_path = g_strdup_printf("%.*s.out", stem_length, result->first_saved);
    unlink(result->first_saved);
    unlink(answer_path);
}

static void shrink_and_confirm(struct result *result, struct shrink_budget budget)
{
    AUTO(testcase) testcase = {0};
    AUTO(outcome) outcome = outcome_new();
    testcase_init(&testcase, result->solution->problem);
    testcase_copy(&testcase, &result->testcase);
    outcome_copy(&outcome, &result->outcome);
    result->shrinking = shrink(result->solution, &testcase, &outcome, result->reach, budget);
    result->was_shrunk = true;
    if (g_string_equal(testcase_text(&testcase), testcase_text(&result->testcase)))
        return;

    /* After Ctrl-C nothing more can be run, and the shrinker's word has to do. */
    enum repetition repetition = REPEATS;
    struct error ignored;
    if (!interrupted() && !solution_confirm(result->solution, &testcase, &outcome, &repetition, &ignored))
        return;
    if (repetition_blames(repetition)) {
        result_record(result, &testcase, &outcome, repetition == FLAKY);
        result->gen_makes_input = false;
    }
}

static void conclude(struct result *result, uint64_t seed, const struct stress_options *options)
{
    result->is_concluded = true;
    const bool stays_as_found =
        result->is_flaky || (options->is_brief && result->outcome.verdict == VERDICT_TLE);
    if (!stays_as_found && !interrupted()) {
        if (!growth_explain(result, seed))
            shrink_and_confirm(result,
                               (struct shrink_budget){.seconds = options->shrink_seconds, .seed = seed});
    }
    struct error error;
    result->saved = save(&result->testcase, options->out, &error);
    if (!result->saved)
        notice(NOTICE_WARNING, "the failing input was not saved: %s", error.message);
    result_advise(result);
}

static bool needs_concluding(const struct result *result)
{
    return result->has_input && !result->is_concluded;
}

void stress_conclude_all(struct result *results, size_t count, uint64_t seed,
                         const struct stress_options *options)
{
    for (size_t i = 0; i < count; i++)
        if (needs_concluding(&results[i]))
            save_as_found(&results[i], options->out);
    for (size_t i = 0; i < count; i++) {
        const double start = clock_now();
        if (needs_concluding(&results[i]))
            conclude(&results[i], seed, options);
        results[i].seconds += clock_now() - start;
    }
    for (size_t i = 0; i < count; i++)
        remove_superseded(&results[i], results, count);
}

void stress_conclude(struct result *result, uint64_t seed, const struct stress_options *options)
{
    stress_conclude_all(result, 1, seed, options);
}
