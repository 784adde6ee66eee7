/* Typed queries: rows whose first token says what follows it. */
#pragma once

#include "harness/inputs/draft/match.h"

/* Gives the either a branch for each new type among the next `rows` lines. Fails if there are too many. */
bool queries_add(struct part *either, const struct matcher *matcher, int64_t rows);

/* Whether the types differ in more than their first token, which could otherwise be a field. */
bool queries_differ(const struct part *either);
