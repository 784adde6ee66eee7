/* One input, in whichever forms have been asked for: typed, as values, and as text.
 *
 * A form is made from the others only on demand, and its memory is used again for the next input. So a
 * built-in case goes from generator to solvers with no text and no allocation. */
#pragma once

#include "harness/problem/problem.h"

enum form { FORM_TYPED = 1 << 0, FORM_VALUES = 1 << 1, FORM_TEXT = 1 << 2 };

struct testcase {
    const struct problem *problem;
    unsigned forms; /* those that are up to date */
    void *typed;
    struct values values;
    GString *text;
    int64_t size; /* -1 until it has been measured */
    bool has_answer;
    GString *answer;
};

void testcase_init(struct testcase *testcase, const struct problem *problem);
void testcase_free(struct testcase *testcase);

/* Call after writing one form. The others, and the answer, are forgotten. */
void testcase_changed(struct testcase *testcase, enum form form);

const void *testcase_typed(struct testcase *testcase);
const struct values *testcase_values(struct testcase *testcase);
const GString *testcase_text(struct testcase *testcase);

/* N, or the largest dimension. With no format, the length in bytes. */
int64_t testcase_size(struct testcase *testcase);

/* Reads text by the problem's format, if it has one, so that programs get the canonical form. */
bool testcase_parse(struct testcase *testcase, const char *label, const GString *text, struct error *error);

void testcase_copy(struct testcase *to, struct testcase *from);
