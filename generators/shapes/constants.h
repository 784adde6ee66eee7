/* Inputs that are aimed at the constants in the solutions' sources, which may be NULL. */
#pragma once

#include "generators/shapes/fill.h"

/* A value at or beside a constant, its multiple or its half. Values with one `focus` mostly share the
 * constant. With no constants, some usual ones stand in. False if none is in reach of the range. */
bool constants_draw_value(const struct constants *constants, uint64_t focus, struct range range,
                          int64_t *value, struct rng *rng);

/* The same for a count. An exact one is near the top of its range, and any other is mostly the least
 * multiple. */
bool constants_draw_count(const struct constants *constants, uint64_t focus, struct range range,
                          bool is_exact, int64_t *count, struct rng *rng);

enum { LEAST_COLLIDING = 5, MOST_COLLIDING = 4096 }; /* letters */

/* Two blocks of letters with the same polynomial hash. Words of one length that are made of them all collide.
 */
struct collision {
    size_t length; /* 0 if none was found */
    uint8_t blocks[2][MOST_COLLIDING];
};

/* Guesses which constants are the base and the modulus, and from which end the powers count. The blocks have
 * `room` letters at most. It takes some milliseconds. */
void collision_find(struct collision *collision, const struct constants *constants, struct alphabet alphabet,
                    size_t room, struct rng *rng);

/* As a word_shape. False if the word has no room for a block. */
bool collision_fill(const struct collision *collision, int64_t *letters, size_t length, uint64_t ordinal);
