#include "tests/mutants/candy/sound.h"

static int scan(const struct board *board)
{
    int best = 1;
    for (int line = 0; line < 2 * board->size; line++) {
        for (int i = 1, run = 1; i < board->size; i++, run++) {
            if (cell_of(board, line, i) != cell_of(board, line, i - 1)) {
                best = MAX(best, run);
                run = 0;
            }
        }
    }
    return best;
}

static int solve(const struct board *board)
{
    return best_scan_after_a_swap(board, scan);
}

const struct candy_variant VARIANT = {.summary = "a run that reaches the line's end is not recorded",
                                      .solve = solve};
