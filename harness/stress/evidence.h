/* Weighs a pass. One that rests on little must not look like one that rests on much. */
#pragma once

#include "harness/stress/plan.h"
#include "harness/stress/result.h"

/* What is doubtful about the pass, each with what to do about it. `plan` is that of the search, or NULL if
 * only stored inputs were run. The caller frees them. */
GPtrArray *evidence_warnings(const struct result *result, const struct plan *plan);
