#include "harness/stress/result.h"

void coverage_merge(struct coverage *into, const struct coverage *more)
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

void coverage_add(struct coverage *coverage, const struct problem *problem, const struct family *family,
                  int64_t size, double seconds)
{
    const uint64_t bit = family ? problem_family_bit(problem, family) : 0;
    coverage_merge(coverage, &(struct coverage){1, bit, {size, size}, seconds, size, family});
}

void result_init(struct result *result, struct solution *solution)
{
    *result = (struct result){.solution = solution, .k = -1};
    testcase_init(&result->testcase, solution->problem);
    if (!program_compiled(&solution->program)) {
        result->outcome.verdict = VERDICT_CE;
        text_copy(&result->outcome.errors, &solution->program.build.complaints);
    }
}

void result_free(struct result *result)
{
    outcome_free(&result->outcome);
    testcase_free(&result->testcase);
    words_free(&result->hints);
    free(result->origin);
    free(result->saved);
}

size_t results_first_standing(const struct result *results, size_t count)
{
    size_t first = 0;
    while (first < count && result_failed(&results[first]))
        first++;
    return first;
}

void result_record(struct result *result, struct testcase *testcase, const struct outcome *outcome,
                   bool flickers)
{
    testcase_copy(&result->testcase, testcase);
    outcome_copy(&result->outcome, outcome);
    result->has_input = true;
    result->flickers = flickers;
}

uint64_t result_cases(const struct result *result)
{
    const bool failed_on_generated = result->has_input && result->k >= 0;
    const uint64_t generated = result->generated.cases + failed_on_generated;
    return generated > 0 ? generated : result->stored.cases + result->has_input;
}

bool breakdown_blame(struct breakdown *breakdown, struct testcase *testcase)
{
    breakdown->has_input = testcase->forms != 0;
    if (breakdown->has_input)
        text_copy(&breakdown->input, testcase_text(testcase));
    return false;
}
