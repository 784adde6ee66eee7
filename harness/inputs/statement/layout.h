/* The structure of an input that is shown as AtCoder does it:
 *
 *     N M
 *     A_1 A_2 ... A_N
 *     u_1 v_1
 *     :
 *     u_M v_M
 *
 * Further blocks show a test case, or the kinds of query. */
#pragma once

#include "harness/inputs/statement/sentences.h"

/* A draft with names, labels and counts, but no types or bounds; or NULL. */
struct part *layout_read(const struct sentences *sentences);

/* Adds a field to a line, or an array if the item has a span. The label is the item with the span of its
 * rows. */
bool layout_add_item(struct part *line, const char *item, const char *label);

/* Sets the count of an array or a repeat from a span, such as 0~N-1. */
bool layout_count(struct part *sequence, const char *span);
