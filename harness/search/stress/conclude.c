/* What follows a failure: it is saved as it was found, then explained or shrunk, and saved again. */
#include "harness/search/stress/stress.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/notice.h"
#include "harness/base/path.h"
#include "harness/judge/stored/failures.h"
#include "harness/search/stress/growth.h"

#include <unistd.h>

/* A rival's output is no answer. */
static char *save(struct result *result, const char *out, struct error *error)
{
    struct testcase *testcase = &result->testcase;
    const GString *answer = testcase->has_answer && !result->rival ? testcase->answer : NULL;
    return failures_save(testcase->problem, out, testcase_text(testcase), answer, error);
}

/* Apart from the failures, since nobody knows whose failure it is. */
static void save_doubt(struct result *result, const char *out)
{
    if (!result_is_undecided(result) || !result->doubt.input || result->doubt.saved)
        return;
    g_autofree char *folder = g_build_filename(out, "disputed", NULL);
    struct error error;
    result->doubt.saved = failures_save(result->solution->problem, folder, result->doubt.input, NULL, &error);
    if (!result->doubt.saved)
        notice(NOTICE_WARNING, "the disputed input was not saved: %s", error.message);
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
    g_autofree char *path = save(result, out, &ignored);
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
    g_autofree char *answer_path = path_with_extension(result->first_saved, ".out");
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
    struct solution *failing = result->sanitized ? result->sanitized : result->solution;
    result->shrinking = shrink(failing, &testcase, &outcome, budget);
    result->was_shrunk = true;
    if (g_string_equal(testcase_text(&testcase), testcase_text(&result->testcase)))
        return;

    /* After Ctrl-C nothing more can be run, and the shrinker's word has to do. */
    enum repetition repetition = REPEATS;
    struct error ignored;
    if (!interrupted() && !solution_confirm(failing, &testcase, &outcome, &repetition, &ignored))
        return;
    if (repetition_blames(repetition)) {
        result_record(result, &testcase, &outcome, repetition == FLAKY);
        result->gen_makes_input = false;
    }
}

static void conclude(struct result *result, uint64_t seed, const struct stress_options *options)
{
    /* Without all the validators, only a stored input is known to be valid. */
    const char *missing_validator = result->solution->problem->files->missing_validator;
    if (missing_validator && !result->origin) {
        g_autofree char *message = g_strdup_printf("it gets %s on a drawn input, which may not be valid: %s",
                                                   result_verdict_code(result), missing_validator);
        result_withdraw(result, message);
        return;
    }

    result->is_concluded = true;
    const bool stays_as_found = result->is_flaky || missing_validator ||
                                (options->is_brief && result->outcome.verdict == VERDICT_TLE);
    if (!stays_as_found && !interrupted() && !growth_explain(result, seed))
        shrink_and_confirm(result, (struct shrink_budget){.seconds = options->shrink_seconds, .seed = seed});
    struct error error;
    result->saved = options->out ? save(result, options->out, &error) : NULL;
    if (options->out && !result->saved)
        notice(NOTICE_WARNING, "the failing input was not saved: %s", error.message);
    if (result->saved && result->solution->problem->interactor &&
        !failures_save_conversation(result->saved, solution_name(result->solution), result->outcome.output,
                                    &error))
        notice(NOTICE_WARNING, "the conversation was not saved: %s", error.message);
    result_advise(result);
}

static bool needs_concluding(const struct result *result)
{
    return result->has_input && !result->is_concluded;
}

void stress_conclude_all(struct result *results, size_t count, uint64_t seed,
                         const struct stress_options *options)
{
    for (size_t i = 0; i < count && options->out; i++)
        if (needs_concluding(&results[i]))
            save_as_found(&results[i], options->out);
    for (size_t i = 0; i < count; i++) {
        const double start = clock_now();
        if (needs_concluding(&results[i]))
            conclude(&results[i], seed, options);
        results[i].seconds += clock_now() - start;
    }
    for (size_t i = 0; i < count && options->out; i++) {
        remove_superseded(&results[i], results, count);
        save_doubt(&results[i], options->out);
    }
}

void stress_conclude(struct result *result, uint64_t seed, const struct stress_options *options)
{
    stress_conclude_all(result, 1, seed, options);
}
