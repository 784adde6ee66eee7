#include "tests/mutants/candy/sound.h"

static int solve(const struct board *board)
{
    const int best = best_of_swaps(board, NULL);
    return MIN(best, 20);
}

const struct candy_variant VARIANT = {.summary = "only on long runs: the counter stops at 20",
                                      .solve = solve};
