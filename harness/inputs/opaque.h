/* Inputs with no format: text, which users' generators print. */
#pragma once

#include "harness/problem/testcase.h"

/* With nothing to vouch for an edit, they cannot be shrunk: shorter ones can only be searched for. */
extern const struct input_kind opaque_inputs;

/* With a validator to rule on each edit, their structure is guessed. */
extern const struct input_kind validated_inputs;

/* For any other kind whose inputs are held as text: */
bool opaque_read(struct testcase *testcase, const char *label, const GString *text, struct error *error);
void opaque_copy(struct testcase *to, struct testcase *from);
size_t opaque_length(struct testcase *testcase);
bool opaque_has_fewer_tokens(struct testcase *a, struct testcase *b);
