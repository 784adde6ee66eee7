#include "tests/mutants/baseball/sound.h"

static int solve(const struct game *game)
{
    int list[BASEBALL_SECRETS];
    int count = BASEBALL_SECRETS;
    for (int i = 0; i < count; i++)
        list[i] = baseball_secret(i);
    for (int hint = 0; hint < game->count; hint++)
        for (int i = 0; i < count; i++)
            if (!baseball_agrees(list[i], game->hints[hint]))
                list[i] = list[--count];
    return count;
}

const struct baseball_variant VARIANT = {.summary = "candidates are removed from a list while it is indexed",
                                         .solve = solve};
