/* Puts files into a Kattis package. */
#pragma once

#include "harness/problem/problem.h"

#define PACKAGE_ASSETS "packaging/kattis/"

/* After the first error, every step does nothing. */
struct package_writer {
    const struct problem *problem;
    const char *root;
    GPtrArray *left_to_write;
    struct error *error;
    bool has_failed;
};

/* `folder` is relative to the package's root, and is made if need be. A script is made executable. */
void package_write_text(struct package_writer *writer, const char *folder, const char *name,
                        const char *text);
void package_copy(struct package_writer *writer, const char *from, const char *folder, const char *name);
