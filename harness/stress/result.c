#include "harness/stress/result.h"

void pass_stats_merge(struct pass_stats *into, const struct pass_stats *more)
{
    if (more->cases == 0)
        return;
    if (into->cases == 0 || more->slowest_seconds > into->slowest_seconds) {
        into->slowest_seconds = more->slowest_seconds;
        into->slowest_size = more->slowest_size;
        into->slowest_family = more->slowest_family;
    }
    into->sizes.low = into->cases ? MIN(into->sizes.low, more->sizes.low) : more->sizes.low;
    into->sizes.high = MAX(into->sizes.high, more->sizes.high);
    into->families |= more->families;
    into->cases += more->cases;
}

void pass_stats_add(struct pass_stats *coverage, const struct problem *problem, const struct family *family,
                    int64_t size, double seconds)
{
    const family_set bit = family ? problem_family_bit(problem, family) : 0;
    pass_stats_merge(coverage, &(struct pass_stats){1, bit, {size, size}, seconds, size, family});
}

void result_init(struct result *result, struct solution *solution)
{
    *result = (struct result){.solution = solution, .k = -1, .outcome = outcome_new(), .hints = words_new()};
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
    free(result->saved);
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
}

uint64_t result_cases(const struct result *result)
{
    const bool failed_on_generated = result->has_input && result->k >= 0;
    const uint64_t generated = result->generated.cases + failed_on_generated;
    return generated > 0 ? generated : result->stored.cases + result->has_input;
}

bool harness_error_blame_input(struct harness_error *harness_error, struct testcase *testcase)
{
    harness_error->has_input = testcase->forms != 0;
    if (harness_error->has_input)
        text_copy(harness_error->input, testcase_text(testcase));
    return false;
}
