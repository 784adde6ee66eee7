#include "scripts/figures/candy/spin.h"

static int solve(const struct board *board)
{
    return spin(board, 10200);
}

const struct candy_variant VARIANT = {.summary = "102 units of work", .solve = solve};
