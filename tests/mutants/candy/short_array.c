#include "tests/mutants/candy/sound.h"

static bool is_allowed(struct swap swap, int size)
{
    (void)size;
    return swap.row + swap.is_down < CANDY_MAX_SIZE - 1;
}

static int solve(const struct board *board)
{
    return best_of_swaps(board, is_allowed);
}

const struct candy_variant VARIANT = {.summary = "only at the limit: there is no room for a 50th row",
                                      .solve = solve};
