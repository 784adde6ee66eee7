/* The families leave no part of an input without a say in the answer, and the plan is fair to all cases. */
#include "harness/base/hash.h"
#include "problems/baseball/baseball.h"
#include "problems/candy/candy.h"
#include "tests/mutants/candy/sound.h"
#include "tests/support/builtin.h"

UNIT_SUITE(families);

static const struct family *needle_of(const struct problem *problem)
{
    struct error error;
    return problem_find_family(problem, "needle", &error);
}

Test(families, give_every_answer_from_2_to_n)
{
    const struct problem *problem = builtin("candy");
    struct testcase testcase;
    uint64_t seen = 0;
    testcase_init(&testcase, problem);
    for (uint64_t seed = 0; seed < 1500; seed++) {
        builtin_generate(&testcase, &problem->families.items[seed % problem->families.count], 50, seed);
        seen |= (uint64_t)1 << problem->builtin->oracle(testcase.typed);
    }
    cr_assert_eq(seen, ((uint64_t)1 << 51) - 4);
    testcase_free(&testcase);
}

Test(families, let_each_swap_in_turn_decide_the_answer)
{
    enum { SIZE = 9, SWAPS = 2 * SIZE * (SIZE - 1) };
    const struct problem *problem = builtin("candy");
    struct board board = {0};
    struct set deciding = {0};
    for (uint64_t turn = 1; turn <= SWAPS; turn++) {
        needle_of(problem)->sweep(&board, SIZE, &(struct rng){turn}, turn);
        const int answer = problem->builtin->oracle(&board);
        uint64_t best_swap = 0;
        int ties = 0;
        FOR_EACH_SWAP (swap, SIZE) {
            carry_out(&board, swap);
            if (longest_run(&board) == answer) {
                ties++;
                best_swap = (uint64_t)(swap.row * SIZE + swap.column) * 2 + swap.is_down;
            }
            carry_out(&board, swap);
        }
        cr_assert_eq(ties, 1, "turn %d", (int)turn);
        set_add(&deciding, 1 + best_swap);
    }
    cr_assert_eq(deciding.count, SWAPS);
    set_free(&deciding);
}

Test(families, let_any_one_hint_decide_the_answer)
{
    enum { SIZE = 20 };
    const struct problem *problem = builtin("baseball");
    struct testcase testcase;
    uint64_t deciding = 0;
    testcase_init(&testcase, problem);
    for (uint64_t seed = 0; seed < 150; seed++) {
        builtin_generate(&testcase, needle_of(problem), SIZE, seed);
        const int answer = problem->builtin->oracle(testcase.typed);
        for (int i = 0; i < SIZE; i++) {
            struct game without = *(struct game *)testcase.typed;
            without.hints[i] = without.hints[--without.count];
            deciding |= (uint64_t)(problem->builtin->oracle(&without) != answer) << i;
        }
    }
    cr_assert_eq(deciding, ((uint64_t)1 << SIZE) - 1);
    testcase_free(&testcase);
}
