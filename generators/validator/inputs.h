/* The inputs that a problem's validator gives. docs/validators.md says how, for users. */
#pragma once

#include "harness/judge/problem/problem.h"

/* Adds the validator's families after those that the problem has, which must have its kind of inputs already.
 * With no format, inputs are from now on measured and shrunk through the validator if it can be run
 * backwards, and otherwise through a format that is drafted by probing it. With no validator, this does
 * nothing. */
bool validator_inputs_open(struct problem *problem, struct error *error);

/* After that, for a problem with a validator: the text of the drafted format, or NULL if none was found. */
GString *validator_inputs_draft(const struct problem *problem);
