#include "scripts/figures/candy/spin.h"

static int solve(const struct board *board)
{
    return spin(board, 10000);
}

const struct candy_variant VARIANT = {.summary = "100 units of work", .solve = solve};
