#include "tests/support/builtin.h"

const struct problem *builtin(const char *name)
{
    static struct problem problems[16];
    struct problem *problem = problems;
    while (problem->name && !g_str_equal(problem->name, name))
        problem++;
    g_assert(problem < problems + COUNT(problems) - 1);
    if (problem->name)
        return problem;
    struct error error;
    problem_init(problem);
    if (!catalog_open(catalog_find(name), problem, &error))
        g_error("%s", error.message);
    return problem;
}

void builtin_read(struct testcase *testcase, const char *lines)
{
    g_autoptr(GString) text = g_string_new(lines);
    struct error error;
    g_strdelimit(text->str, "/", '\n');
    g_string_append_c(text, '\n');
    cr_assert(testcase_parse(testcase, "input", text, &error), "%s", error.message);
}

void builtin_generate(struct testcase *testcase, const struct family *family, int64_t size, uint64_t seed)
{
    const struct request request = {
        .family = family, .seed = rng_stream(seed, (uint64_t)size).state, .size = size, .is_exact = true};
    struct error error;
    if (judge_generate(&request, testcase, NULL, &error) != CHECK_YES)
        cr_assert_fail("%s", error.message);
}

void builtin_check_solver(const char *name, variant_solver *solve)
{
    const struct problem *problem = builtin(name);
    struct testcase testcase;
    testcase_init(&testcase, problem);
    for (int64_t size = problem->sizes.low; size <= problem->sizes.high; size++) {
        for (uint64_t seed = 0; seed < 3 * problem->families.count; seed++) {
            builtin_generate(&testcase, &problem->families.items[seed % problem->families.count], size, seed);
            if (solve(testcase.typed) != problem->builtin->oracle(testcase.typed))
                cr_assert_fail("it is wrong on:\n%s", testcase_text(&testcase)->str);
        }
    }
    testcase_free(&testcase);
}
