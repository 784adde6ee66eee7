#include "tests/mutants/candy/sound.h"

static int scan(const struct board *board)
{
    int best = 1;
    for (int line = 0; line < 2 * board->size; line++) {
        const int run = run_through(board, line, 0);
        best = MAX(best, run);
    }
    return best;
}

static int solve(const struct board *board)
{
    return best_scan_after_a_swap(board, scan);
}

const struct candy_variant VARIANT = {.summary = "the scan stops at the first mismatch", .solve = solve};
