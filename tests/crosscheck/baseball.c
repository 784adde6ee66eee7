/* What is known of number baseball, whatever the variant. */
#include "problems/baseball/baseball.h"
#include "tests/crosscheck/crosscheck.h"

UNIT_SUITE(baseball);

TEST_EACH_VARIANT("baseball", baseball, gives_the_known_answers)
{
    AUTO(crosscheck) check = crosscheck_begin(name);
    cr_assert_eq(crosscheck_lines(&check, "4/123 1 1/356 1 0/327 2 0/489 0 1"), 2);
    cr_assert_eq(crosscheck_lines(&check, "1/123 0 0"), 120);
    cr_assert_eq(crosscheck_lines(&check, "1/123 3 0"), 1);
    cr_assert_eq(crosscheck_lines(&check, "1/123 2 1"), 0);
    cr_assert_eq(crosscheck_lines(&check, "2/123 0 0/456 0 0"), 6);
}

TEST_EACH_VARIANT("baseball", baseball, agrees_on_every_one_hint_game)
{
    AUTO(crosscheck) check = crosscheck_begin(name);
    cr_assert_eq(crosscheck_all_of_size(&check, 1), 4032);
}

TEST_EACH_VARIANT("baseball", baseball, never_counts_more_after_a_further_hint)
{
    AUTO(crosscheck) check = crosscheck_begin(name);
    const struct families *families = &check.problem->families;
    struct game *game = check.testcase.typed;
    for (uint64_t seed = 0; seed < 60; seed++) {
        builtin_generate(&check.testcase, &families->items[seed % families->count], 12, seed);
        int before = BASEBALL_SECRETS;
        for (game->count = 1; game->count <= 12; game->count++) {
            testcase_changed(&check.testcase, FORM_TYPED);
            const int after = crosscheck_answer(&check);
            cr_assert(1 <= after && after <= before, "seed %d, %d hints", (int)seed, game->count);
            before = after;
        }
    }
}
