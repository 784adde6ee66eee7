#include "cli/plan_options.h"
#include "cli/solution_set.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "harness/support/clock.h"
#include "harness/support/file.h"

/* An invalid input would blame the solution for what no judge sends. */
static bool load_valid(char *path, struct testcase *testcase, struct error *error)
{
    if (test_file_load(&(struct test_file){.path = path}, testcase, error) != CHECK_YES)
        return false;
    const enum check_result checked = judge_validate(testcase, error);
    if (checked == CHECK_NO)
        error_prefix(error, "%s:1: ", file_label(path));
    return checked == CHECK_YES && judge_answer(testcase, error) == CHECK_YES;
}

static bool shrink_file(struct invocation *invocation, struct result *result, char *path)
{
    struct error *error = &invocation->harness_error.error;
    struct stress_options manner = plan_options_for_stress(&invocation->options);
    if (invocation->options.seconds > 0)
        manner.shrink_seconds = invocation->options.seconds;
    const double start = clock_now();
    struct testcase testcase;
    struct outcome outcome = outcome_new();
    testcase_init(&testcase, result->solution->problem);
    const bool ok = load_valid(path, &testcase, error) &&
                    (result_failed(result) ||
                     stress_once(result, &testcase, file_label(path), START_WARM, &outcome, error));
    if (ok) {
        stress_conclude(result, invocation->options.seed, &manner);
        result->seconds = clock_now() - start;
        solution_set_report(invocation, result, NULL, "results");
    }
    outcome_free(&outcome);
    testcase_free(&testcase);
    return ok;
}

bool command_shrink(struct invocation *invocation)
{
    struct error *error = &invocation->harness_error.error;
    struct problem_set problems = {0};
    struct solution_set solutions = {0};
    plan_options_seed(invocation);
    const bool ok = problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED, ROLE_ALL, error) &&
                    (problems.operand_count == 2 ||
                     fail(error, "shrink takes a problem, one solution and one input file")) &&
                    solution_set_open(&solutions, invocation, problems.items, problems.operands, 1) &&
                    shrink_file(invocation, solutions.results, problems.operands[1]);
    solution_set_close(&solutions);
    problem_set_free(&problems);
    return ok;
}
