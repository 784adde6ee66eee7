#include "cli/problem_set.h"
#include "harness/problem/judge.h"
#include "harness/problem/test_load.h"
#include "harness/problem/variant_file.h"
#include "reports/console.h"

/* A built-in variant, a variant file, or the library that bench has built from one. NULL on failure. */
static const struct variant *find_variant(const struct problem *problem, const char *name,
                                          struct variant_file *file, struct error *error)
{
    if (variant_file_is_one(name)) {
        if (!variant_file_build(file, problem, name, problem->options, error))
            return NULL;
        if (!file->variant.library)
            error_set(error, "%s did not compile:\n%s", name, file->build.complaints->str);
        return file->variant.library ? &file->variant : NULL;
    }
    if (!problem->builtin || !g_path_is_absolute(name))
        return catalog_find_variant(problem, name, error);
    file->variant = (struct variant){.name = name, .library = name};
    return variant_load(&file->variant, error) ? &file->variant : NULL;
}

/* Leaves NULL in `*variant` if the problem has none, so that its oracle answers. */
static bool choose_variant(const struct problem *problem, const char *name, struct variant_file *file,
                           const struct variant **variant, struct error *error)
{
    if (!name) {
        *variant = catalog_best_variant(problem);
        return true;
    }
    *variant = find_variant(problem, name, file, error);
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
    g_string_printf(testcase->answer, "%d\n", variant_answer(variant, testcase_typed(testcase)));
    return true;
}

static bool solve(struct invocation *invocation, const struct problem *problem, const char *path)
{
    struct error *error = &invocation->harness_error.error;
    const struct variant *variant;
    AUTO(variant_file) file = {0};
    if (!choose_variant(problem, invocation->options.variant, &file, &variant, error))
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
