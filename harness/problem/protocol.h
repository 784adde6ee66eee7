/* How a problem's validators and checkers are called, and what their exit codes mean. */
#pragma once

#include "harness/problem/testcase.h"

/* For an input that has no checker: its group's comparison, or else the problem's. */
const struct comparison *protocol_comparison(const struct testcase *testcase);

/* NO, with the reason in `error`, if any validator rejects the input. */
enum check_result protocol_validate(struct testcase *testcase, enum start start, struct error *error);

/* Makes the outcome WA if a checker, or else the comparison, rejects its output. The testcase has its answer.
 * Returns false if a checker itself failed. */
bool protocol_check_output(struct testcase *testcase, enum start start, struct outcome *outcome,
                           struct error *error);
