/* Work of a known length, to see whether the timing harness can tell 2% apart. */
#pragma once

#include "problems/candy/candy.h"

/* Each step needs the one before, so the time is in proportion to `steps`. On a small board the answer
 * adds next to nothing. */
static inline int spin(const struct board *board, int steps)
{
    uint64_t value = (uint64_t)candy_oracle(board);
    const int answer = (int)value;
    for (int i = 0; i < steps; i++) {
        value *= value | 3;
        __asm__ volatile("" : "+r"(value));
    }
    return answer;
}
