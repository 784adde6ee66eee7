#include "harness/stress/evidence.h"

#include "harness/support/interrupt.h"

#include <inttypes.h>

enum {
    FEW_CASES = 30,
    TINY_SIZE = 5,
    TINY_BYTES = 100,
    REFUSALS_PER_CASE = 20, /* more than this, and what is left may be a narrow kind of input */
};

static const double tight_share = 0.8;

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

static void weigh_sanitizers(const struct result *result, GPtrArray *warnings)
{
    const struct doubt *finding = &result->sanitizer;
    if (finding->message)
        warn(warnings, "%s passed, but the sanitizers object: %s%s%s", solution_name(result->solution),
             finding->message, finding->saved ? "; the input is saved as " : "",
             finding->saved ? finding->saved : "");
}

static void weigh_answers(const struct result *result, GPtrArray *warnings)
{
    const struct program *oracle = result->solution->problem->oracle;
    const struct pass_stats stats = result_main_stats(result);
    if (!oracle)
        return;
    if (stats.answered > 0 && stats.blank_answers == stats.answered)
        warn(warnings, "the oracle %s printed nothing on every input; is its main function ever called?",
             oracle->name);
    if (stats.answered == 0 && result->skipped.unanswered > 0)
        warn(warnings,
             "the oracle %s ran out of time or memory on every generated input; try a smaller --max-size, or "
             "a "
             "larger --oracle-time-limit",
             oracle->name);
    if (result->skipped.oracle_crashes > 0)
        warn(warnings,
             "the oracle %s crashed on %" PRIu64
             " input%s drawn from the validator, which may allow more than the "
             "statement does; they were passed over",
             oracle->name, result->skipped.oracle_crashes, plural(result->skipped.oracle_crashes));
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
             "the validator refused %" PRIu64 " draws for %" PRIu64
             " case%s, so those may be of a narrow kind; "
             "say its conditions in a format, or add a generator",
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
    weigh_sanitizers(result, warnings);
    weigh_time(result, warnings);
    weigh_answers(result, warnings);
    if (plan && plan->family_count > 0) {
        weigh_cases(result, plan, warnings);
        if (!plan->is_exhaustive)
            weigh_sizes(result, plan, warnings);
    }
    return warnings;
}
