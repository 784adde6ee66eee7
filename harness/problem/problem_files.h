/* A user's problem: the files that make it up, named by options or found in a folder. */
#pragma once

#include "harness/problem/metadata.h"
#include "harness/problem/problem.h"

/* Owns all that it points to. Zero-initialise it. */
struct problem_files {
    char *folder, *format, *oracle, *validator, *checker;
    GPtrArray *generators;
    struct test_files samples;
    struct metadata metadata;
};

/* Which programs a command will run, and so which must be compiled. */
enum role {
    ROLE_ORACLE = 1 << 0,
    ROLE_GENERATORS = 1 << 1,
    ROLE_VALIDATOR = 1 << 2,
    ROLE_CHECKER = 1 << 3,
    ROLE_ALL = (1 << 4) - 1,
};

/* Fills in the parts that are not named yet from a folder: ours, or one of testcase.ac's. */
bool problem_files_find(struct problem_files *parts, const char *folder, struct error *error);

/* Builds the problem, which must have its `options` and `budget`. An `oracle_seconds` of 0 picks a
 * default. Families that come from the format are the caller's to add. */
bool problem_files_assemble(struct problem_files *parts, unsigned roles, double oracle_seconds,
                            struct problem *problem, struct error *error);

void problem_files_free(struct problem_files *parts);
