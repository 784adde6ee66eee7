/* Where no answer can be had, an overflow or a bad index goes unseen. So a C or C++ solution is built again
 * with the sanitizers, and run on a few of the largest inputs. */
#pragma once

#include "harness/stress/plan.h"
#include "harness/stress/result.h"

/* Whether the solution is one that this could tell something new about. */
bool sanitize_applies(const struct solution *solution);

/* Sets `result->sanitizer` if a sanitizer objects, and saves that input beneath `out`. After the first input,
 * it begins no other once `seconds` have passed since the build. */
void sanitize_largest(const struct plan *plan, struct result *result, const char *out, double seconds);
