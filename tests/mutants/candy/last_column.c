#include "tests/mutants/candy/sound.h"

static bool is_allowed(struct swap swap, int size)
{
    return !swap.is_down || swap.column < size - 1;
}

static int solve(const struct board *board)
{
    return best_of_swaps(board, is_allowed);
}

const struct candy_variant VARIANT = {.summary = "no vertical swap in the last column", .solve = solve};
