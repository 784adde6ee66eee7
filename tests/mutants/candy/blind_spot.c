#include "tests/mutants/candy/sound.h"

static bool is_allowed(struct swap swap, int size)
{
    (void)size;
    return !(swap.row == 36 && swap.column == 22 && swap.is_down);
}

static int solve(const struct board *board)
{
    return best_of_swaps(board, is_allowed);
}

const struct candy_variant VARIANT = {.summary = "only through one position: one swap is never tried",
                                      .solve = solve};
