/* Intersect the sets of bitset.h with AVX2. A set is two vectors, so the secrets that are left stay in two
 * registers. O(N), at four ANDs a hint. */
#include "solvers/baseball/bitset.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define BITSET_TARGET __attribute__((target("avx2")))

/* Half 0 or half 1 of the secrets that agree with the hint. */
static inline BITSET_TARGET __m256i agreeing(const struct hint *hint, int half)
{
    const __m256i *strikes = (const __m256i *)secrets_by_strikes(hint);
    const __m256i *shared = (const __m256i *)secrets_by_shared_digits(hint);
    return strikes[half] & shared[half];
}

static BITSET_TARGET int bitset_solve(const struct game *game)
{
    __m256i low = _mm256_set1_epi8(-1);
    __m256i high = low;
#pragma GCC unroll 4
    for (int i = 0; i < game->count; i++) {
        low &= agreeing(&game->hints[i], 0);
        high &= agreeing(&game->hints[i], 1);
    }
    struct secrets left;
    _mm256_store_si256((__m256i *)&left, low);
    _mm256_store_si256((__m256i *)&left + 1, high);
    return count_secrets(&left);
}
#else
#define bitset_solve NULL /* never called: the processor lacks the feature */
#endif

const struct baseball_variant VARIANT = {
    .summary = "504-bit sets, in two vectors each",
    .rank = 4,
    .needs = CPU_AVX2,
    .setup = build_tables,
    .solve = bitset_solve,
};
