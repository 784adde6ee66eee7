/* The parts of the reader of Kattis problem packages. The format is specified at
 * github.com/Kattis/problem-package-format. */
#pragma once

#include "harness/judge/layouts/settings.h"
#include "harness/judge/problem/problem_files.h"

struct package {
    struct problem_files *files;
    bool is_legacy, is_interactive;
    GPtrArray *validator_flags; /* legacy: for the output validator, before those of a test group */
};

/* Adds the names in a folder that are part of the package, and warns of others that are not hidden. A folder
 * that does not exist has none. */
bool package_list(const char *folder, GPtrArray *names, struct error *error);

/* Adds "path: what" to the gaps or the flaws. */
void package_add_sentence(GPtrArray *sentences, const char *path, const char *what);

/* A test's name by the specification, such as "secret/large/01", which the caller frees. NULL for a file
 * that is no test of a package. */
char *package_test_name(const struct problem_files *files, const char *path);

/* kattis_tests.c: reads data/. The checkers must be known by then. */
bool package_read_tests(const struct package *package, struct error *error);

/* kattis_submissions.c: reads submissions/, and takes the accepted ones as oracles. */
bool package_read_submissions(const struct package *package, struct error *error);
