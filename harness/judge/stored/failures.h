/* The failing inputs that runs have saved, beneath the folder `out`.
 *
 * Each problem has a folder there, in which a file says where the problem is. The folder is named by the
 * problem's key, with a hash of its path if another problem has taken that name. The owner of a folder is
 * unknown if the problem has been moved since, or if release 1.0.0 wrote it. Such a failure is used only if
 * it fits the problem. */
#pragma once

#include "harness/judge/problem/testcase.h"
#include "harness/judge/stored/test_file.h"

/* Adds the problem's failures to a list of test files. Where there is an oracle, it keeps only their inputs,
 * so that an oracle that has been corrected since has the last word. */
void failures_collect(const struct problem *problem, const char *out, struct test_files *list);

/* Saves NAME.in, and NAME.out unless `answer` is NULL, never over another. Returns the path of NAME.in, which
 * the caller frees, or NULL. */
char *failures_save(const struct problem *problem, const char *out, const GString *input,
                    const GString *answer, struct error *error);

/* Saves the transcript of a solution beside the input that was saved; and gives that file's path, which the
 * caller frees. */
bool failures_save_conversation(const char *saved, const char *solution, const GString *transcript,
                                struct error *error);
char *failures_conversation_path(const char *saved, const char *solution);

/* Whether the input is one that failures_save() wrote. */
bool failures_hold(const char *path);
