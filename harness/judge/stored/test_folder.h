/* Finds the tests in a folder, and the files there that are tests under a name that we do not read. */
#pragma once

#include "harness/judge/stored/test_file.h"

/* Adds the tests in a folder, and to `gaps` a sentence for each test that it has to leave out. If `deep`, it
 * is a folder of nothing but tests, and its subfolders count too. */
bool test_folder_read(struct test_files *list, const char *folder, bool deep, GPtrArray *gaps,
                      struct error *error);

/* What a test is named after, in lower case: "a" for a1.in and for A_input1.txt. The caller frees it. */
char *test_name_owner(const char *path);

/* A pass on the other tests would say too little, so any gap is an error. */
bool test_gaps_refuse(const GPtrArray *gaps, struct error *error);
