/* Words on which string algorithms are slow, or hashes collide. */
#include "generators/shapes/shapes.h"

/* A block and its complement differ by (1 - p)(1 - p^2)(1 - p^4)... in a hash of base p, and for an odd p
 * ten such factors make a multiple of 2^64. So only whole blocks are complemented, where there is one. */
void shape_thue_morse(int64_t *letters, size_t length, int64_t alphabet, uint64_t ordinal)
{
    const size_t complemented = length < THUE_MORSE_BLOCK ? length : length - length % THUE_MORSE_BLOCK;
    for (size_t i = 0; i < length; i++) {
        const bool is_complement = ordinal % 2 == 1 && i < complemented;
        letters[i] = (__builtin_parityll(i) ^ is_complement) % alphabet;
    }
}

/* Each Fibonacci word is the last one and then the one before, which is also its own beginning. */
void shape_fibonacci(int64_t *letters, size_t length, int64_t alphabet, uint64_t ordinal)
{
    (void)ordinal;
    size_t last = 2;
    size_t before = 1;
    for (size_t i = 0; i < length; i++) {
        if (i == last + before) {
            before = last;
            last = i;
        }
        letters[i] = i < 2 ? (int64_t)i % alphabet : letters[i - last];
    }
}

void shape_long_period(int64_t *letters, size_t length, int64_t alphabet, uint64_t ordinal)
{
    (void)ordinal;
    size_t period = 2;
    while (period * period < length)
        period++;
    for (size_t i = 0; i < length; i++)
        letters[i] = (i % period == period - 1) % alphabet;
}

/* The ending spells the ordinal plus one, so many such words share all but their last few letters. */
void shape_last_differs(int64_t *letters, size_t length, int64_t alphabet, uint64_t ordinal)
{
    uint64_t ending = ordinal + 1;
    for (size_t i = length; i > 0; i--) {
        letters[i - 1] = (int64_t)(ending % (uint64_t)alphabet);
        ending /= (uint64_t)alphabet;
    }
}
