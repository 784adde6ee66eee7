#include "harness/stress/stress.h"

#include "harness/problem/judge.h"
#include "harness/problem/stored.h"
#include "harness/support/clock.h"
#include "harness/support/interrupt.h"
#include "harness/support/notice.h"
#include "harness/support/path.h"

struct replay {
    const struct plan *plan;
    struct result *results;
    size_t count;
    struct breakdown *breakdown;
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
        coverage_add(&result->stored, testcase->problem, NULL, testcase_size(testcase), outcome->cpu_seconds);
    } else if (!result_failed(result)) {
        result_record(result, testcase, outcome, repetition == FLICKERS);
        result->origin = string_copy(origin);
    }
    return true;
}

static bool any_is_standing(const struct result *results, size_t count)
{
    return results_first_standing(results, count) < count && !interrupted();
}

/* An oracle that gets a sample wrong would go on to convict right solutions. */
static bool check_oracle(struct replay *replay, const char *path)
{
    struct testcase *testcase = &replay->testcase;
    struct error *error = &replay->breakdown->error;
    struct text given = {0};
    text_copy(&given, &testcase->answer);
    testcase->has_answer = false;
    const enum ruling ruling = judge_answer(testcase, error);
    replay->outcome.verdict = VERDICT_AC;
    text_copy(&replay->outcome.output, &testcase->answer);
    text_copy(&testcase->answer, &given);
    testcase->has_answer = true;
    text_free(&given);
    if (ruling != RULING_YES)
        return ruling == RULING_NO;
    return judge_output(testcase, &replay->outcome, error) &&
           (replay->outcome.verdict == VERDICT_AC ||
            fail(error, "the oracle gets the sample %s wrong: %s", path, replay->outcome.message));
}

/* NO means that the input is to be passed over. */
static enum ruling prepare(struct replay *replay, const struct stored *stored, bool is_sample)
{
    struct testcase *testcase = &replay->testcase;
    struct error *error = &replay->breakdown->error;
    testcase->forms = 0;
    enum ruling ruling = stored_load(stored, testcase, error);
    if (ruling == RULING_YES && (ruling = judge_validate(testcase, error)) == RULING_NO)
        error_prefix(error, "%s: ", stored->path);
    if (ruling != RULING_YES && is_sample)
        return RULING_ERROR;
    if (ruling != RULING_YES) {
        notice(NOTICE_WARNING, "passing over an earlier failure that is not valid now: %s", error->message);
        return RULING_NO;
    }
    if (replay->plan->cap && testcase->problem->format && testcase_size(testcase) > replay->plan->cap)
        return RULING_NO;
    if (testcase->has_answer)
        return check_oracle(replay, stored->path) ? RULING_YES : RULING_ERROR;
    if ((ruling = judge_answer(testcase, error)) == RULING_NO)
        notice(NOTICE_WARNING, "passing over %s: %s", stored->path, error->message);
    return ruling;
}

static bool run_stored(struct replay *replay, const struct stored_list *list, bool are_samples)
{
    for (size_t i = 0; i < list->count && any_is_standing(replay->results, replay->count); i++) {
        const struct stored *stored = &list->items[i];
        notice(NOTICE_PROGRESS, "trying %s", stored->path);
        const enum ruling ruling = prepare(replay, stored, are_samples);
        bool ok = ruling != RULING_ERROR;
        for (size_t j = 0; j < replay->count && ok && ruling == RULING_YES; j++)
            ok = result_failed(&replay->results[j]) ||
                 stress_once(&replay->results[j], &replay->testcase, stored->path, START_WARM,
                             &replay->outcome, &replay->breakdown->error);
        if (!ok)
            return interrupted() || breakdown_blame(replay->breakdown, &replay->testcase);
    }
    notice_clear_progress();
    return true;
}

static void shrink_and_confirm(struct result *result, struct shrink_budget budget)
{
    struct testcase testcase;
    struct outcome outcome = {0};
    testcase_init(&testcase, result->solution->problem);
    testcase_copy(&testcase, &result->testcase);
    outcome_copy(&outcome, &result->outcome);
    result->shrinking = shrink(result->solution, &testcase, &outcome, budget);
    result->was_shrunk = true;

    enum repetition repetition = REPEATS;
    struct error ignored;
    if (!text_equal(testcase_text(&testcase), testcase_text(&result->testcase))) {
        solution_confirm(result->solution, &testcase, &outcome, &repetition, &ignored);
        if (repetition != FALSE_ALARM)
            result_record(result, &testcase, &outcome, repetition == FLICKERS);
    }
    outcome_free(&outcome);
    testcase_free(&testcase);
}

static void save(struct result *result, const char *out)
{
    struct error error;
    char *folder = path_join(out, result->solution->problem->key);
    struct testcase *testcase = &result->testcase;
    result->saved =
        stored_save(folder, testcase_text(testcase), testcase->has_answer ? &testcase->answer : NULL, &error);
    if (!result->saved)
        notice(NOTICE_WARNING, "the failing input was not saved: %s", error.message);
    free(folder);
}

void stress_conclude(struct result *result, uint64_t seed, const struct stress_options *options)
{
    if (!result->has_input || result->is_concluded)
        return;
    result->is_concluded = true;
    if (!result->flickers && !interrupted())
        shrink_and_confirm(result, (struct shrink_budget){options->shrink_seconds, seed});
    save(result, options->out);
    result_advise(result);
}

static bool show_a_refusal(const struct plan *plan, struct breakdown *breakdown)
{
    const struct ticket ticket = plan_case(plan, 0);
    struct testcase testcase;
    testcase_init(&testcase, plan->problem);
    judge_generate(&ticket.request, &testcase, NULL, &breakdown->error);
    error_prefix(&breakdown->error,
                 "no draw from the format was valid; tighten the format, or add a generator. For one, ");
    breakdown_blame(breakdown, &testcase);
    testcase_free(&testcase);
    return false;
}

/* A pass that rests on no input at all would be a lie. */
static bool something_was_checked(const struct plan *plan, const struct result *result,
                                  struct breakdown *breakdown)
{
    struct error *error = &breakdown->error;
    if (result_failed(result) || result->generated.cases > 0 || interrupted())
        return true;
    if (result->gaps.unanswered > 0)
        return fail(
            error, "the oracle ran out of time or memory on every generated input; try a smaller --max-size, "
                   "or a larger --oracle-time-limit");
    if (result->gaps.refused > 0)
        return show_a_refusal(plan, breakdown);
    return result->stored.cases > 0 || plan->shards > 1 ||
           fail(error, "there is nothing to try: %s has no valid input of the sizes asked for",
                plan->problem->name);
}

static bool run_all(struct replay *replay, const struct stress_options *options, double start)
{
    const struct plan *plan = replay->plan;
    const bool has_stored = !options->skips_stored && plan->shard == 0;
    struct stored_list failures = {0};
    if (has_stored)
        stored_collect_failures(&failures, plan->problem, options->out);
    /* With --cases, what is reported must not depend on what earlier runs saved, so that comes last. */
    const bool failures_first = plan->cases == 0;
    const bool ok = (!has_stored || run_stored(replay, &plan->problem->samples, true)) &&
                    (!failures_first || run_stored(replay, &failures, false)) &&
                    (plan->family_count == 0 || !any_is_standing(replay->results, replay->count) ||
                     search(plan, start, replay->results, replay->count, replay->breakdown)) &&
                    (failures_first || run_stored(replay, &failures, false));
    stored_free(&failures);
    return ok;
}

bool stress(const struct plan *plan, const struct stress_options *options, struct result *results,
            size_t count, struct breakdown *breakdown)
{
    const double start = clock_now();
    struct replay replay = {.plan = plan, .results = results, .count = count, .breakdown = breakdown};
    testcase_init(&replay.testcase, plan->problem);
    bool ok = run_all(&replay, options, start);
    testcase_free(&replay.testcase);
    outcome_free(&replay.outcome);

    const double searching = clock_now() - start;
    for (size_t i = 0; i < count && ok; i++) {
        const double before = clock_now();
        ok = something_was_checked(plan, &results[i], breakdown);
        stress_conclude(&results[i], plan->seed, options);
        results[i].seconds = searching + clock_now() - before;
    }
    return ok;
}
