#include "cli/problem_set.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "reports/console.h"

static bool choose_variant(const struct problem *problem, const char *name, const struct variant **variant,
                           struct error *error)
{
    if (!name) {
        *variant = catalog_best_variant(problem);
        return true;
    }
    *variant = catalog_find_variant(problem, name, error);
    const char *missing = *variant ? cpu_missing((*variant)->needs) : NULL;
    return missing ? fail(error, "%s needs %s, which this processor does not offer", name, missing)
                   : *variant != NULL;
}

static bool answer(struct testcase *testcase, const struct variant *variant, struct error *error)
{
    if (!variant)
        return judge_answer(testcase, error) == CHECK_YES;
    variant_solver *solver = variant_prepare(variant);
    g_string_append_printf(testcase->answer, "%d\n", solver(testcase_typed(testcase)));
    return true;
}

static bool solve(struct invocation *invocation, const struct problem *problem, const char *path)
{
    struct error *error = &invocation->harness_error.error;
    const struct variant *variant;
    struct test_file stored = {.path = g_strdup(path)};
    struct testcase testcase;
    testcase_init(&testcase, problem);
    const bool ok = choose_variant(problem, invocation->options.variant, &variant, error) &&
                    test_file_load(&stored, &testcase, error) == CHECK_YES &&
                    problem_set_warn_if_invalid(path, &testcase, error) && answer(&testcase, variant, error);
    if (ok && invocation->options.json) {
        json_put_string(invocation->json, "problem", problem->name);
        json_put_string(invocation->json, "solution", variant ? variant->name : "oracle");
        json_put_text(invocation->json, "output", testcase.answer, SIZE_MAX);
    } else if (ok) {
        console_data(testcase.answer);
    }
    testcase_free(&testcase);
    free(stored.path);
    return ok;
}

bool command_solve(struct invocation *invocation)
{
    struct error *error = &invocation->harness_error.error;
    struct problem_set problems = {0};
    const bool ok = problem_set_open(&problems, &invocation->options, PROBLEM_REQUIRED,
                                     ROLE_ORACLE | ROLE_VALIDATOR, error) &&
                    (problems.operand_count <= 1 || fail(error, "solve takes one file at most")) &&
                    solve(invocation, problems.items, problems.operand_count ? problems.operands[0] : "-");
    problem_set_free(&problems);
    return ok;
}
