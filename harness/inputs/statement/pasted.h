/* Mends text that was copied from a browser, or typed, where nothing marks the formulas. */
#pragma once

#include "harness/inputs/statement/pattern.h"

/* Joins the lines that a browser breaks around formulas, and within them. It needs the text as it was saved.
 */
const char *pasted_join_lines(const char *text);

/* Whether formulas come twice, as in "nn (1≤n≤91≤n≤9)"; and the text with each of them once. */
bool pasted_is_doubled(const char *text);
const char *pasted_halve(const char *text);

/* Whether nothing in it is raised or lowered; and the text with "ai" as a_i, and 105 as 10^5. A power that
 * could as well be the number itself is added to `doubts`. */
bool pasted_is_flat(const char *text);
const char *pasted_unflatten(const char *text, GPtrArray *doubts);

/* Quotes the lines that show the layout of the input. */
const char *pasted_quote_layout(const char *text);

/* Puts dollar signs around each run of numbers, single letters and operators that has none. */
const char *pasted_mark_formulas(const char *text);
