/* Fills the gaps in a draft with what the samples show. */
#pragma once

#include "harness/inputs/draft/match.h"

/* Gives a type to each field that has none. A word whose length is always that of a number in sight gets
 * that length, unless it has bounds. */
void draft_guess_types(struct part *draft, const GArray *sightings);

/* The same; and then every part gets the bounds and the letters that it lacks, and is marked as a guess. */
void draft_guess(struct part *draft, const GArray *sightings);

/* The least and the most of a part's own number: its value, which for a real is rounded outwards, its length
 * or its count. */
struct range seen_range(const GPtrArray *seen);

/* The letters of a word, in order. The string is interned. */
const char *seen_letters(const GPtrArray *seen);
