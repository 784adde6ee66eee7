/* Intersect the sets of bitset.h in portable C. O(N), at eight words a set. */
#include "solvers/baseball/bitset.h"

static int solve(const struct game *game)
{
    struct secrets left;
    for (int i = 0; i < WORDS; i++)
        left.words[i] = UINT64_MAX;
    for (const struct hint *hint = game->hints; hint < game->hints + game->count; hint++) {
        const struct secrets *strikes = secrets_by_strikes(hint);
        const struct secrets *shared = secrets_by_shared_digits(hint);
#pragma GCC unroll 8
        for (int i = 0; i < WORDS; i++)
            left.words[i] &= strikes->words[i] & shared->words[i];
    }
    return count_secrets(&left);
}

const struct baseball_variant VARIANT = {
    .summary = "intersect one 504-bit set for each hint",
    .rank = 3,
    .setup = build_tables,
    .solve = solve,
};
