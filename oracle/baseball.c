
#include "problems/baseball/baseball.h"

#include <stdlib.h>

/* "A digit in the secret's same place is a strike; one in another place is a ball." */
static bool would_give(const int secret[3], struct hint hint)
{
    int strikes = 0;
    int balls = 0;
    div_t rest = {.quot = hint.guess};
    for (int place = 2; place >= 0; place--) {
        rest = div(rest.quot, 10);
        if (rest.rem == secret[place])
            strikes++;
        else if (rest.rem == secret[(place + 1) % 3] || rest.rem == secret[(place + 2) % 3])
            balls++;
    }
    return strikes == hint.strikes && balls == hint.balls;
}

static bool agrees_with_every_hint(const int secret[3], const struct game *game)
{
    for (int i = 0; i < game->count; i++)
        if (!would_give(secret, game->hints[i]))
            return false;
    return true;
}

/* "The secret is three distinct digits from 1 to 9. Count those that agree with every hint." */
int baseball_oracle(const void *input)
{
    int count = 0;
    for (int a = 1; a <= 9; a++)
        for (int b = 1; b <= 9; b++)
            for (int c = 1; c <= 9; c++)
                if (a != b && a != c && b != c && agrees_with_every_hint((const int[]){a, b, c}, input))
                    count++;
    return count;
}
