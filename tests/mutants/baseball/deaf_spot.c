#include "tests/mutants/baseball/sound.h"

static int solve(const struct game *game)
{
    return count_secrets(game, 0, game->count, 56);
}

const struct baseball_variant VARIANT = {.summary = "only through one position: the 57th hint is skipped",
                                         .solve = solve};
