/* Which flags a build gets: the judge's, as far as this compiler knows them, and the dialects to try. */
#pragma once

#include "harness/programs/compile/toolchain.h"

/* Fills in the toolchain's `judge_flags` and `dialects`. The version of a C compiler must have been asked. */
void flags_choose(struct toolchain *toolchain, const struct online_judge *judge, bool is_local);

/* Adds the flags of `line`, but for those that the compiler lacks, or that the user or the judge replaces. */
void flags_add(const struct toolchain *toolchain, const char *line, GPtrArray *flags);

/* Adds the dialects that few programs need, if the compiler's complaints point to them. */
void flags_add_rare_dialects(const struct toolchain *toolchain, const char *complaints, GPtrArray *dialects);
