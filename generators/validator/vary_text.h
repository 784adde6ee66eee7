/* New inputs from old ones, for a validator that can only say yes or no. */
#pragma once

#include "harness/support/rng.h"
#include "harness/support/text.h"

/* Replaces `varied` with one of the samples, which are GStrings, after some random changes. The changes keep
 * its shape where they can, but only the validator can say whether the result is valid. */
void vary_text(const GPtrArray *samples, GString *varied, struct rng *rng);
