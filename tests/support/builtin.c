#include "tests/support/builtin.h"

const struct problem *builtin(const char *name)
{
    static struct problem problems[16];
    struct problem *problem = problems;
    while (problem->name && !g_str_equal(problem->name, name))
        cr_assert_lt(++problem, problems + COUNT(problems));
    if (problem->name)
        return problem;
    struct error error;
    problem_init(problem);
    cr_assert(catalog_open(catalog_find(name), problem, &error), "%s", error.message);
    for (size_t i = 0; i < problem->variants->len; i++)
        if (!cpu_missing(problem_variant(problem, i)->needs))
            variant_prepare(problem_variant(problem, i));
    return problem;
}

void builtin_read(struct testcase *testcase, const char *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);
    struct error error;
    text_add_filled(text, lines, (const char *const[]){"/"}, (const char *const[]){"\n"}, 1);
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

int builtin_cross_check(struct testcase *testcase)
{
    const struct problem *problem = testcase->problem;
    const int expected = problem->builtin->oracle(testcase_typed(testcase));
    for (size_t i = 0; i < problem->variants->len; i++) {
        const struct variant *variant = problem_variant(problem, i);
        const int answer = cpu_missing(variant->needs) ? expected : variant->solve(testcase->typed);
        if (answer != expected) /* an assertion that passes is slow */
            cr_assert_fail("%s answers %d, but the oracle %d, on:\n%s", variant->name, answer, expected,
                           testcase_text(testcase)->str);
    }
    return expected;
}
