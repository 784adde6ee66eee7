/* The built-in problems. */
#pragma once

#include "harness/problem/problem.h"

enum { CATALOG_PROBLEMS = 2 };

const char *catalog_name(size_t index);

/* By name or by its number on the judge. CATALOG_PROBLEMS if there is no such problem. */
size_t catalog_find(const char *name);

/* Fills in a problem that has its `options` and `budget`. Its variants begin with the baseline. */
bool catalog_open(size_t index, struct problem *problem, struct error *error);

/* The fastest variant that this processor can run; NULL if there is none. */
const struct variant *catalog_best_variant(const struct problem *problem);

/* NULL, with a suggestion in `error`, if the problem has no such variant. */
const struct variant *catalog_find_variant(const struct problem *problem, const char *name,
                                           struct error *error);
