/* The integers that the solutions' sources spell out. A bug often sits right beside one: the size of an array
 * or a block, a stand-in for infinity, a modulus. Also the phrases that they quote. */
#pragma once

#include "harness/base/base.h"

enum { MAX_CONSTANTS = 128, MAX_PHRASES = 32, LONGEST_PHRASE = 31 };

/* Each once, and the integers from the least up. Zero-initialise it. */
struct constants {
    int64_t items[MAX_CONSTANTS];
    size_t count;
    char phrases[MAX_PHRASES][LONGEST_PHRASE + 1]; /* of letters and spaces */
    size_t phrase_count;
};

/* Adds those of a source in any language, as far as there is room. It works out such forms as 1e9 + 7, 2 *
 * 10**5 and (1 << 61) - 1. What is below 3 is left out, as every family tries that. */
void constants_scan(struct constants *constants, const char *source);
