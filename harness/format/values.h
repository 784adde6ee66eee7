/* An input as a flat list of integers, in the order of its format:
 *
 *   number     its value (a real times 10^digits)
 *   word       its length, then each letter's place in the alphabet
 *   sequence   its count, then the elements
 *   either     the branch, then that block
 *
 * Counts are stored even where the format fixes them, so a part can be stepped over unevaluated. */
#pragma once

#include "harness/format/format.h"

struct values {
    int64_t *items;
    size_t count, capacity;
};

static inline void values_push(struct values *values, int64_t value)
{
    if (values->count == values->capacity)
        values->items = memory_reserve(values->items, &values->capacity, values->count + 1, sizeof value);
    values->items[values->count++] = value;
}

void values_copy(struct values *to, const struct values *from);
void values_free(struct values *values);

/* The position just after the block that starts at `at`. */
size_t values_skip(const struct values *values, const struct item *block, size_t at);

/* Orders two words, given their stored lengths, as their text would be ordered. */
int values_compare_words(const struct item *word, const int64_t *a, const int64_t *b);

/* Appends a number as the input spells it. */
void values_spell(GString *text, int64_t value, int digits);
