/* Makes a draft obey what a sentence claims. */
#pragma once

#include "harness/inputs/statement/phrases.h"

/* Fails unless the draft then allows only what all the claims do. It is of no more use after a failure. */
bool claims_apply(struct part *draft, const GArray *claims);

/* Whether they make a word of a field. That decides what |S| means, so such claims go first. */
bool claims_tell_of_words(const GArray *claims);
