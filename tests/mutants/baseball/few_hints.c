#include "tests/mutants/baseball/sound.h"

static int solve(const struct game *game)
{
    return count_secrets(game, 0, MIN(game->count, 64), -1);
}

const struct baseball_variant VARIANT = {.summary = "only on large games: hints past the 64th are lost",
                                         .solve = solve};
