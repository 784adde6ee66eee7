#include "tests/mutants/candy/sound.h"

static int solve(const struct board *board)
{
    volatile int best = best_of_swaps(board, NULL);
    while (best == 4)
        continue;
    return best;
}

const struct candy_variant VARIANT = {.summary = "never ends on a run of 4", .solve = solve};
