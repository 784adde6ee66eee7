#include "harness/search/stress/stress.h"

#include "harness/base/clock.h"
#include "harness/base/interrupt.h"
#include "harness/base/linux/process.h"
#include "harness/base/notice.h"
#include "harness/judge/oracle/oracle.h"
#include "harness/judge/problem/judge.h"
#include "harness/judge/solution/solution_sanitized.h"
#include "harness/judge/stored/failures.h"
#include "harness/search/stress/sanitize.h"
#include "harness/search/stress/stored_run.h"

#include <math.h>
#include <signal.h>
#include <unistd.h>

/* Shares of the time budget: the most that stored inputs can take from the search, and the sanitizers' own.
 */
static const double stored_share = 0.5, sanitizer_share = 0.15;

static const double sanitized_build_seconds = 7; /* beside busy workers */

static bool wants_sanitizers(const struct stress_options *options, const struct result *result)
{
    return !options->skips_sanitizers && !options->is_brief && !result_failed(result) &&
           sanitized_is_possible(result->solution);
}

static bool any_wants_sanitizers(const struct stored_run *run, const struct stress_options *options)
{
    for (size_t i = 0; i < run->count; i++)
        if (wants_sanitizers(options, &run->results[i]))
            return true;
    return false;
}

/* Those builds take seconds, so a child puts them into the cache beside a timed search. It begins as late as
 * it can, as most failures come early. Returns -1 if there is no child. */
static pid_t start_sanitized_builds(const struct stored_run *run, const struct stress_options *options)
{
    if (plan_is_counted(run->plan) || run->plan->shard > 0 || !any_wants_sanitizers(run, options))
        return -1;
    const pid_t child = process_fork_bound();
    if (child != 0)
        return child;
    notice_listen(NULL);
    g_usleep((gulong)(G_USEC_PER_SEC * MAX(run->plan->seconds - sanitized_build_seconds, 0)));
    for (size_t i = 0; i < run->count; i++) {
        struct solution sanitized;
        struct error ignored;
        if (wants_sanitizers(options, &run->results[i]))
            sanitized_open(&sanitized, run->results[i].solution, &ignored);
    }
    _exit(0);
}

static bool run_search(const struct stored_run *run, const struct stress_options *options, double start)
{
    const bool any_is_passing = results_first_passing(run->results, run->count) < run->count;
    if (run->plan->family_count == 0 || !any_is_passing || interrupted())
        return true;
    struct plan plan = *run->plan;
    plan.is_brief = options->is_brief;
    plan.changes_inputs = plan.problem->inputs->choices && !options->is_brief && !options->skips_stored;
    if (any_wants_sanitizers(run, options))
        plan.seconds *= 1 - sanitizer_share;
    start = MAX(start, clock_now() - plan.seconds * stored_share);
    const pid_t builder = start_sanitized_builds(run, options);
    const bool ok = search(&plan, start, run->results, run->count, run->harness_error);
    if (builder > 0 && (!ok || interrupted() || !any_wants_sanitizers(run, options)))
        kill(builder, SIGKILL);
    if (builder > 0)
        process_reap(builder);
    return ok;
}

static bool run_inputs(const struct stored_run *run, const struct stress_options *options, double start)
{
    if (options->skips_stored || run->plan->shard > 0)
        return run_search(run, options, start);
    if (!stored_run_samples(run))
        return false;

    /* With --cases, what is reported must not depend on what earlier runs saved, so that comes last. */
    if (run->plan->cases > 0) {
        if (!run_search(run, options, start))
            return false;
        return stored_run_failures(run, options->out);
    }
    if (!stored_run_failures(run, options->out))
        return false;
    return run_search(run, options, start);
}

static bool show_a_refusal(const struct plan *plan, struct harness_error *harness_error)
{
    const struct request request = plan_request(plan, plan->families, plan->sizes.low, 0);
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, plan->problem);
    if (judge_generate(&request, &testcase, NULL, &harness_error->error) == CHECK_YES)
        oracle_insist(&testcase, &harness_error->error);
    error_prefix(&harness_error->error,
                 plan->problem->format
                     ? "no draw from the format was valid; tighten the format, or add a generator. For one, "
                     : "no valid input could be drawn; add a generator or a format. For one, ");
    return harness_error_blame_input(harness_error, &testcase);
}

/* A pass that rests on no input at all would be a lie. */
static bool something_was_run(const struct plan *plan, const struct result *result,
                              struct harness_error *harness_error)
{
    struct error *error = &harness_error->error;
    if (result_failed(result) || result->doubt.message || result->generated.cases > 0 || interrupted())
        return true;
    if (plan->problem->record->oracle.crashes > 0)
        return fail(error, "the oracle %s crashed on every input that was drawn from the validator",
                    plan->problem->oracle->name);
    if (result->skipped.refused > 0 && (plan->problem->format || result->stored.cases == 0))
        return show_a_refusal(plan, harness_error);
    if (result->stored.cases > 0 || plan->shards > 1)
        return true;
    return fail(error, "there is nothing to try: %s has no valid input of the sizes asked for",
                plan->problem->name);
}

static void run_sanitized(const struct plan *plan, const struct stress_options *options,
                          struct result *result, double deadline)
{
    AUTO(test_files) stored = {0};
    if (!options->skips_stored)
        test_files_add_all(&stored, &plan->problem->samples);
    if (options->out && !options->skips_stored && plan->cases == 0)
        failures_collect(plan->problem, options->out, &stored);
    sanitize(plan, result, &stored, deadline);
}

bool stress(const struct plan *plan, const struct stress_options *options, struct result *results,
            size_t count, struct harness_error *harness_error)
{
    const double start = clock_now();
    const struct stored_run run = {
        .plan = plan, .results = results, .count = count, .harness_error = harness_error};
    bool ok = run_inputs(&run, options, start);
    for (size_t i = 0; i < count && ok; i++)
        ok = something_was_run(plan, &results[i], harness_error);

    /* Each has its part of the time that is left. */
    const double end = plan->seconds > 0 ? start + plan->seconds : INFINITY;
    for (size_t i = 0; i < count && ok && !interrupted(); i++)
        if (wants_sanitizers(options, &results[i]) && plan->shard == 0)
            run_sanitized(plan, options, &results[i],
                          clock_now() + (end - clock_now()) / (double)(count - i));

    for (size_t i = 0; i < count; i++)
        results[i].seconds = clock_now() - start;
    stress_conclude_all(results, count, plan->seed, options);
    return ok;
}
