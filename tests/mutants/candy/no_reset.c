#include "tests/mutants/candy/sound.h"

static int scan(const struct board *board)
{
    int best = 1;
    for (int line = 0; line < 2 * board->size; line++) {
        for (int i = 1, run = 1; i < board->size; i++) {
            run += cell_of(board, line, i) == cell_of(board, line, i - 1);
            best = MAX(best, run);
        }
    }
    return best;
}

static int solve(const struct board *board)
{
    return best_scan_after_a_swap(board, scan);
}

const struct candy_variant VARIANT = {.summary = "the counter is not reset at a mismatch", .solve = solve};
