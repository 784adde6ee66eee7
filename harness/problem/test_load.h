/* Inputs that are kept: samples, folders of tests, and saved counterexamples. */
#pragma once

#include "harness/problem/testcase.h"

/* Adds a file, with NAME.out or NAME.ans if that lies beside NAME.in; or all such files in a folder and,
 * if `deep`, in its subfolders. */
bool test_files_collect(struct test_files *list, const char *path, bool deep, struct error *error);

/* Adds the counterexamples that were saved under `out`. It keeps only their inputs, so that an oracle
 * that has been corrected since has the last word. */
void test_files_collect_failures(struct test_files *list, const struct problem *problem, const char *out);

/* Reads an input as people save them, and its answer if it has one. NO means that it breaks the
 * format. Guarantees and the validator are left to judge_validate(). */
enum check_result test_file_load(const struct test_file *stored, struct testcase *testcase,
                                 struct error *error);

/* Saves NAME.in, and NAME.out if the answer is known, never over another. Returns the path of NAME.in,
 * which the caller frees, or NULL. */
char *test_file_save(const char *folder, const GString *input, const GString *answer, struct error *error);
