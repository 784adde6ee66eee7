/* Meets the conditions on a number, and its flag `prime`, by moving that number, so that nothing else need be
 * drawn again. Both functions overwrite the item's entry in `names`, as the walk is about to. */
#pragma once

#include "harness/inputs/format/format.h"

bool conditions_hold(const struct format *format, const struct item *item, int64_t *names, int64_t value);

/* Moves `*value`, if need be, to a near one in the range at which they hold. The search is short, and may
 * miss one. It then returns false, and leaves `*value` alone. */
bool conditions_meet(const struct format *format, const struct item *item, int64_t *names, struct range range,
                     int64_t *value);
