/* Shows where an output first differs from the answer. */
#pragma once

#include "harness/judge/problem/testcase.h"

struct text_place {
    size_t offset;       /* in bytes */
    size_t line, column; /* from 1; the column is in characters */
};

/* Zero-initialise it. */
struct first_difference {
    GString *output; /* as it was compared */
    struct text_place in_output, in_answer;
};

/* Returns false if there is none to show, as when a checker gave the verdict. */
bool difference_find(struct first_difference *difference, const struct testcase *testcase,
                     const struct outcome *outcome);
void first_difference_free(struct first_difference *difference);

/* Prints the lines around the place, and marks the token there. */
void difference_print(const char *title, const GString *text, struct text_place place, bool is_wrong);
