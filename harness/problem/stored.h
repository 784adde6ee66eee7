/* Inputs that are kept: samples, folders of tests, and saved counterexamples. */
#pragma once

#include "harness/problem/testcase.h"

/* Adds a file, with NAME.out or NAME.ans if that lies beside NAME.in; or all such files in a folder and,
 * if `deep`, in its subfolders. */
bool stored_collect(struct stored_list *list, const char *path, bool deep, struct error *error);

/* Adds the counterexamples that were saved under `out`. It keeps only their inputs, so that an oracle
 * that has been corrected since has the last word. */
void stored_collect_failures(struct stored_list *list, const struct problem *problem, const char *out);

void stored_free(struct stored_list *list);

/* Reads an input as people save them, and its answer if it has one. NO means that it breaks the
 * format. Guarantees and the validator are left to judge_validate(). */
enum ruling stored_load(const struct stored *stored, struct testcase *testcase, struct error *error);

/* Saves NAME.in, and NAME.out if the answer is known, never over another. Returns the path of NAME.in,
 * which the caller frees, or NULL. */
char *stored_save(const char *folder, const struct text *input, const struct text *answer,
                  struct error *error);
