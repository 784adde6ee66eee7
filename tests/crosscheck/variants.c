/* Every variant of every problem against its oracle. */
#include "harness/problem/test_load.h"
#include "tests/crosscheck/crosscheck.h"

UNIT_SUITE(variants);

TEST_EACH_VARIANT(NULL, variants, answer_the_samples)
{
    AUTO(crosscheck) check = crosscheck_begin(name);
    const struct test_files *samples = &check.problem->samples;
    cr_assert_gt(samples->count, 0);
    for (size_t i = 0; i < samples->count; i++) {
        struct error error;
        cr_assert_eq(test_file_load(&samples->items[i], &check.testcase, &error), CHECK_YES, "%s",
                     error.message);
        cr_assert_eq(crosscheck_answer(&check), strtol(check.testcase.answer->str, NULL, 10), "on %s",
                     samples->items[i].path);
    }
}

static void check_family(struct crosscheck *check, const struct family *family, int64_t size)
{
    const uint64_t seeds = size < 12 ? 40 : 1 + family->weight / 3;
    for (uint64_t seed = 0; seed < seeds; seed++) {
        struct error error;
        builtin_generate(&check->testcase, family, size, seed);
        if (judge_validate(&check->testcase, &error) != CHECK_YES || testcase_size(&check->testcase) != size)
            cr_assert_fail("invalid or of the wrong size:\n%s", testcase_text(&check->testcase)->str);
        crosscheck_answer(check);
    }
}

TEST_EACH_VARIANT(NULL, variants, agree_with_the_oracle_on_every_family_and_size)
{
    AUTO(crosscheck) check = crosscheck_begin(name);
    const struct problem *problem = check.problem;
    for (int64_t size = problem->sizes.low; size <= problem->sizes.high; size++)
        for (size_t i = 0; i < problem->families.count; i++)
            check_family(&check, &problem->families.items[i], size);
}
