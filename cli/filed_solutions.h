/* The solutions that come with a problem, as far as they can run here. */
#pragma once

#include "cli/invocation.h"
#include "harness/problem/problem_files.h"

/* Builds the solutions in `filed`, and returns the paths by which to open them. Each that cannot run here is
 * named as skipped, and is taken out of `filed`. */
GPtrArray *filed_solutions_prepare(struct invocation *invocation, const struct problem *problem,
                                   GPtrArray *filed);
