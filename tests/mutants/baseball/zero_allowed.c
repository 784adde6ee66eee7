#include "tests/mutants/baseball/sound.h"

static int solve(const struct game *game)
{
    int count = 0;
    for (int number = 102; number <= 987; number++) {
        const int a = number / 100, b = number / 10 % 10, c = number % 10;
        bool fits = a != b && a != c && b != c;
        for (int i = 0; i < game->count && fits; i++)
            fits = baseball_agrees(number, game->hints[i]);
        count += fits;
    }
    return count;
}

const struct baseball_variant VARIANT = {.summary = "the digit 0 is allowed", .solve = solve};
