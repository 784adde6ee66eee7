/* From --seed, --family, --size and the like, to a plan. */
#pragma once

#include "cli/subjects.h"

/* The user's seed, or else a new one, which is then the user's. It goes into the JSON. */
uint64_t scope_seed(struct invocation *invocation);

/* A plan with the seed, the jobs, --max-size and the named sizes, but not yet finished. */
bool scope_plan(const struct options *options, const struct subjects *subjects, const struct problem *problem,
                struct plan *plan, struct error *error);

/* Checks a size against the problem. Where the size is meant for several problems or dimensions, it is
 * moved into range, with a warning. */
bool scope_fit_size(const struct subjects *subjects, const struct problem *problem, int64_t *size,
                    struct error *error);

/* Narrows the plan to the one --family and the one --size, where they are given. */
bool scope_narrow(const struct options *options, const struct subjects *subjects, struct plan *plan,
                  struct error *error);

/* When all problems are run, one that has none of the families asked for is left out, if another has one. */
bool scope_leaves_out(const struct options *options, const struct subjects *subjects,
                      const struct problem *problem);

struct stress_options scope_stress_options(const struct options *options);
