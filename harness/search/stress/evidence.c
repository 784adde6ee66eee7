#include "harness/search/stress/evidence.h"

#include "harness/base/interrupt.h"
#include "harness/judge/oracle/vouch.h"
#include "harness/judge/problem/checker.h"
#include "harness/judge/problem/judge.h"

#include <inttypes.h>

enum {
    FEW_CASES = 30,
    TINY_SIZE = 5,
    TINY_BYTES = 100,
    REFUSALS_PER_CASE = 20, /* more than this, and what is left may be a narrow kind of input */
};

static const double tight_share = 0.8;

bool evidence_check_problem(const struct problem *problem, struct error *error)
{
    return vouch_check_record(problem, error) && checker_check_record(problem, error);
}

static bool takes_no_input(const struct problem *problem)
{
    for (size_t i = 0; i < test_files_count(&problem->samples); i++)
        if (test_files_at(&problem->samples, i)->kind == TEST_EMPTY)
            return true;
    return false;
}

static bool check_search(const struct result *result, const struct plan *plan, struct error *error)
{
    const struct problem *problem = plan->problem;
    const struct pass_stats stats = result_main_stats(result);
    if (problem->oracle && !problem_has_rival(problem) && stats.answered == 0 &&
        result->skipped.unanswered > 0)
        return fail(error,
                    "the oracle %s answered no generated input: it %s; try a smaller size, or a larger "
                    "--oracle-time-limit",
                    problem->oracle->name, problem->record->oracle.end_cause);
    if (problem->record->validator_has_hung && stats.cases < FEW_CASES)
        return fail(error, "a validator does not finish on some drawn inputs, and too few others were run; "
                           "mend it, or give more --seconds");
    if (plan->shards > 1 || takes_no_input(problem))
        return true;
    if (result->generated.cases == 0)
        return fail(error, "there were only the stored inputs to try, and it passed those; for a search, add "
                           "a format or a generator");
    if (!judge_inputs_vary(problem))
        return fail(
            error,
            "there was only one input to try: the generator must take its seed from its last argument");
    return true;
}

void evidence_weigh(struct result *result, const struct plan *plan)
{
    struct error error;
    if (result_failed(result) || interrupted())
        return;
    if (!evidence_check_problem(result->solution->problem, &error) ||
        (plan && !check_search(result, plan, &error)))
        result_doubt(result, error.message, NULL);
}

PRINTF_LIKE(2, 3) static void warn(GPtrArray *warnings, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void weigh_time(const struct result *result, GPtrArray *warnings)
{
    const double share = result_time_share(result);
    if (share > tight_share)
        warn(warnings,
             "%s took %.0f%% of the time limit on its slowest case; a slower judge may well give TLE",
             solution_name(result->solution), 100 * share);
}

static void weigh_cases(const struct result *result, const struct plan *plan, GPtrArray *warnings)
{
    const struct pass_stats stats = result_main_stats(result);
    const uint64_t cases = stats.answered > 0 ? stats.answered : stats.cases;
    const char *name = solution_name(result->solution);
    if (cases < FEW_CASES && !result->skipped.is_complete && plan->shards == 1 && !interrupted())
        warn(warnings, "%s was checked on only %" PRIu64 " case%s, which proves little; give it more %s",
             name, cases, plural(cases), plan->cases > 0 ? "--cases" : "--seconds");
    if (result->skipped.refused > REFUSALS_PER_CASE * stats.cases)
        warn(warnings,
             "%" PRIu64 " draws were refused for %" PRIu64
             " case%s, so those may be of a narrow kind; say the conditions in a format, or add a generator",
             result->skipped.refused, stats.cases, plural(stats.cases));
}

static void weigh_sizes(const struct result *result, const struct plan *plan, GPtrArray *warnings)
{
    const struct pass_stats stats = result_main_stats(result);
    const char *name = solution_name(result->solution);
    if (plan->problem->inputs->size_is_bytes) {
        if (result_all_stats(result).sizes.high < TINY_BYTES && plan->cap == 0)
            warn(warnings,
                 "no input for %s reached %d bytes; if the problem allows larger ones, add a format, or a "
                 "generator "
                 "that heeds GAUNTLET_SIZE",
                 name, TINY_BYTES);
        return;
    }
    if (stats.sizes.high < plan->problem->sizes.high / 2 && stats.sizes.high < plan->sizes.high / 2 &&
        plan->shards == 1 && !interrupted())
        warn(warnings,
             "%s ran only up to size %" PRId64 " of %" PRId64
             ", as no larger valid input was made; add a generator "
             "for large ones",
             name, stats.sizes.high, plan->sizes.high);
    else if (stats.answered > 0 && stats.answered_sizes.high <= TINY_SIZE && stats.sizes.high > 2 * TINY_SIZE)
        warn(
            warnings,
            "the answers of %s were checked only on tiny inputs; give it more time, or bring a faster oracle",
            name);
}

GPtrArray *evidence_warnings(const struct result *result, const struct plan *plan)
{
    GPtrArray *warnings = words_new();

    weigh_time(result, warnings);

    if (plan && plan->family_count > 0) {
        weigh_cases(result, plan, warnings);
        if (!plan->is_exhaustive)
            weigh_sizes(result, plan, warnings);
    }
    return warnings;
}
