#include "harness/search/stress/result.h"

#include "harness/search/change/change.h"

static struct range range_join(struct range a, uint64_t a_count, struct range b, uint64_t b_count)
{
    if (a_count == 0 || b_count == 0)
        return a_count > 0 ? a : b;
    return (struct range){MIN(a.low, b.low), MAX(a.high, b.high)};
}

void pass_stats_merge(struct pass_stats *into, const struct pass_stats *more)
{
    if (more->cases == 0)
        return;
    if (into->cases == 0 || more->slowest_seconds > into->slowest_seconds) {
        into->slowest_seconds = more->slowest_seconds;
        into->slowest_size = more->slowest_size;
        into->slowest_family = more->slowest_family;
    }
    into->sizes = range_join(into->sizes, into->cases, more->sizes, more->cases);
    into->answered_sizes =
        range_join(into->answered_sizes, into->answered, more->answered_sizes, more->answered);
    into->families |= more->families;
    into->cases += more->cases;
    into->large_cases += more->large_cases;
    into->answered += more->answered;
}

static bool answer_is_rivals(const struct testcase *testcase)
{
    return testcase->has_answer && testcase->answer_is_oracles && problem_has_rival(testcase->problem);
}

void pass_stats_add(struct pass_stats *stats, struct testcase *testcase, const struct family *family,
                    double seconds)
{
    const int64_t size = testcase_size(testcase);
    const struct pass_stats one = {
        .cases = 1,
        .families = family && family != change_family(testcase->problem)
                        ? problem_family_bit(testcase->problem, family)
                        : 0,
        .sizes = {size, size},
        .answered = testcase_is_checked(testcase) && !answer_is_rivals(testcase),
        .answered_sizes = {size, size},

        .slowest_seconds = seconds,
        .slowest_size = size,
        .slowest_family = family,
    };
    pass_stats_merge(stats, &one);
}

void result_init(struct result *result, struct solution *solution)
{
    *result = (struct result){.solution = solution,
                              .k = -1,

                              .outcome = outcome_new(),
                              .hints = words_new()};
    testcase_init(&result->testcase, solution->problem);
    if (solution->compile_errors) {
        result->outcome.verdict = VERDICT_CE;
        text_copy(result->outcome.errors, solution->compile_errors);
    }
}

void result_free(struct result *result)
{
    outcome_free(&result->outcome);
    testcase_free(&result->testcase);
    words_free(result->hints);
    free(result->origin);
    free(result->change);
    free(result->saved);
    free(result->first_saved);
    free(result->doubt.message);
    free(result->doubt.saved);
    text_free(result->doubt.input);
    free(result->why_not_sanitized);
    free(result->rival);
    if (result->sanitized)
        solution_close(result->sanitized);
    free(result->sanitized);
}

void result_doubt(struct result *result, const char *message, const GString *input)
{
    if (result->doubt.message)
        return;
    result->doubt.message = g_strdup(message);
    if (input)
        result->doubt.input = g_string_new_len(input->str, (gssize)input->len);
}

void result_withdraw(struct result *result, const char *message)
{
    result_doubt(result, message, testcase_text(&result->testcase));
    outcome_set(&result->outcome, VERDICT_AC, "%s", "");
    result->has_input = false;
    g_clear_pointer(&result->rival, g_free);
}

size_t results_first_passing(const struct result *results, size_t count)
{
    size_t first = 0;
    while (first < count && result_failed(&results[first]))
        first++;
    return first;
}

void result_record(struct result *result, struct testcase *testcase, const struct outcome *outcome,
                   bool is_flaky)
{
    testcase_copy(&result->testcase, testcase);
    outcome_copy(&result->outcome, outcome);
    result->has_input = true;
    result->is_flaky = is_flaky;
    g_clear_pointer(&result->rival, g_free);
    if (outcome->verdict == VERDICT_WA && answer_is_rivals(testcase))
        result->rival = g_strdup(testcase->problem->oracle->name);
}

struct pass_stats result_all_stats(const struct result *result)
{
    struct pass_stats all = result->generated;
    pass_stats_merge(&all, &result->stored);
    return all;
}

struct pass_stats result_main_stats(const struct result *result)
{
    return result->generated.cases > 0 ? result->generated : result->stored;
}

double result_time_share(const struct result *result)
{
    return result_all_stats(result).slowest_seconds / result->solution->limits.seconds;
}

const char *result_verdict_code(const struct result *result)
{
    if (result->rival)
        return "DIFF";
    if (result_is_undecided(result))
        return "UNDECIDED";
    const struct pass_stats stats = result_main_stats(result);
    const bool is_unchecked = !result_failed(result) && stats.cases > 0 && stats.answered == 0;
    return verdict_code(is_unchecked ? VERDICT_OK : result->outcome.verdict);
}

uint64_t result_cases(const struct result *result)
{
    const bool failed_in_search = result->has_input && result->k >= 0;
    if (result->generated.cases > 0 || failed_in_search)
        return result->generated.cases + failed_in_search;
    return result->stored.cases + result->has_input;
}

bool harness_error_blame_input(struct harness_error *harness_error, struct testcase *testcase)
{
    harness_error->has_input = testcase->forms != 0;
    if (harness_error->has_input)
        text_copy(harness_error->input, testcase_text(testcase));
    return false;
}
