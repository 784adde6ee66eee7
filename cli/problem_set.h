/* The problems that a command line names. */
#pragma once

#include "cli/catalog.h"
#include "cli/invocation.h"
#include "harness/judge/layouts/open.h"

/* Zero-initialise it, and free it even if opening fails. */
struct problem_set {
    struct problem *items;
    size_t count;
    char **operands; /* those that follow the problem */
    size_t operand_count;
};

enum naming { PROBLEM_REQUIRED, PROBLEM_OR_ALL };

/* Opens a built-in, a folder, the problem that the options describe, or else the current folder, with the
 * programs for `roles`. */
bool problem_set_open(struct problem_set *problems, const struct options *options, enum naming naming,
                      unsigned roles, struct error *error);
void problem_set_free(struct problem_set *problems);
