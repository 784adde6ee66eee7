/* What other contest tools note about a problem, beside its tests. Ours comes first: these fill in only the
 * settings that are still unset. */
#pragma once

#include "harness/judge/problem/problem_files.h"

/* The limit and the tolerance in the metadata.json of atcoder-tools, if the folder has one. */
bool atcoder_tools_read(struct problem_files *files, struct error *error);

/* The tests and limits in one of cph's files. */
bool cph_read(struct problem_files *files, const char *path, struct error *error);
