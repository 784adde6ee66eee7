/* The rules of a word: distinct, balanced, once, the bounds of a big integer and so on.
 *
 * Each rule is one function that, given the letters so far, moves the next letter to the nearest that can
 * still lead to a valid word. A word is valid if no letter moves, and any word can be made valid. */
#pragma once

#include "harness/inputs/format/walk.h"

/* `fault` is optional. On failure it gets the index of the first letter that breaks a rule, or -1 if no
 * word of this length could keep them. */
bool letters_check(struct walk *walk, const struct item *item, const int64_t *letters, int64_t length,
                   int64_t *fault);

/* Changes letters until the rules are kept, if a word of this length can keep them. */
void letters_repair(struct walk *walk, const struct item *item, int64_t *letters, int64_t length);

/* A bit for each of the word's required letters that is among these. */
uint32_t letters_find_marks(const struct word_item *word, const int64_t *letters, int64_t length);

/* The place in the alphabet of the required letter with this index. */
static inline int64_t letters_place_of_required(const struct word_item *word, int index)
{
    return strchr(word->alphabet, word->required[index]) - word->alphabet;
}
