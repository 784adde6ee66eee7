/* What no oracle can check. A solution in C, C++ or Rust that has passed is built again with the sanitizers,
 * and run on the `stored` inputs, on some small cases, and on a few of the largest.
 *
 * An objection is a failure, unless its line also objects where the answer is checked and right, as a hash
 * does that wraps on purpose. In that build unset variables are poisoned, so it may give a wrong answer too.
 */
#pragma once

#include "harness/search/plan/plan.h"
#include "harness/search/stress/result.h"

/* Records a failure in the result. Past the deadline, which may be INFINITY, it runs only the fewest cases.
 */
void sanitize(const struct plan *plan, struct result *result, const struct test_files *stored,
              double deadline);
