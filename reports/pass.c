#include "reports/pass.h"

#include "harness/judge/oracle/oracle.h"
#include "reports/console.h"

#include <inttypes.h>
#include <stdio.h>

struct figure figure_size(const struct problem *problem, int64_t size)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, problem->inputs->size_is_bytes ? "%.30s bytes" : "size %.30s",
             figure_count((uint64_t)size).text);
    return figure;
}

static void print_counts(const struct result *result, const struct plan *plan)
{
    const uint64_t cases = result_cases(result);
    const bool is_whole = result->skipped.is_complete && plan && plan->shards == 1;
    const bool has_stored = result->generated.cases > 0 && result->stored.cases > 0;
    console_write(STYLE_PLAIN, "passed %s%s case%s", is_whole ? "all " : "", figure_count(cases).text,
                  plural(cases));
    if (has_stored)
        console_write(STYLE_PLAIN, " and %s stored", figure_count(result->stored.cases).text);
    console_line(" in %.1f s", result->seconds);
}

/* The one sentence that says how far the pass can be trusted. */
static void print_reach(const struct result *result)
{
    const struct problem *problem = result->solution->problem;
    const struct pass_stats stats = result_main_stats(result);
    const struct pass_stats all = result_all_stats(result);
    const struct figure checked = figure_size(problem, stats.answered_sizes.high);
    const struct figure ran = figure_size(problem, stats.sizes.high);
    if (stats.answered == 0)
        console_write(STYLE_PLAIN, "  No answers were checked%s; it ran up to %s",
                      all.answered > 0 ? " but the stored ones" : "", ran.text);
    else if (stats.answered_sizes.high < stats.sizes.high)
        console_write(STYLE_PLAIN, "  Answers were checked only up to %s; it ran up to %s", checked.text,
                      ran.text);
    else
        console_write(STYLE_PLAIN, "  It ran, and its answers were checked, up to %s", ran.text);
    const double percent = 100 * result_time_share(result);
    if (percent < 1)
        console_write(STYLE_PLAIN, ", in under 1%% of the time limit.");
    else
        console_write(STYLE_PLAIN, ", in at most %.0f%% of the time limit.", percent);
    if (all.answered > stats.answered && all.answered_sizes.high > stats.sizes.high)
        console_write(STYLE_PLAIN, " The stored inputs are larger, up to %s.",
                      figure_size(problem, all.answered_sizes.high).text);
    console_newline();
}

char *pass_describe_range(const struct result *result)
{
    const struct problem *problem = result->solution->problem;
    const struct oracle_record *record = &problem->record->oracle;
    const struct pass_stats stats = result_main_stats(result);
    if (!problem->oracle || (stats.answered == stats.cases && result->skipped.unanswered == 0))
        return NULL;
    if (*record->end_cause)
        return g_strdup_printf("Some inputs were past the oracle's range; at %s it %s.",
                               figure_size(problem, record->end_size).text, record->end_cause);
    if (problem_has_rival(problem))
        return NULL;
    if (stats.sizes.high > oracle_max_size(problem))
        return g_strdup_printf("The oracle's range ends at %s, as you said.",
                               figure_size(problem, oracle_max_size(problem)).text);
    return g_strdup("The oracle would take too long on the rest.");
}

static void print_oracle_gaps(const struct result *result)
{
    const struct problem *problem = result->solution->problem;
    if (problem_has_rival(problem))
        console_write(STYLE_PLAIN, " With no oracle, the outputs were only held against those of %s.",
                      problem->oracle->name);
    else if (!problem_has_oracle(problem) && result_main_stats(result).answered == 0)
        console_write(
            STYLE_PLAIN,
            " With no oracle%s, only time-outs, crashes and too much memory or output could be found.",
            problem->checkers->len > 0 ? " for the checker" : "");
    g_autofree char *range = pass_describe_range(result);
    if (range)
        console_write(STYLE_PLAIN, " %s", range);
    const uint64_t crashes = problem->record->oracle.crashes;
    if (crashes > 0)
        console_write(
            STYLE_PLAIN,
            " The oracle crashed on %s of the validator's draws, which were taken to break the statement.",
            figure_count(crashes).text);
    const int given_up = family_set_count(result->skipped.given_up);
    if (given_up > 0)
        console_write(STYLE_PLAIN, " It gave up on %d famil%s even at the least size.", given_up,
                      given_up == 1 ? "y" : "ies");
}

static void print_other_gaps(const struct result *result, const struct plan *plan)
{
    const struct skipped_cases *skipped = &result->skipped;
    if (result->why_not_sanitized)
        console_write(STYLE_PLAIN, " It was not run with the sanitizers: %s.", result->why_not_sanitized);
    if (skipped->refused > 0)
        console_write(STYLE_PLAIN, " %s draw%s refused.", figure_count(skipped->refused).text,
                      skipped->refused == 1 ? " was" : "s were");
    if (plan && skipped->left_out)
        console_write(STYLE_PLAIN, " %d of %zu families need more %s to reach the largest size.",
                      family_set_count(skipped->left_out), plan->family_count,
                      plan->cases > 0 ? "--cases" : "--seconds");
    if (plan && plan->is_exhaustive && !skipped->is_complete)
        console_write(STYLE_PLAIN, " The search ended before it had tried every input.");
}

void pass_print_limits(const struct solution *solution)
{
    const struct program *program = solution->program;
    const struct limits given = solution->problem->budget.limits;
    console_write(STYLE_FAINT, " Limits: %g s and %" PRIu64 " MB", program->limits.seconds,
                  program->limits.bytes / MEBIBYTE);
    if (program->has_allowance)
        console_write(STYLE_FAINT, " (%g s and %" PRIu64 " MB, with the allowance for %s)", given.seconds,
                      given.bytes / MEBIBYTE, program->is_sanitized ? "sanitizers" : program->language->name);
}

static void print_slowest(const struct result *result)
{
    const struct pass_stats all = result_all_stats(result);
    console_write(STYLE_FAINT, " Slowest case: %s (", figure_time(all.slowest_seconds * 1e9).text);
    if (all.slowest_family)
        console_write(STYLE_FAINT, "%s, ", all.slowest_family->name);
    console_write(STYLE_FAINT, "%s).", figure_size(result->solution->problem, all.slowest_size).text);
}

void pass_print(const struct result *result, const struct plan *plan)
{
    print_counts(result, plan);
    if (result_all_stats(result).cases == 0)
        return;
    print_reach(result);
    console_write(STYLE_PLAIN, " ");
    print_oracle_gaps(result);
    print_other_gaps(result, plan);
    print_slowest(result);
    if (!result->solution->variant)
        pass_print_limits(result->solution);
    console_newline();
}
