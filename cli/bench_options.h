/* From --family, --size, --input and --seconds, to the plan of a benchmark. */
#pragma once

#include "cli/problem_set.h"

/* Fills in all but `as_processes`. The caller frees `plan->given`, unless it is NULL, even after a failure.
 */
bool bench_options_plan(const struct options *options, const struct problem_set *problems,
                        const struct problem *problem, struct bench_plan *plan, struct error *error);
