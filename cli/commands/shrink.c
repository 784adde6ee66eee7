#include "cli/entrants.h"
#include "cli/scope.h"
#include "harness/problem/judge.h"
#include "harness/problem/stored.h"
#include "harness/support/clock.h"
#include "harness/support/file.h"

/* An invalid input would blame the solution for what no judge sends. */
static bool load_valid(char *path, struct testcase *testcase, struct error *error)
{
    if (stored_load(&(struct stored){.path = path}, testcase, error) != RULING_YES)
        return false;
    const enum ruling ruling = judge_validate(testcase, error);
    if (ruling == RULING_NO)
        error_prefix(error, "%s:1: ", file_label(path));
    return ruling == RULING_YES && judge_answer(testcase, error) == RULING_YES;
}

static bool shrink_file(struct invocation *invocation, struct result *result, char *path)
{
    struct error *error = &invocation->breakdown.error;
    struct stress_options manner = scope_stress_options(&invocation->options);
    if (invocation->options.seconds > 0)
        manner.shrink_seconds = invocation->options.seconds;
    const double start = clock_now();
    struct testcase testcase;
    struct outcome outcome = {0};
    testcase_init(&testcase, result->solution->problem);
    const bool ok = load_valid(path, &testcase, error) &&
                    (result_failed(result) ||
                     stress_once(result, &testcase, file_label(path), START_WARM, &outcome, error));
    if (ok) {
        stress_conclude(result, invocation->options.seed, &manner);
        result->seconds = clock_now() - start;
        entrants_report(invocation, result, NULL, "results");
    }
    outcome_free(&outcome);
    testcase_free(&testcase);
    return ok;
}

bool command_shrink(struct invocation *invocation)
{
    struct error *error = &invocation->breakdown.error;
    struct subjects subjects = {0};
    struct entrants entrants = {0};
    scope_seed(invocation);
    const bool ok = subjects_open(&subjects, &invocation->options, PROBLEM_REQUIRED, ROLE_ALL, error) &&
                    (subjects.operand_count == 2 ||
                     fail(error, "shrink takes a problem, one solution and one input file")) &&
                    entrants_open(&entrants, invocation, subjects.items, subjects.operands, 1) &&
                    shrink_file(invocation, entrants.results, subjects.operands[1]);
    entrants_close(&entrants);
    subjects_free(&subjects);
    return ok;
}
