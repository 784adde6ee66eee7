#include "tests/mutants/candy/sound.h"

static bool is_allowed(struct swap swap, int size)
{
    (void)size;
    return swap.column + !swap.is_down < 32;
}

static int solve(const struct board *board)
{
    return best_of_swaps(board, is_allowed);
}

const struct candy_variant VARIANT = {.summary = "only on large boards: swaps past column 32 are lost",
                                      .solve = solve};
