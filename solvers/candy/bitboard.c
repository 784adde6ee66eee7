/* The search of bitboard.h in portable C: one row at a time, and letters read eight at a time. */
#include <stdint.h>

typedef uint64_t lanes;
#define BITBOARD_TARGET
#include "solvers/candy/bitboard.h"

/* Whatever the byte order, the first letter lands in the lowest byte. */
BITBOARD uint64_t eight_letters(const char *letters)
{
    uint64_t word;
    memcpy(&word, letters, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

/* The product has the lowest bit of byte i in bit 56 + i, and no two partial products collide. */
BITBOARD uint64_t gather_lowest_bits(uint64_t bytes)
{
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

BITBOARD void read_row(const char *letters, uint64_t *low, uint64_t *high)
{
    uint64_t lows = 0;
    uint64_t highs = 0;
#pragma GCC unroll 7
    for (int column = 0; column < CANDY_MAX_SIZE; column += 8) {
        const uint64_t word = eight_letters(letters + column);
        lows |= gather_lowest_bits(word) << column;
        highs |= gather_lowest_bits(word >> 1) << column;
    }
    *low = lows;
    *high = highs;
}

BITBOARD bool any(lanes bits)
{
    return bits != 0;
}

const struct candy_variant VARIANT = {
    .summary = "rows as 64-bit masks, in portable C",
    .rank = 3,
    .solve = bitboard_solve,
};
