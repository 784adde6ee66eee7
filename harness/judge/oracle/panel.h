/* The programs that are held to be right: the `correct*` of a folder, or the accepted submissions of a
 * package. They are heard about an input before anyone is blamed for it. */
#pragma once

#include "harness/judge/problem/testcase.h"

struct panel {
    unsigned finished, failed; /* one that is too slow has failed */
    double slowest_seconds;    /* of those that finished */
    const char *dissenter;     /* one whose output is rejected */
    const char *crasher;       /* one that crashes, though it gets through a sample */
};

/* Runs each of them but the accused, which may be NULL; and the oracle too, if `with_oracle`. */
struct panel panel_hear(struct testcase *testcase, const struct program *accused, bool with_oracle);

/* Whether the program is one of them, or a copy of one. The oracle itself is not meant. */
bool panel_includes(const struct problem *problem, const struct program *program);

/* The same, or it is the accepted submission that serves as the oracle. */
bool panel_or_oracle_is(const struct problem *problem, const struct program *program);
