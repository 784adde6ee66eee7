#include "tests/mutants/baseball/sound.h"

static int solve(const struct game *game)
{
    return count_secrets(game, 0, MIN(game->count, BASEBALL_MAX_HINTS - 1), -1);
}

const struct baseball_variant VARIANT = {.summary = "only at the limit: there is no room for a 100th hint",
                                         .solve = solve};
