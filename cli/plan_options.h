/* From --seed, --family, --size and the like, to a plan. */
#pragma once

#include "cli/problem_set.h"

/* The user's seed, or else a new one, which is then the user's. It goes into the JSON. */
uint64_t plan_options_seed(struct invocation *invocation);

/* A plan with the seed, the jobs, --max-size and the named sizes, but not yet finished. */
bool plan_options_start(const struct options *options, const struct problem_set *problems,
                        const struct problem *problem, struct plan *plan, struct error *error);

/* Checks a size against the problem. Where the size is meant for several problems or dimensions, it is
 * moved into range, with a warning. */
bool plan_options_fit_size(const struct problem_set *problems, const struct problem *problem, int64_t *size,
                           struct error *error);

/* Narrows the plan to the one --family and the one --size, where they are given. */
bool plan_options_narrow(const struct options *options, const struct problem_set *problems, struct plan *plan,
                         struct error *error);

/* When all problems are run, one that has none of the families asked for is left out, if another has one. */
bool plan_options_leaves_out(const struct options *options, const struct problem_set *problems,
                             const struct problem *problem);

struct stress_options plan_options_for_stress(const struct options *options);
