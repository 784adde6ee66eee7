/* Comparing outputs token by token, so that spacing never matters. */
#pragma once

#include "harness/run/outcome.h"

/* Makes the outcome WA, and says where, unless its output matches. With a tolerance, two numbers match
 * if they differ by no more than that, absolutely or relatively. */
void tokens_compare(const GString *answer, double tolerance, struct outcome *outcome);

size_t tokens_count(const GString *text);

/* Whether the output ends with the whole answer, and has more before it. */
bool tokens_end_with(const GString *output, const GString *answer);

/* Whether the two would match under a loose tolerance, as rounded real numbers do. */
bool tokens_nearly_match(const GString *output, const GString *answer);
