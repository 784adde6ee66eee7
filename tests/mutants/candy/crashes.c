#include "tests/mutants/candy/sound.h"

#include <stdlib.h>

static int solve(const struct board *board)
{
    const int best = best_of_swaps(board, NULL);
    if (best == 7)
        abort();
    return best;
}

const struct candy_variant VARIANT = {.summary = "crashes on a run of 7", .solve = solve};
