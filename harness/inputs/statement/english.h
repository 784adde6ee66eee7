/* The patterns and tables of english.txt, which says how they are written. */
#pragma once

#include "harness/inputs/statement/pattern.h"

struct english_table {
    const struct rewrite *rows;
    size_t count;
};

/* Both must be there. What they give lasts for ever, and suits pattern.h. */
const char *english(const char *name);
struct english_table english_table(const char *name);

static inline bool english_finds(const char *name, const char *text)
{
    return pattern_finds(english(name), text);
}
