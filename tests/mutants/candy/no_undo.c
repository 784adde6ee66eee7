#include "tests/mutants/candy/sound.h"

static int solve(const struct board *board)
{
    struct board copy = *board;
    int best = 1;
    FOR_EACH_SWAP (swap, copy.size) {
        carry_out(&copy, swap);
        const int run = longest_run(&copy);
        best = MAX(best, run);
    }
    return best;
}

const struct candy_variant VARIANT = {.summary = "the swap is not undone", .solve = solve};
