/* Intersect the sets of bitset.h with AVX-512. A set is one vector, and the compiler joins the two ANDs of a
 * hint into one instruction. O(N), and most of that is finding the sets. */
#include "solvers/baseball/bitset.h"

#if defined(__x86_64__)
#ifndef BITSET_TARGET /* the tests define it, to run this file on emulated instructions */
#include <immintrin.h>
#define BITSET_TARGET __attribute__((target("avx512f")))
#endif

static BITSET_TARGET int bitset_solve(const struct game *game)
{
    __m512i left = _mm512_set1_epi64(-1);
#pragma GCC unroll 4
    for (int i = 0; i < game->count; i++) {
        const __m512i strikes = _mm512_load_si512(secrets_by_strikes(&game->hints[i]));
        const __m512i shared = _mm512_load_si512(secrets_by_shared_digits(&game->hints[i]));
        left &= strikes & shared;
    }
    struct secrets stored;
    _mm512_store_si512(&stored, left);
    return count_secrets(&stored);
}
#else
#define bitset_solve NULL /* never called: the processor lacks the feature */
#endif

const struct baseball_variant VARIANT = {
    .summary = "504-bit sets, in one vector each",
    .rank = 5,
    .needs = CPU_AVX512,
    .setup = build_tables,
    .solve = bitset_solve,
};
