/* The answer to "which is the fastest?", in words. */
#pragma once

#include "bench/ranking.h"

struct conclusion {
    /* The worst rows of the two best solutions that never timed out. Either may be NULL. */
    const struct timing *fastest, *next;
    enum speed_comparison lead; /* how the first stands to the second: faster, the same, or inconclusive */
    char *decide_with;          /* the options that would decide a comparison that is open, or NULL */
    GPtrArray *sentences;       /* at least one, the headline first */
};

struct conclusion conclusion_of(const struct ranking *ranking);
void conclusion_free(struct conclusion *conclusion);

/* Such as "sum at size 1,000". The caller frees it. */
char *conclusion_subject(const struct ranking *ranking);

/* Whether the row is one of those that a benchmark sets out to settle: on the first family, on one of a few,
 * or on a solution's worst, if that is a process's or a given input. */
bool conclusion_rests_on(const struct ranking *ranking, const struct timing *row);
