/* The search of bitboard.h with AVX-512: eight rows at a time, and a row of letters in one instruction. */
#include "problems/candy/candy.h"

#if defined(__x86_64__)
#ifndef BITBOARD_TARGET /* the tests define it, to run this file on emulated instructions */
#include <immintrin.h>
#define BITBOARD_TARGET __attribute__((target("avx512f,avx512bw")))
#endif

typedef uint64_t lanes __attribute__((vector_size(64)));
#include "solvers/candy/bitboard.h"

BITBOARD void read_row(const char *letters, uint64_t *low, uint64_t *high)
{
    const __m512i bytes = _mm512_load_si512(letters);
    *low = _mm512_test_epi8_mask(bytes, _mm512_set1_epi8(1));
    *high = _mm512_test_epi8_mask(bytes, _mm512_set1_epi8(2));
}

BITBOARD bool any(lanes bits)
{
    return _mm512_test_epi64_mask((__m512i)bits, (__m512i)bits) != 0;
}
#else
#define bitboard_solve NULL /* never called: the processor lacks the feature */
#endif

const struct candy_variant VARIANT = {
    .summary = "rows as 64-bit masks, eight at a time",
    .rank = 5,
    .needs = CPU_AVX512,
    .solve = bitboard_solve,
};
