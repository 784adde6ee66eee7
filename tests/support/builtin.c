#include "tests/support/builtin.h"

const struct problem *builtin(const char *name)
{
    static struct problem problems[CATALOG_PROBLEMS];
    struct problem *problem = &problems[catalog_find(name)];
    struct error error;
    if (problem->name)
        return problem;
    cr_assert(catalog_open(catalog_find(name), problem, &error), "%s", error.message);
    for (const struct variant *variant = problem->variants.items;
         variant < problem->variants.items + problem->variants.count; variant++)
        if (variant->setup && !cpu_missing(variant->needs))
            variant->setup();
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
    const int expected = problem->solve(testcase_typed(testcase));
    for (const struct variant *variant = problem->variants.items;
         variant < problem->variants.items + problem->variants.count; variant++) {
        const int answer = cpu_missing(variant->needs) ? expected : variant->solve(testcase->typed);
        if (answer != expected) /* an assertion that passes is slow */
            cr_assert_fail("%s answers %d, but the oracle %d, on:\n%s", variant->name, answer, expected,
                           testcase_text(testcase)->str);
    }
    return expected;
}
