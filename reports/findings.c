#include "reports/findings.h"

#include "harness/base/interrupt.h"
#include "reports/console.h"
#include "reports/conversation.h"
#include "reports/difference.h"
#include "reports/pass.h"

#include <inttypes.h>

const char findings_loose_input_note[] =
    "The input was drawn from the validator, which may allow more than the statement does.";

static void print_origin(const struct result *result)
{
    if (result->rival)
        console_write(STYLE_PLAIN, "differs from %s", result->rival);
    else
        console_write(STYLE_PLAIN, "%s", verdict_meaning(result->outcome.verdict));
    if (result->sanitized)
        console_write(STYLE_PLAIN, " under the sanitizers");
    if (result->origin)
        console_write(STYLE_PLAIN, " on %s",
                      result->origin + (g_str_has_prefix(result->origin, "./") ? 2 : 0));
    else if (result->is_large)
        console_write(STYLE_PLAIN, " on a large case");
    else if (result->k >= 0)
        console_write(STYLE_PLAIN, " on case %" PRId64, result->k);
    if (result->family)
        console_write(STYLE_PLAIN, " (%s)", result_found_by(result));
    console_newline();
    if (result->rival)
        console_line("  There is no oracle to say which is right.");
}

static void print_cause(const struct testcase *testcase, const struct outcome *outcome)
{
    AUTO(first_difference) difference = {0};
    if (difference_find(&difference, testcase, outcome) && !text_is_blank(outcome->output))
        console_line("  Cause: %s (line %zu, column %zu)", outcome->message, difference.in_output.line,
                     difference.in_output.column);
    else if (*outcome->message)
        console_line("  Cause: %s", outcome->message);
}

/* A few digits are all that a fitted size deserves. */
static uint64_t round_to_two_digits(uint64_t count)
{
    uint64_t unit = 1;
    while (count / unit >= 100)
        unit *= 10;
    return (count + unit / 2) / unit * unit;
}

char *findings_describe_growth(const struct growth *growth)
{
    return g_strdup_printf("On %s inputs the time grows as n^%.1f, and passes the limit near n = %s.",
                           growth->family->name, growth->exponent,
                           figure_count(round_to_two_digits((uint64_t)growth->size_at_limit)).text);
}

static void print_input(struct result *result)
{
    const struct problem *problem = result->solution->problem;
    const struct shrink_report *report = &result->shrinking;
    const int64_t size = testcase_size(&result->testcase);
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_append_printf(title, "%s%s (%s", result->was_shrunk ? "Smallest input found" : "Input",
                           problem->interactor ? ", hidden from the solution" : "",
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
    if (result_input_may_be_loose(result))
        console_line("  %s", findings_loose_input_note);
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

/* `rival` is the solution whose output stands for the answer, or NULL. */
static void print_outputs(const struct testcase *testcase, const struct outcome *outcome, const char *rival)
{
    g_autofree char *title = rival ? g_strdup_printf("Output of %s:", rival) : g_strdup("Expected:");
    AUTO(first_difference) difference = {0};
    if (testcase->problem->interactor) {
        conversation_print(outcome->output);
    } else if (difference_find(&difference, testcase, outcome)) {
        difference_print(title, testcase->answer, difference.in_answer, false);
        difference_print("Output:", difference.output, difference.in_output, true);
    } else {
        if (testcase->has_answer)
            console_block(title, testcase->answer, EXCERPT_START);
        if (outcome->verdict == VERDICT_WA || outcome->verdict == VERDICT_AC || outcome->output->len > 0)
            console_block("Output:", outcome->output, EXCERPT_START);
    }
    if (outcome->errors->len > 0)
        console_block("Standard error:", outcome->errors, EXCERPT_ENDS);
}

void findings_print_test(struct testcase *testcase, const struct outcome *outcome, bool is_brief)
{
    print_cause(testcase, outcome);
    if (is_brief)
        return;
    if (outcome->verdict != VERDICT_AC)
        console_block("Input:", testcase_text(testcase), EXCERPT_START);
    print_outputs(testcase, outcome, NULL);
}

static void print_failure(struct result *result, const struct finding_commands *commands)
{
    print_origin(result);
    if (!result->rival && !commands->tests_were_shown)
        print_cause(&result->testcase, &result->outcome);
    if (!result->has_input) {
        console_block("The compiler says:", result->outcome.errors, EXCERPT_ENDS);
        return;
    }
    if (result->growth.family) {
        g_autofree char *growth = findings_describe_growth(&result->growth);
        console_line("  %s", growth);
    }
    if (!commands->tests_were_shown && (!result->growth.family || result_could_not_be_saved(result))) {
        print_input(result);
        print_outputs(&result->testcase, &result->outcome, result->rival);
    }
    print_caveats(result);
    if (commands->gen)
        console_line("  Input:  %s", commands->gen);
    if (result->saved)
        console_line("  Saved:  %s", result->saved);
    g_autofree char *conversation = conversation_saved(result);
    if (conversation)
        console_line("          %s", conversation);
    if (commands->replay)
        console_line("  Replay: %s", commands->replay);
}

static void print_doubt(const struct doubt *doubt)
{
    g_auto(GStrv) lines = g_strsplit(doubt->message, "\n", -1); /* it may quote a program's errors */
    for (size_t i = 0; lines[i]; i++)
        console_line("%s%s", i > 0 ? "    " : "", lines[i]);
    if (doubt->input)
        console_block("Input:", doubt->input, EXCERPT_START);
    if (doubt->saved)
        console_line("  Saved:  %s", doubt->saved);
}

void findings_print(struct result *result, const struct plan *plan, const struct finding_commands *commands)
{
    const bool failed = result_failed(result);
    console_write(failed || result_is_undecided(result) ? STYLE_BAD : STYLE_GOOD, "%s ",
                  result_verdict_code(result));
    console_write(STYLE_STRONG, "%s: ", solution_name(result->solution));
    if (failed)
        print_failure(result, commands);
    else if (result_is_undecided(result))
        print_doubt(&result->doubt);
    else
        pass_print(result, plan);
    if (failed && !result->solution->variant && result->outcome.verdict != VERDICT_CE) {
        console_write(STYLE_PLAIN, " ");
        pass_print_limits(result->solution);
        console_newline();
    }
}
