/* Regular expressions over UTF-8. A pattern must last for ever, and is compiled once. Every string that is
 * returned is interned, as a draft's are, and a list of them does not own them. */
#pragma once

#include "harness/inputs/draft/draft.h"

enum { MOST_GROUPS = 8 };

struct capture {
    const char *group[MOST_GROUPS]; /* the whole match comes first; one that took no part is "" */
    const char *start, *rest;       /* in the text */
};

struct rewrite {
    const char *pattern, *replacement;
};

bool pattern_finds(const char *pattern, const char *text);
bool pattern_find(const char *pattern, const char *text, struct capture *found);

/* Moves past a match that starts just there. */
bool pattern_take(const char *pattern, const char **at, struct capture *found);

/* These replace every match. */
const char *pattern_replace(const char *pattern, const char *text, const char *replacement);
const char *pattern_map(const char *pattern, const char *text, const char *(*change)(const struct capture *));

/* Applies each rule in turn. */
const char *pattern_rewrite(const char *text, const struct rewrite *rules, size_t count);

/* What lies between the matches, without the spaces at its ends, unless that leaves nothing. */
GPtrArray *pattern_split(const char *pattern, const char *text);

const char *string_between(const char *start, const char *end);
const char *strings_join(const GPtrArray *strings, const char *separator);
void strings_add(GPtrArray *strings, const char *string);

static inline const char *string_at(const GPtrArray *strings, size_t index)
{
    return g_ptr_array_index(strings, index);
}
