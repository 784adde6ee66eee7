/* The sentences of a statement, free of markup. Each formula is between dollar signs and in the plain
 * notation of notation.h, and each piece of code is between backticks:
 *
 *     $S$ is a string of length $2*N$ consisting of `.` and `#`.
 *
 * A line that shows the layout of the input is kept as it is, after ">". An empty string ends a paragraph. */
#pragma once

#include "harness/inputs/statement/page.h"
#include "harness/inputs/statement/pattern.h"

struct sentences {
    GPtrArray *of[SECTIONS];
    GPtrArray *doubts; /* the numbers that were read as flattened powers */
};

struct sentences sentences_of(const struct page *page);
void sentences_free(struct sentences *sentences);

/* Formulas in a row, such as "$a$, $b$ and $c$", as one list with commas. */
const char *sentence_values(const char *values);

/* As a todo shows it. */
const char *sentence_spell(const char *sentence);
