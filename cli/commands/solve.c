#include "cli/problem_set.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "reports/console.h"

/* Leaves NULL in `*variant` if the problem has none, so that its oracle answers. */
static bool choose_variant(const struct problem *problem, const char *name, const struct variant **variant,
                           struct error *error)
{
    if (!name) {
        *variant = catalog_best_variant(problem);
        return true;
    }
    *variant = catalog_find_variant(problem, name, error);
    if (!*variant)
        return false;
    const char *missing = cpu_missing((*variant)->needs);
    if (missing)
        return fail(error, "%s needs %s, which this processor does not offer", name, missing);
    return true;
}

static bool answer(struct testcase *testcase, const struct variant *variant, struct error *error)
{
    if (!variant)
        return judge_answer(testcase, error) == CHECK_YES;
    variant_solver *solver = variant_prepare(variant);
    g_string_printf(testcase->answer, "%d\n", solver(testcase_typed(testcase)));
    return true;
}

static bool solve(struct invocation *invocation, const struct problem *problem, const char *path)
{
    struct error *error = &invocation->harness_error.error;
    const struct variant *variant;
    if (!choose_variant(problem, invocation->options.variant, &variant, error))
        return false;
    AUTO(testcase) testcase = {0};
    testcase_init(&testcase, problem);
    if (test_file_load_input(path, &testcase, error) != CHECK_YES)
        return false;
    if (!problem_set_warn_if_invalid(path, &testcase, error) || !answer(&testcase, variant, error))
        return false;

    json_put_string(invocation->json, "problem", problem->name);
    json_put_string(invocation->json, "solution", variant ? variant->name : "oracle");
    if (invocation->options.json)
        json_put_text(invocation->json, "output", testcase.answer, SIZE_MAX);
    else
        console_data(testcase.answer);
    return true;
}

bool command_solve(struct invocation *invocation)
{
    struct error *error = &invocation->harness_error.error;
    AUTO(problem_set) problems = {0};
    if (!problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED, ROLE_ORACLE | ROLE_VALIDATOR,
                          error))
        return false;
    if (problems.operand_count > 1)
        return fail(error, "solve takes one file at most");
    return solve(invocation, problems.items, problems.operand_count > 0 ? problems.operands[0] : "-");
}
