/* The search of bitboard.h with AVX2: four rows at a time, and letters read 32 at a time. */
#include "problems/candy/candy.h"

#if defined(__x86_64__)
#include <immintrin.h>

typedef uint64_t lanes __attribute__((vector_size(32)));
#define BITBOARD_TARGET __attribute__((target("avx2")))
#include "solvers/candy/bitboard.h"

/* movemask collects the top bit of each byte, so the wanted bit is shifted up to there. The two halves of
 * a mask are stored apart, which is cheaper than putting them together in a register. */
BITBOARD void read_row(const char *letters, uint64_t *low, uint64_t *high)
{
    for (size_t half = 0; half < 2; half++) {
        const __m256i bytes = _mm256_load_si256((const void *)(letters + 32 * half));
        const int lows = _mm256_movemask_epi8(_mm256_slli_epi16(bytes, 7));
        const int highs = _mm256_movemask_epi8(_mm256_slli_epi16(bytes, 6));
        memcpy((char *)low + sizeof lows * half, &lows, sizeof lows);
        memcpy((char *)high + sizeof highs * half, &highs, sizeof highs);
    }
}

BITBOARD bool any(lanes bits)
{
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
}
#else
#define bitboard_solve NULL /* never called: the processor lacks the feature */
#endif

const struct candy_variant VARIANT = {
    .summary = "rows as 64-bit masks, four at a time",
    .rank = 4,
    .needs = CPU_AVX2,
    .solve = bitboard_solve,
};
