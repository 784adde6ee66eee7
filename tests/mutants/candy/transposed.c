#include "tests/mutants/candy/sound.h"

static int solve(const struct board *board)
{
    struct board copy = *board;
    int best = 1;
    FOR_EACH_SWAP (swap, copy.size) {
        carry_out(&copy, swap);
        for (int far = 0; far < 2; far++) {
            const int row = swap.row + far * swap.is_down;
            const int column = swap.column + far * !swap.is_down;
            const int across = run_through(&copy, column, row);
            const int down = run_through(&copy, copy.size + row, column);
            best = MAX(best, MAX(across, down));
        }
        carry_out(&copy, swap);
    }
    return best;
}

const struct candy_variant VARIANT = {.summary = "after a swap, row and column are mixed up", .solve = solve};
