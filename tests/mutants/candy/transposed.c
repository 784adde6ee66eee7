#include "tests/mutants/candy/sound.h"

static int scan(const struct board *board)
{
    int best = 1;
    for (int i = 0; i < board->size; i++) {
        for (int j = 1, across = 1, down = 1; j < board->size; j++) {
            across = board->cells[j][i] == board->cells[j - 1][i] ? across + 1 : 1;
            down = board->cells[j][i] == board->cells[j - 1][i] ? down + 1 : 1;
            best = MAX(best, MAX(across, down));
        }
    }
    return best;
}

static int solve(const struct board *board)
{
    return best_scan_after_a_swap(board, scan);
}

const struct candy_variant VARIANT = {.summary = "the scan of rows has its indices transposed",
                                      .solve = solve};
