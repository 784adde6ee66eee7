/* Dimensions that limit each other. */
#pragma once

#include "harness/format/format.h"

/* Sets `ceiling`, `rival` and `shares_total` in each named item. */
void rivals_find(struct format *format);

/* Leaves out the values that the rest of the format is known not to allow. */
struct range rivals_cap(const struct item *item, struct range range);
