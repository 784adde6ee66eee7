/* From a kept test to a testcase. */
#pragma once

#include "harness/problem/test_file.h"
#include "harness/problem/testcase.h"

/* Reads an input as people save them, and its answer if it has one. NO means that it breaks the format.
 * Guarantees and validators are left to judge_validate(). */
enum check_result test_file_load(const struct test_file *file, struct testcase *testcase,
                                 struct error *error);

/* Loads one of the problem's own tests, which must be valid. NO, after a warning, is for a secret test of a
 * package that does not fit the format: that may be narrower than the statement on purpose. */
enum check_result test_file_load_own(const struct test_file *file, struct testcase *testcase,
                                     struct error *error);

/* As test_file_load(), for a path that the user gave, with no answer. "-" is standard input. */
enum check_result test_file_load_input(const char *path, struct testcase *testcase, struct error *error);
