/* Starts the folder of a problem, in our own layout. No file is ever replaced: if one is in the way, nothing
 * is written. One that already holds what it should is not in the way. */
#pragma once

#include "harness/base/words.h"
#include "harness/inputs/statement/facts.h"

/* Takes a table from file names to GStrings. Adds the paths of those files to `paths`, in order. */
bool new_folder_write_files(const char *folder, GHashTable *files, GPtrArray *paths, struct error *error);

/* An empty table of that kind, which owns what is put in it. */
GHashTable *new_folder_files(void);

/* Adds metadata.yaml, the samples, and input.format if there is one. Where comparing outputs would blame a
 * right program, the folder asks for a checker. */
void new_folder_describe(GHashTable *files, const struct problem_facts *facts);
