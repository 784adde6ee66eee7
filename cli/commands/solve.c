#include "cli/subjects.h"
#include "harness/problem/judge.h"
#include "harness/problem/stored.h"
#include "reports/console.h"

static bool choose_variant(const struct problem *problem, const char *name, const struct variant **variant,
                           struct error *error)
{
    if (!name) {
        *variant = problem->typing ? catalog_best_variant(problem) : NULL;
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
        return judge_answer(testcase, error) == RULING_YES;
    if (variant->setup)
        variant->setup();
    text_printf(&testcase->answer, "%d\n", variant->solve(testcase_typed(testcase)));
    return true;
}

static bool solve(struct invocation *invocation, const struct problem *problem, const char *path)
{
    struct error *error = &invocation->breakdown.error;
    const struct variant *variant;
    struct stored stored = {.path = string_copy(path)};
    struct testcase testcase;
    testcase_init(&testcase, problem);
    const bool ok = choose_variant(problem, invocation->options.variant, &variant, error) &&
                    stored_load(&stored, &testcase, error) == RULING_YES &&
                    subjects_warn_if_invalid(path, &testcase, error) && answer(&testcase, variant, error);
    if (ok && invocation->options.json) {
        json_put_string(invocation->json, "problem", problem->name);
        json_put_string(invocation->json, "solution", variant ? variant->name : "oracle");
        json_put_text(invocation->json, "output", &testcase.answer, SIZE_MAX);
    } else if (ok) {
        console_data(&testcase.answer);
    }
    testcase_free(&testcase);
    free(stored.path);
    return ok;
}

bool command_solve(struct invocation *invocation)
{
    struct error *error = &invocation->breakdown.error;
    struct subjects subjects = {0};
    const bool ok = subjects_open(&subjects, &invocation->options, PROBLEM_REQUIRED,
                                  ROLE_ORACLE | ROLE_VALIDATOR, error) &&
                    (subjects.operand_count <= 1 || fail(error, "solve takes one file at most")) &&
                    solve(invocation, subjects.items, subjects.operand_count ? subjects.operands[0] : "-");
    subjects_free(&subjects);
    return ok;
}
