/* An input that is kept in a file, or that a program prints. */
#pragma once

#include "harness/support/base.h"

struct test_file {
    char *path;
    char *answer_path; /* NULL if the oracle must be asked */
    enum { TEST_FILE, TEST_EMBEDDED, TEST_PROGRAM, TEST_EMPTY } kind;
};

struct test_files {
    struct test_file *items;
    size_t count, capacity;
};

void test_files_free(struct test_files *list);
