/* Every variant against the oracle. */
#include "problems/baseball/baseball.h"
#include "problems/candy/candy.h"
#include "tests/support/builtin.h"

UNIT_SUITE(variants);

Test(variants, give_the_known_answers)
{
    static const struct {
        const char *problem, *input;
        int answer;
    } cases[] = {
        {"baseball", "4/123 1 1/356 1 0/327 2 0/489 0 1", 2},
        {"baseball", "1/123 0 0", 120},
        {"baseball", "1/123 3 0", 1},
        {"baseball", "1/123 2 1", 0},
        {"baseball", "2/123 0 0/456 0 0", 6},
        {"candy", "3/CCP/CCP/PPC", 3},
        {"candy", "4/PPPP/CYZY/CCPY/PPCC", 4},
        {"candy", "5/YCPZY/CYZZP/CCPPP/YCYZC/CPPZZ", 4},
        {"candy", "6/YYYYYY/YYYYYY/YYYYYY/YYYYYY/YYYYYY/YYYYYY", 6},
        {"candy", "3/CCC/PZY/YPZ", 3},
        {"candy", "4/ZYCZ/YCCY/PZZP/PZPY", 2},
        {"candy", "4/PCYC/ZPZC/CCPY/ZZPP", 3},
        {"candy", "3/PPC/CCY/CPZ", 3},
        {"candy", "3/YCP/PZY/YYY", 3},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct testcase testcase;
        testcase_init(&testcase, builtin(cases[i].problem));
        builtin_read(&testcase, cases[i].input);
        cr_assert_eq(builtin_cross_check(&testcase), cases[i].answer, "on %s", cases[i].input);
        testcase_free(&testcase);
    }
}

static long check_all_of_size(const char *name, int64_t size)
{
    const struct problem *problem = builtin(name);
    struct enumeration enumeration = {.sizes = {size, size}};
    struct testcase testcase;
    struct error error;
    long valid = 0;
    testcase_init(&testcase, problem);
    while (problem->enumerate(problem->format, &enumeration, &testcase.values, &error) == CHECK_YES) {
        testcase_changed(&testcase, FORM_VALUES);
        builtin_cross_check(&testcase);
        valid += judge_validate(&testcase, &error) == CHECK_YES;
    }
    values_free(&enumeration.choices);
    values_free(&enumeration.ceilings);
    testcase_free(&testcase);
    return valid;
}

Test(variants, agree_on_every_3_by_3_board)
{
    cr_assert_eq(check_all_of_size("candy", 3), 262140);
}

Test(variants, agree_on_every_one_hint_game)
{
    cr_assert_eq(check_all_of_size("baseball", 1), 4032);
}

static void check_every_family_and_size(const char *name)
{
    const struct problem *problem = builtin(name);
    struct testcase testcase;
    struct error error;
    testcase_init(&testcase, problem);
    for (int64_t size = problem->sizes.low; size <= problem->sizes.high; size++) {
        for (size_t i = 0; i < problem->families.count; i++) {
            for (uint64_t seed = 0; seed < (size < 12 ? 40 : 1 + problem->families.items[i].weight / 3);
                 seed++) {
                builtin_generate(&testcase, &problem->families.items[i], size, seed);
                if (judge_validate(&testcase, &error) != CHECK_YES || testcase_size(&testcase) != size)
                    cr_assert_fail("invalid or of the wrong size:\n%s", testcase_text(&testcase)->str);
                builtin_cross_check(&testcase);
            }
        }
    }
    testcase_free(&testcase);
}

Test(variants, agree_on_boards_of_every_family_and_size)
{
    check_every_family_and_size("candy");
}

Test(variants, agree_on_games_of_every_family_and_size)
{
    check_every_family_and_size("baseball");
}

static void transform(struct board *board, int kind)
{
    const struct board old = *board;
    const int last = old.size - 1;
    for (int row = 0; row <= last; row++) {
        for (int column = 0; column <= last; column++) {
            const char *next_colour = strchr("CPZYC", old.cells[row][column]) + 1;
            const char *const from[] = {&old.cells[column][last - row], &old.cells[row][last - column],
                                        next_colour};
            board->cells[row][column] = *from[kind];
        }
    }
}

Test(variants, ignore_rotation_reflection_and_recolouring)
{
    const struct problem *problem = builtin("candy");
    struct testcase testcase;
    testcase_init(&testcase, problem);
    for (uint64_t seed = 0; seed < 180; seed++) {
        builtin_generate(&testcase, &problem->families.items[seed % problem->families.count],
                         3 + (int64_t)(seed % 23), seed);
        const int answer = builtin_cross_check(&testcase);
        for (int kind = 0; kind < 3; kind++) {
            transform(testcase.typed, kind);
            testcase_changed(&testcase, FORM_TYPED);
            cr_assert_eq(builtin_cross_check(&testcase), answer, "seed %d, change %d", (int)seed, kind);
        }
    }
    testcase_free(&testcase);
}

Test(variants, never_count_more_after_a_further_hint)
{
    const struct problem *problem = builtin("baseball");
    struct testcase testcase;
    testcase_init(&testcase, problem);
    struct game *game = testcase.typed;
    for (uint64_t seed = 0; seed < 60; seed++) {
        builtin_generate(&testcase, &problem->families.items[seed % problem->families.count], 12, seed);
        int before = BASEBALL_SECRETS;
        for (game->count = 1; game->count <= 12; game->count++) {
            testcase_changed(&testcase, FORM_TYPED);
            const int after = builtin_cross_check(&testcase);
            cr_assert(1 <= after && after <= before, "seed %d, %d hints", (int)seed, game->count);
            before = after;
        }
    }
    testcase_free(&testcase);
}
