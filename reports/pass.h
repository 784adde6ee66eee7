/* What a pass rests on, and what it leaves open, for the terminal. */
#pragma once

#include "harness/search/plan/plan.h"
#include "harness/search/stress/result.h"
#include "reports/units.h"

/* Three lines. `plan` is that of the search, or NULL if only stored inputs were run. */
void pass_print(const struct result *result, const struct plan *plan);

/* Adds a program's limits to the line, after a space. */
void pass_print_limits(const struct solution *solution);

/* "size 200,000"; or "84 bytes" where only the length of an input is known. */
struct figure figure_size(const struct problem *problem, int64_t size);

/* Where and why the checking of answers stopped, or NULL if it did not. The caller frees it. */
char *pass_describe_range(const struct result *result);
