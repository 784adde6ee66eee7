#include "cli/solution_set.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "harness/support/clock.h"
#include "harness/support/file.h"
#include "harness/support/interrupt.h"
#include "reports/console.h"
#include "reports/units.h"

struct tester {
    struct invocation *invocation;
    struct result *result;
    struct testcase testcase;
    struct outcome outcome;
    json_t *details; /* holds "tests" */
};

static void report_case(struct tester *tester, const char *path)
{
    const struct outcome *outcome = &tester->outcome;
    json_t *row = json_add_row(tester->details, "tests");
    json_put_string(row, "file", path);
    json_put_string(row, "verdict", verdict_code(outcome->verdict));
    json_put_real(row, "seconds", outcome->cpu_seconds);
    json_put_count(row, "peak_memory", outcome->peak_bytes);
    if (tester->invocation->options.json)
        return;
    char *time = g_strdup_printf("%.0f ms", outcome->cpu_seconds * 1e3);
    console_write(outcome->verdict == VERDICT_AC ? STYLE_GOOD : STYLE_BAD, "  %-3s",
                  verdict_code(outcome->verdict));
    console_line(" %8s %9s  %s", time, figure_memory(outcome->peak_bytes).text, path);
    console_flush();
    free(time);
}

static bool find_answer(struct testcase *testcase, const char *path, struct error *error)
{
    const struct problem *problem = testcase->problem;
    if (!testcase->has_answer && !problem_has_oracle(problem))
        return fail(error, "%s has no .out or .ans beside it, and there is no oracle to ask", path);
    if (judge_answer(testcase, error) == CHECK_YES)
        return true;
    error_prefix(error, "%s: ", path);
    return false;
}

static bool run_cases(struct tester *tester, const struct test_files *list)
{
    struct error *error = &tester->invocation->harness_error.error;
    for (size_t i = 0; i < list->count && !interrupted(); i++) {
        const char *path = file_label(list->items[i].path);
        if (test_file_load(&list->items[i], &tester->testcase, error) != CHECK_YES ||
            !problem_set_warn_if_invalid(path, &tester->testcase, error) ||
            !find_answer(&tester->testcase, path, error) ||
            !stress_once(tester->result, &tester->testcase, path, START_PLAIN, &tester->outcome, error))
            return interrupted();
        report_case(tester, path);
    }
    return true;
}

static bool collect(const struct problem_set *problems, const char *out, struct test_files *list,
                    struct error *error)
{
    if (problems->operand_count == 1) {
        test_files_collect_failures(list, problems->items, out);
        return list->count + problems->items->samples.count > 0 ||
               fail(error, "there are no samples and no saved failures; name files or folders");
    }
    for (size_t i = 1; i < problems->operand_count; i++) {
        const size_t before = list->count;
        if (!test_files_collect(list, problems->operands[i], true, error))
            return false;
        if (list->count == before)
            return fail(error, "%s holds no NAME.in", problems->operands[i]);
    }
    return true;
}

static bool test(struct invocation *invocation, const struct problem_set *problems, struct result *result)
{
    const double start = clock_now();
    struct test_files list = {0};
    struct tester tester = {
        .invocation = invocation, .outcome = outcome_new(), .result = result, .details = json_object()};
    testcase_init(&tester.testcase, problems->items);
    const json_t *tests = json_list(tester.details, "tests");
    const bool ok =
        collect(problems, options_out(&invocation->options), &list, &invocation->harness_error.error) &&
        (result_failed(result) ||
         ((problems->operand_count > 1 || run_cases(&tester, &problems->items->samples)) &&
          run_cases(&tester, &list)));
    if (ok) {
        result->seconds = clock_now() - start;
        if (result->has_input)
            result_advise(result);
        json_put_count(tester.details, "cases", json_array_size(tests));
        json_object_update(solution_set_report(invocation, result, NULL, "results"), tester.details);
    }
    json_decref(tester.details);
    outcome_free(&tester.outcome);
    testcase_free(&tester.testcase);
    test_files_free(&list);
    return ok;
}

bool command_test(struct invocation *invocation)
{
    struct error *error = &invocation->harness_error.error;
    struct problem_set problems = {0};
    struct solution_set solutions = {0};
    const unsigned roles = ROLE_ORACLE_IF_ANY | ROLE_VALIDATOR | ROLE_CHECKER;
    const bool ok =
        problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED, roles, error) &&
        (problems.operand_count > 0 || fail(error, "name the solution to test, after the problem")) &&
        solution_set_open(&solutions, invocation, problems.items, problems.operands, 1) &&
        test(invocation, &problems, solutions.results);
    solution_set_close(&solutions);
    problem_set_free(&problems);
    return ok;
}
