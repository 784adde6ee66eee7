/* The problems that a command line names. */
#pragma once

#include "cli/catalog.h"
#include "cli/invocation.h"

/* Zero-initialise it, and free it even if opening fails. */
struct problem_set {
    struct problem *items;
    size_t count;
    char **operands; /* those that follow the problem */
    size_t operand_count;
};

enum naming { PROBLEM_REQUIRED, PROBLEM_OR_ALL };

/* An oracle that is wanted only for the inputs that have no stored answer. */
enum { ROLE_ORACLE_IF_ANY = 1 << 8 };

/* Opens a built-in, a folder, or the problem that the options describe, with the programs for `roles`. */
bool problem_set_open(struct problem_set *problems, const struct options *options, enum naming naming,
                      unsigned roles, struct error *error);
void problem_set_free(struct problem_set *problems);

/* Warns if the input breaks a guarantee, or the validator rejects it. False if that could not be asked. */
bool problem_set_warn_if_invalid(const char *path, struct testcase *testcase, struct error *error);
