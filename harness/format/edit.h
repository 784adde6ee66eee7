/* Edits an input, and repairs all that depends on the edit. */
#pragma once

#include "harness/format/values.h"

/* Takes `count` units out of one dimension. Every sequence, word and graph that shares the dimension
 * loses the same ones. */
struct cut {
    size_t dimension; /* where the dimension is stored */
    int64_t count;
    int64_t from;        /* the first element, row or vertex to go, from 0 */
    int64_t from_letter; /* the first letter to go: in a square grid, the column */
    bool follow;         /* indices follow their elements, and lost vertices merge into neighbours */
};

/* Both return false if no valid input comes of it. */
bool format_cut(const struct format *format, const struct values *original, struct cut cut,
                struct values *result);

/* For values whose contents were changed by hand: pulls whatever depends on them back into range. */
bool format_refit(const struct format *format, const struct values *changed, struct values *result);
