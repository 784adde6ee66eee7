/* An input as a flat list of integers, in the order of its format:
 *
 *   number     its value (a real times 10^digits)
 *   word       its length, then each letter's place in the alphabet
 *   sequence   its count, then the elements
 *   either     the branch, then that block
 *
 * Counts are stored even where the format fixes them, so a part can be stepped over unevaluated. */
#pragma once

#include "harness/inputs/format/format.h"

/* Not a GArray: this is pushed to for every value of every input, and must grow gently when it is large. */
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

/* Adds `count` values that are not yet set, and returns the first. */
int64_t *values_extend(struct values *values, size_t count);

void values_copy(struct values *to, const struct values *from);
void values_free(struct values *values);

/* The position just after the block that starts at `at`. */
size_t values_skip(const struct values *values, const struct item *block, size_t at);

/* How many values a number or a word has, and a fingerprint of them. `own` is where it is stored. */
static inline size_t values_length(const struct item *item, const int64_t *own)
{
    return item->kind == ITEM_WORD ? 1 + (size_t)*own : 1;
}
uint64_t values_hash(const struct item *item, const int64_t *own);

/* Orders two numbers or words, each given by where it is stored: words as their text would be ordered, and
 * big integers by value. */
int values_compare(const struct item *item, const int64_t *a, const int64_t *b);

/* Appends a number, with `digits` of its digits after the point. */
void values_spell(GString *text, int64_t value, int digits);

/* Appends a number, word or literal as the input spells it. `own` is where it is stored. */
void values_spell_item(GString *text, const struct item *item, const int64_t *own);
