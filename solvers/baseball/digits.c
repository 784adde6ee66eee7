/* Split numbers with / and %, and drop a candidate at the first hint that rules it out.
 *
 * O(N * survivors), with no text. */
#include "problems/baseball/baseball.h"

struct digits {
    int hundreds, tens, units;
};

static struct digits split(int number)
{
    return (struct digits){number / 100, number / 10 % 10, number % 10};
}

static bool is_well_formed(struct digits d)
{
    return d.tens != 0 && d.units != 0 && d.hundreds != d.tens && d.hundreds != d.units && d.tens != d.units;
}

static bool agrees(struct digits secret, struct hint hint)
{
    const struct digits guess = split(hint.guess);
    const int strikes =
        (guess.hundreds == secret.hundreds) + (guess.tens == secret.tens) + (guess.units == secret.units);
    const int balls = (guess.hundreds == secret.tens) + (guess.hundreds == secret.units) +
                      (guess.tens == secret.hundreds) + (guess.tens == secret.units) +
                      (guess.units == secret.hundreds) + (guess.units == secret.tens);
    return strikes == hint.strikes && balls == hint.balls;
}

static int solve(const struct game *game)
{
    int count = 0;
    for (int number = 123; number <= 987; number++) {
        const struct digits secret = split(number);
        bool is_possible = is_well_formed(secret);
        for (int i = 0; i < game->count && is_possible; i++)
            is_possible = agrees(secret, game->hints[i]);
        count += is_possible;
    }
    return count;
}

const struct baseball_variant VARIANT = {
    .summary = "split numbers with / and %",
    .rank = 2,
    .solve = solve,
};
