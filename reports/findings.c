#include "reports/findings.h"

#include "harness/support/interrupt.h"
#include "reports/console.h"
#include "reports/units.h"

#include <inttypes.h>
#include <stdio.h>

/* With no format, only the length of an input is known. */
static struct figure figure_size(const struct problem *problem, int64_t size)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, problem->format ? "size %.30s" : "%.30s bytes",
             figure_count((uint64_t)size).text);
    return figure;
}

static void print_limits(const struct solution *solution)
{
    const struct program *program = solution->program;
    const struct limits given = solution->problem->budget.limits;
    console_write(STYLE_FAINT, "  Limits: %g s and %" PRIu64 " MB", program->limits.seconds,
                  program->limits.bytes / MEBIBYTE);
    if (program->has_allowance)
        console_write(STYLE_FAINT, " (%g s and %" PRIu64 " MB, with the allowance for %s)", given.seconds,
                      given.bytes / MEBIBYTE, program->is_sanitized ? "sanitizers" : program->language->name);
    console_newline();
}

static char *name_families(const struct problem *problem, family_set bits)
{
    GPtrArray *names = problem_family_names(problem, bits);
    char *list = words_join(names, ", ");
    words_free(names);
    return list;
}

static void print_gaps(const struct result *result, const struct pass_stats *all, const struct plan *plan)
{
    const struct problem *problem = result->solution->problem;
    const struct skipped_cases *skipped = &result->skipped;
    const struct pass_stats *checked = result->generated.cases ? &result->generated : all;
    if (skipped->unanswered > 0)
        console_line("  Answers were checked %sup to %s: the oracle gave up on %s input%s.",
                     checked->sizes.high < problem->sizes.high || !problem->format ? "only " : "",
                     figure_size(problem, checked->sizes.high).text, figure_count(skipped->unanswered).text,
                     plural(skipped->unanswered));
    if (skipped->given_up) {
        char *names = name_families(problem, skipped->given_up);
        console_line("  The oracle gave up on these families even at the least size: %s.", names);
        free(names);
    }
    if (skipped->refused > 0)
        console_line("  The validator rejected %s draw%s from the format.",
                     figure_count(skipped->refused).text, plural(skipped->refused));
    if (plan && plan->is_exhaustive && !skipped->is_complete)
        console_line("  The search ended before it had tried every input.");
    if (plan && plan->family_count == 0 && !plan->is_exhaustive)
        console_line("  Only stored inputs were tried: the problem has no format and no generator.");
}

static void print_pass(const struct result *result, const struct plan *plan)
{
    const struct problem *problem = result->solution->problem;
    struct pass_stats all = result->generated;
    pass_stats_merge(&all, &result->stored);
    const uint64_t cases = result_cases(result);
    const int families = family_set_count(all.families);
    const bool is_whole = result->skipped.is_complete && plan && plan->shards == 1;
    console_write(STYLE_PLAIN, "passed %s%s case%s", is_whole ? "all " : "", figure_count(cases).text,
                  plural(cases));
    if (result->generated.cases > 0 && result->stored.cases > 0)
        console_write(STYLE_PLAIN, " and %s stored", figure_count(result->stored.cases).text);
    console_line(" in %.1f s", result->seconds);
    if (all.cases == 0)
        return;
    const bool is_one_size = all.sizes.low == all.sizes.high;
    console_write(STYLE_FAINT, "  %s %s",
                  !problem->format ? "Bytes"
                  : is_one_size    ? "Size"
                                   : "Sizes",
                  figure_count((uint64_t)all.sizes.low).text);
    if (!is_one_size)
        console_write(STYLE_FAINT, " to %s", figure_count((uint64_t)all.sizes.high).text);
    if (families > 0)
        console_write(STYLE_FAINT, ", %d famil%s", families, families == 1 ? "y" : "ies");
    console_write(STYLE_FAINT, "; slowest case %s (%s%s%s)", figure_time(all.slowest_seconds * 1e9).text,
                  all.slowest_family ? all.slowest_family->name : "", all.slowest_family ? ", " : "",
                  figure_size(problem, all.slowest_size).text);
    console_newline();
    print_gaps(result, &all, plan);
}

static void print_origin(const struct result *result)
{
    console_write(STYLE_PLAIN, "%s", verdict_meaning(result->outcome.verdict));
    if (result->origin)
        console_write(STYLE_PLAIN, " on %s", result->origin);
    else if (result->k >= 0)
        console_write(STYLE_PLAIN, " on case %" PRId64, result->k);
    if (result->family)
        console_write(STYLE_PLAIN, " (%s)", result->family->name);
    console_newline();
    if (*result->outcome.message)
        console_line("  Cause: %s", result->outcome.message);
}

static void print_input(struct result *result)
{
    const struct problem *problem = result->solution->problem;
    const struct shrink_report *report = &result->shrinking;
    const int64_t size = testcase_size(&result->testcase);
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_append_printf(title, "%s (%s", result->was_shrunk ? "Smallest input found" : "Input",
                           figure_size(problem, size).text);
    if (result->was_shrunk && size < report->original_size)
        g_string_append_printf(title, ", down from %s", figure_count((uint64_t)report->original_size).text);
    g_string_append(title, "):");
    console_block(title->str, testcase_text(&result->testcase),
                  result_could_not_be_saved(result) ? EXCERPT_WHOLE : EXCERPT_START);
}

static void print_caveats(const struct result *result)
{
    if (result->is_flaky)
        console_line("  The failure did not repeat in a fresh process: the program is not deterministic.");
    if (result->was_shrunk && !result->shrinking.made_edits)
        console_line(
            "  No edits were made, as there is no format or validator to vouch for them: this is the "
            "shortest failing input that was generated.");
    if (result->was_shrunk && result->shrinking.was_cut_short)
        console_line("  Shrinking %s.",
                     interrupted() ? "was cut short" : "used up its budget; --shrink-seconds gives it more");
    for (size_t i = 0; i < result->hints->len; i++)
        console_line("  Hint: %s", words_at(result->hints, i));
}

static void print_failure(struct result *result, const char *replay)
{
    const struct outcome *outcome = &result->outcome;
    print_origin(result);
    if (!result->has_input) {
        console_block("The compiler says:", outcome->errors, EXCERPT_ENDS);
        return;
    }
    print_input(result);
    if (result->testcase.has_answer)
        console_block("Expected:", result->testcase.answer, EXCERPT_START);
    if (outcome->verdict == VERDICT_WA || outcome->output->len > 0)
        console_block("Output:", outcome->output, EXCERPT_START);
    if (outcome->errors->len > 0)
        console_block("Standard error:", outcome->errors, EXCERPT_ENDS);
    print_caveats(result);
    if (result->saved)
        console_line("  Saved:  %s", result->saved);
    if (replay)
        console_line("  Replay: %s", replay);
}

void findings_print(struct result *result, const struct plan *plan, const char *replay)
{
    const bool failed = result_failed(result);
    console_write(failed ? STYLE_BAD : STYLE_GOOD, "%s ", verdict_code(result->outcome.verdict));
    console_write(STYLE_STRONG, "%s: ", solution_name(result->solution));
    if (failed)
        print_failure(result, replay);
    else
        print_pass(result, plan);
    if (!result->solution->variant && result->outcome.verdict != VERDICT_CE)
        print_limits(result->solution);
}
