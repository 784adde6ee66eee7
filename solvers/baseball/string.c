/* The textbook method: keep a flag for each number from 123 to 999, and let each hint clear some.
 *
 * Numbers are turned into text to get at their digits. O(N * survivors) conversions. */
#include "problems/baseball/baseball.h"

#include <stdio.h>

enum { FIRST = 123, LAST = 999 };

typedef char numeral[12];

static bool is_well_formed(int number)
{
    numeral text;
    snprintf(text, sizeof text, "%d", number);
    return text[0] != text[1] && text[0] != text[2] && text[1] != text[2] && text[1] != '0' && text[2] != '0';
}

static bool agrees(int number, const numeral guess, struct hint hint)
{
    numeral text;
    snprintf(text, sizeof text, "%d", number);
    int strikes = 0;
    int balls = 0;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            if (guess[i] == text[j] && i == j)
                strikes++;
            else if (guess[i] == text[j])
                balls++;
        }
    }
    return strikes == hint.strikes && balls == hint.balls;
}

static int solve(const struct game *game)
{
    bool is_possible[LAST + 1];
    for (int number = FIRST; number <= LAST; number++)
        is_possible[number] = is_well_formed(number);

    for (int i = 0; i < game->count; i++) {
        numeral guess;
        snprintf(guess, sizeof guess, "%d", game->hints[i].guess);
        for (int number = FIRST; number <= LAST; number++)
            if (is_possible[number] && !agrees(number, guess, game->hints[i]))
                is_possible[number] = false;
    }

    int count = 0;
    for (int number = FIRST; number <= LAST; number++)
        count += is_possible[number];
    return count;
}

const struct baseball_variant VARIANT = {
    .summary = "the textbook method: compare numbers as text",
    .rank = 1,
    .solve = solve,
};
