/* Tells a true count from a number that only happens to fit the samples. */
#pragma once

#include "generators/probe/prober.h"

struct count_tally {
    int true_counts;
    bool are_all_true;
};

/* How many numbers in the samples the validator bears out as counts: it accepts a sample in which the count
 * is one more or one less, and so is all that the count is said to count. */
struct count_tally probe_counts(struct prober *prober, struct part *structure, const GPtrArray *samples);
