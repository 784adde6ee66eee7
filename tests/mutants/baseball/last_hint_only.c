#include "tests/mutants/baseball/sound.h"

static int solve(const struct game *game)
{
    return count_secrets(game, game->count - 1, game->count, -1);
}

const struct baseball_variant VARIANT = {.summary = "the hints are never combined", .solve = solve};
