#include "harness/stress/stress.h"

#include "harness/problem/failures.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

struct replay {
    const struct plan *plan;
    struct result *results;
    size_t count;
    struct harness_error *harness_error;
    struct testcase testcase;
    struct outcome outcome;
};

bool stress_once(struct result *result, struct testcase *testcase, const char *origin, enum start start,
                 struct outcome *outcome, struct error *error)
{
    enum repetition repetition;
    if (!solution_try(result->solution, testcase, start, outcome, &repetition, error))
        return false;
    if (outcome->verdict == VERDICT_AC) {
        pass_stats_add(&result->stored, testcase->problem, NULL, testcase_size(testcase),
                       outcome->cpu_seconds);
    } else if (!result_failed(result)) {
        result_record(result, testcase, outcome, repetition == FLAKY);
        result->origin = g_strdup(origin);
    }
    return true;
}

static bool any_is_standing(const struct result *results, size_t count)
{
    return results_first_passing(results, count) < count && !interrupted();
}

/* An oracle that gets a sample wrong would go on to convict right solutions. */
static bool check_oracle(struct replay *replay, const char *path)
{
    struct testcase *testcase = &replay->testcase;
    struct error *error = &replay->harness_error->error;
    g_autoptr(GString) given = g_string_new(NULL);
    text_copy(given, testcase->answer);
    testcase->has_answer = false;
    const enum check_result checked = judge_answer(testcase, error);
    replay->outcome.verdict = VERDICT_AC;
    text_copy(replay->outcome.output, testcase->answer);
    text_copy(testcase->answer, given);
    testcase->has_answer = true;
    if (checked != CHECK_YES)
        return checked == CHECK_NO;
    return judge_output(testcase, &replay->outcome, error) &&
           (replay->outcome.verdict == VERDICT_AC ||
            fail(error, "the oracle gets the sample %s wrong: %s", path, replay->outcome.message));
}

/* NO means that the input is to be passed over. */
static enum check_result prepare(struct replay *replay, const struct test_file *stored, bool is_sample)
{
    struct testcase *testcase = &replay->testcase;
    struct error *error = &replay->harness_error->error;
    testcase->forms = 0;
    enum check_result checked = test_file_load(stored, testcase, error);
    if (checked == CHECK_YES && (checked = judge_validate(testcase, error)) == CHECK_NO)
        error_prefix(error, "%s: ", stored->path);
    if (checked != CHECK_YES && is_sample)
        return CHECK_ERROR;
    if (checked != CHECK_YES) {
        notice(NOTICE_WARNING, "passing over an earlier failure that is not valid now: %s", error->message);
        return CHECK_NO;
    }
    if (replay->plan->cap && testcase->problem->format && testcase_size(testcase) > replay->plan->cap)
        return CHECK_NO;
    if (testcase->has_answer)
        return check_oracle(replay, stored->path) ? CHECK_YES : CHECK_ERROR;
    if ((checked = judge_answer(testcase, error)) == CHECK_NO)
        notice(NOTICE_WARNING, "passing over %s: %s", stored->path, error->message);
    return checked;
}

static bool run_stored(struct replay *replay, const struct test_files *list, bool are_samples)
{
    for (size_t i = 0; i < list->count && any_is_standing(replay->results, replay->count); i++) {
        const struct test_file *stored = &list->items[i];
        notice(NOTICE_PROGRESS, "trying %s", stored->path);
        const enum check_result checked = prepare(replay, stored, are_samples);
        bool ok = checked != CHECK_ERROR;
        for (size_t j = 0; j < replay->count && ok && checked == CHECK_YES; j++)
            ok = result_failed(&replay->results[j]) ||
                 stress_once(&replay->results[j], &replay->testcase, stored->path, START_WARM,
                             &replay->outcome, &replay->harness_error->error);
        if (!ok)
            return interrupted() || harness_error_blame_input(replay->harness_error, &replay->testcase);
    }
    notice_clear_progress();
    return true;
}

static void shrink_and_confirm(struct result *result, struct shrink_budget budget)
{
    struct testcase testcase;
    struct outcome outcome = outcome_new();
    testcase_init(&testcase, result->solution->problem);
    testcase_copy(&testcase, &result->testcase);
    outcome_copy(&outcome, &result->outcome);
    result->shrinking = shrink(result->solution, &testcase, &outcome, budget);
    result->was_shrunk = true;

    enum repetition repetition = REPEATS;
    struct error ignored;
    if (!g_string_equal(testcase_text(&testcase), testcase_text(&result->testcase))) {
        solution_confirm(result->solution, &testcase, &outcome, &repetition, &ignored);
        if (repetition != FALSE_ALARM)
            result_record(result, &testcase, &outcome, repetition == FLAKY);
    }
    outcome_free(&outcome);
    testcase_free(&testcase);
}

static void save(struct result *result, const char *out)
{
    struct error error;
    struct testcase *testcase = &result->testcase;
    result->saved = failures_save(result->solution->problem, out, testcase_text(testcase),
                                  testcase->has_answer ? testcase->answer : NULL, &error);
    if (!result->saved)
        notice(NOTICE_WARNING, "the failing input was not saved: %s", error.message);
}

void stress_conclude(struct result *result, uint64_t seed, const struct stress_options *options)
{
    if (!result->has_input || result->is_concluded)
        return;
    result->is_concluded = true;
    if (!result->is_flaky && !interrupted())
        shrink_and_confirm(result, (struct shrink_budget){options->shrink_seconds, seed});
    save(result, options->out);
    result_advise(result);
}

static bool show_a_refusal(const struct plan *plan, struct harness_error *harness_error)
{
    const struct case_spec spec = plan_case(plan, 0);
    struct testcase testcase;
    testcase_init(&testcase, plan->problem);
    judge_generate(&spec.request, &testcase, NULL, &harness_error->error);
    error_prefix(&harness_error->error,
                 "no draw from the format was valid; tighten the format, or add a generator. For one, ");
    harness_error_blame_input(harness_error, &testcase);
    testcase_free(&testcase);
    return false;
}

/* A pass that rests on no input at all would be a lie. */
static bool something_was_checked(const struct plan *plan, const struct result *result,
                                  struct harness_error *harness_error)
{
    struct error *error = &harness_error->error;
    if (result_failed(result) || result->generated.cases > 0 || interrupted())
        return true;
    if (result->skipped.unanswered > 0)
        return fail(
            error, "the oracle ran out of time or memory on every generated input; try a smaller --max-size, "
                   "or a larger --oracle-time-limit");
    if (result->skipped.refused > 0)
        return show_a_refusal(plan, harness_error);
    return result->stored.cases > 0 || plan->shards > 1 ||
           fail(error, "there is nothing to try: %s has no valid input of the sizes asked for",
                plan->problem->name);
}

static bool run_all(struct replay *replay, const struct stress_options *options, double start)
{
    const struct plan *plan = replay->plan;
    const bool has_stored = !options->skips_stored && plan->shard == 0;
    struct test_files failures = {0};
    if (has_stored)
        failures_collect(plan->problem, options->out, &failures);
    /* With --cases, what is reported must not depend on what earlier runs saved, so that comes last. */
    const bool failures_first = plan->cases == 0;
    const bool ok = (!has_stored || run_stored(replay, &plan->problem->samples, true)) &&
                    (!failures_first || run_stored(replay, &failures, false)) &&
                    (plan->family_count == 0 || !any_is_standing(replay->results, replay->count) ||
                     search(plan, start, replay->results, replay->count, replay->harness_error)) &&
                    (failures_first || run_stored(replay, &failures, false));
    test_files_free(&failures);
    return ok;
}

bool stress(const struct plan *plan, const struct stress_options *options, struct result *results,
            size_t count, struct harness_error *harness_error)
{
    const double start = clock_now();
    struct replay replay = {.outcome = outcome_new(),
                            .plan = plan,
                            .results = results,
                            .count = count,
                            .harness_error = harness_error};
    testcase_init(&replay.testcase, plan->problem);
    bool ok = run_all(&replay, options, start);
    testcase_free(&replay.testcase);
    outcome_free(&replay.outcome);

    const double searching = clock_now() - start;
    for (size_t i = 0; i < count && ok; i++) {
        const double before = clock_now();
        ok = something_was_checked(plan, &results[i], harness_error);
        stress_conclude(&results[i], plan->seed, options);
        results[i].seconds = searching + clock_now() - before;
    }
    return ok;
}
